#pragma once

#include "ui/edit/merge_actions.h"

#include <QWidget>

class QMenu;

namespace kifolio::ui {

class BoardView;

/// What stands under the record while annotating: notices, transpositions and the palette, which the action
/// view.palette shows. It owns every editing action, and gathers them in the menu annotate.menu.
class AnnotationPanel : public QWidget {
    Q_OBJECT

public:
    AnnotationPanel(Browser& browser, BoardView& board, MergeActions::Selection selection, QWidget* parent = nullptr);

    /// For a right-click on a move.
    [[nodiscard]] QList<QAction*> moveActions() const { return moveActions_; }
    /// Enter and Delete mean other things in fields and lists, so they edit the game only in views given here.
    void takeKeysFrom(QWidget& view) const;

signals:
    void commentRequested(kifolio::Comment::Place place);
    void treeMade(const kifolio::Game& game);

private:
    /// A "-" is a separator.
    [[nodiscard]] QList<QAction*> named(std::initializer_list<const char*> ids);

    QMenu* menu_;
    QList<QAction*> moveActions_;
};

} // namespace kifolio::ui
