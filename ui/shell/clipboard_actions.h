#pragma once

#include "ui/collection/job_slot.h"

namespace kifolio::ui {

class Browser;
class Tabs;

/// Copying and pasting games and positions. The actions are this object's children, with the ids edit.paste,
/// .copyGame and .copyPosition.
class ClipboardActions : public QObject {
    Q_OBJECT

public:
    ClipboardActions(Browser& browser, Tabs& tabs, QObject* parent);

    /// Shows a FEN or one game on the board; several games open as a collection.
    void paste(const QString& text);

private:
    void openAsCollection(const std::string& text);

    Browser& browser_;
    Tabs& tabs_;
    JobSlot reading_;
};

} // namespace kifolio::ui
