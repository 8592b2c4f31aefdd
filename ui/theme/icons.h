#pragma once

#include <QIcon>

namespace kifolio::ui {

/// The line icon resources/icons/NAME.svg, in the colour of whichever theme is in use when it is drawn.
/// Null if there is no such file.
[[nodiscard]] QIcon icon(const QString& name);

} // namespace kifolio::ui
