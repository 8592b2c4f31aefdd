#pragma once

#include "ui/theme/board_theme.h"

#include <QList>

namespace kifolio::ui {

struct NamedTheme {
    QString name;
    BoardTheme theme;
    bool operator==(const NamedTheme&) const = default;
};

/// The first is the usual one.
[[nodiscard]] QList<NamedTheme> shippedThemes();

} // namespace kifolio::ui
