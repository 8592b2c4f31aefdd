#pragma once

#include "ui/theme/board_theme.h"

#include <QWidget>

namespace kifolio::ui {

/// A corner of each kind of board, in the theme that is in use.
class ThemePreview : public QWidget {
public:
    explicit ThemePreview(QWidget* parent = nullptr);

    [[nodiscard]] QSize sizeHint() const override { return {440, 176}; }
    [[nodiscard]] QSize minimumSizeHint() const override { return {300, 120}; }

protected:
    void paintEvent(QPaintEvent* event) override;
};

/// Two squares with a piece on each.
[[nodiscard]] QPixmap themeThumbnail(const BoardTheme& board, int side, qreal pixelRatio);

} // namespace kifolio::ui
