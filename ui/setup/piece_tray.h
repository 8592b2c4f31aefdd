#pragma once

#include "ui/setup/setup_tool.h"

#include <QWidget>

class QAbstractButton;
class QBoxLayout;
class QButtonGroup;
class QGridLayout;
class QLineEdit;
class QScrollArea;

namespace kifolio::ui {

/// Every piece of a game, a hand and an eraser. A click chooses one, and a piece can be dragged away.
class PieceTray : public QWidget {
    Q_OBJECT

public:
    explicit PieceTray(QWidget* parent = nullptr);

    /// Fills the tray, and chooses the hand, or the first player's piece in a game that places pieces.
    /// The kinds that the setup or the game's start has come first.
    void setRules(const Rules& rules, const Setup& setup);
    [[nodiscard]] QSize sizeHint() const override;

signals:
    void brushChosen(kifolio::ui::SetupBrush brush);
    void dropped(kifolio::Piece piece, QPoint globalPoint);

private:
    QAbstractButton* add(const Rules& rules, SetupBrush brush);
    /// Lays out the pieces whose name has the filter's text.
    void arrangePieces();

    QButtonGroup* group_;
    QBoxLayout* tools_;
    QLineEdit* filter_;
    QScrollArea* scroller_;
    QGridLayout* grid_;
    QList<QAbstractButton*> pieces_;
    int columns_ = 2;
};

} // namespace kifolio::ui
