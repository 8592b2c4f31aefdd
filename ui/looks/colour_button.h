#pragma once

#include <QPushButton>

namespace kifolio::ui {

/// Shows a colour, and lets the user choose another.
class ColourButton : public QPushButton {
    Q_OBJECT

public:
    explicit ColourButton(const QString& meaning, QWidget* parent = nullptr);

    void setColour(const QColor& colour);

signals:
    void chosen(const QColor& colour);

private:
    QColor colour_;
};

} // namespace kifolio::ui
