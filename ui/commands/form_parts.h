#pragma once

#include "ui/theme/theme.h"

#include <QString>

class QLabel;
class QSpinBox;

namespace kifolio::ui {

/// A label for plain text that wraps.
[[nodiscard]] QLabel* makeParagraph(const char* name, TextRole role, const QString& text = {});

/// Keeps the field's suffix in step with its number, as in "1 ply" and "2 plies".
void setUnit(QSpinBox& field, const QString& one, const QString& many);

} // namespace kifolio::ui
