#pragma once

#include "ui/theme/theme.h"

#include <QLabel>

namespace kifolio::ui {

/// One line of plain text that gives way when room is short: it ends in an ellipsis and has the rest in a tool tip.
class ElidedLabel : public QLabel {
public:
    explicit ElidedLabel(TextRole role = TextRole::Normal, QWidget* parent = nullptr);

    [[nodiscard]] QSize minimumSizeHint() const override;

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    [[nodiscard]] QString shownText() const;
};

} // namespace kifolio::ui
