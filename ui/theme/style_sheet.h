#pragma once

#include <QString>

class QStyle;

namespace kifolio::ui {

struct Theme;

/// The style that draws whatever the style sheet leaves alone. The caller owns it.
[[nodiscard]] QStyle* makeBaseStyle();

/// The flat look of Qt's own widgets, in the theme's colours.
[[nodiscard]] QString styleSheetFor(const Theme& colours);

} // namespace kifolio::ui
