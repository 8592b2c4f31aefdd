#pragma once

#include "ui/board/board_tool.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QLineEdit;
class QPlainTextEdit;
class QSettings;
class QVBoxLayout;

namespace kifolio::ui {

class Practice;

/// The board of a Practice, and beside it how the solver stands. Its actions() work while it is shown. Their ids are
/// practice.hint, .takeBack, .retry, .solution, .next, .previous, .pass, .type, .navigate, .playOn and .dismiss, and
/// the switches .timer, .turn and .recolour.
class PracticeView : public QWidget, private BoardTool {
    Q_OBJECT

public:
    PracticeView(Practice& practice, QSettings& settings, QWidget* parent = nullptr);

    [[nodiscard]] QAction* action(const QString& name) const;

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    bool press(const BoardPointer& /*pointer*/) override { return takesClicks(); }
    [[nodiscard]] bool takesClicks() const override;

    void makeActions(QSettings& settings);
    [[nodiscard]] QWidget* makeSide();
    void addButtons(QVBoxLayout& column);
    void addOptions(QVBoxLayout& column);
    void applyOptions();
    void playTyped();
    void refresh();
    void enableActions();
    void showTime();

    Practice& practice_;
    BoardView* board_;
    QLabel* course_;
    QLabel* place_;
    QLabel* headline_;
    QLabel* time_;
    QLabel* detail_;
    QPlainTextEdit* comment_;
    QLabel* score_;
    QLineEdit* typed_;
    QComboBox* marks_;
};

} // namespace kifolio::ui
