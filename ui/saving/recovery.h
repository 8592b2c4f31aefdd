#pragma once

#include "ui/saving/desk.h"

namespace kifolio::ui {

class Journal;

/// Looks in the background for the journals of windows that are gone, and asks whether to restore their games.
void offerRecovery(const QString& root, Drafts& drafts, Journal& journal, Desk& desk, QWidget& window);

} // namespace kifolio::ui
