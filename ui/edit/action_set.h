#pragma once

#include "ui/commands/actions.h"
#include "ui/document/game_cursor.h"

namespace kifolio::ui {

/// Owns actions that change the cursor's game, and keeps each enabled only where it means something.
class ActionSet : public QObject {
protected:
    ActionSet(GameCursor& cursor, QObject* parent) : QObject(parent), cursor_(cursor) {}

    [[nodiscard]] GameCursor& cursor() const { return cursor_; }
    [[nodiscard]] const GameTree& tree() const { return cursor_.game().tree; }
    [[nodiscard]] NodeId node() const { return cursor_.node(); }

    /// Calls refresh now, and whenever the game or the place in it changes.
    void follow(auto refresh)
    {
        connect(&cursor_, &GameCursor::positionChanged, this, refresh);
        connect(&cursor_, &GameCursor::gameEdited, this, refresh);
        refresh();
    }

    /// The action is enabled in a game with a board, where `applies` says so.
    QAction* add(QAction* action, auto applies, auto run)
    {
        connect(action, &QAction::triggered, this, run);
        follow([this, action, applies] { action->setEnabled(cursor_.position() && applies()); });
        return action;
    }

    QAction* add(QAction* action, auto run)
    {
        return add(
            action, [] { return true; }, run);
    }

    /// Runs change(GameEditor&) under the action's name, and stays at the node.
    void editHere(const QAction* action, auto change)
    {
        cursor_.edit(action->text().remove('&'), [&](GameEditor& editor) {
            change(editor);
            return std::nullopt;
        });
    }

private:
    GameCursor& cursor_;
};

} // namespace kifolio::ui
