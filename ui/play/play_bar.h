#pragma once

#include "ui/theme/theme.h"

#include <QWidget>

class QLabel;
class QToolButton;

namespace kifolio::ui {

/// A line on the state of a game, and a row of buttons.
class PlayBar : public QWidget {
    Q_OBJECT

public:
    explicit PlayBar(const QList<QAction*>& commands, QWidget* parent = nullptr);

    /// Shows the buttons of these commands only.
    void offer(const QList<QAction*>& commands);
    void setStatus(const QString& text, TextRole role = TextRole::Normal);

private:
    QLabel* status_;
    QList<QToolButton*> buttons_;
};

} // namespace kifolio::ui
