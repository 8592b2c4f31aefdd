#pragma once

#include "core/base/ascii.h"
#include "core/formats/record.h"
#include "core/variants/registry.h"
#include "ui/document/game_cursor.h"

namespace kifolio::test {

/// Adds moves, which spaces separate, after a node. Returns the last.
inline NodeId addLine(Game& game, NodeId node, std::string_view moves)
{
    const auto position = positionAt(game, node);
    for (const std::string_view text : words(moves)) {
        const Move move = position->parseMove(text).value();
        position->play(move);
        node = game.tree.addChild(node, {.move = move});
    }
    return node;
}

/// A chess game whose nth move is NodeId{n}.
inline Game gameOf(std::string_view moves, std::string start = {})
{
    Game game = newGame(defaultRules(), std::move(start));
    addLine(game, rootNode, moves);
    return game;
}

/// A game of Go from the nodes of an SGF record, of which the first is the root.
inline Game goGame(const std::string& nodes)
{
    return readGames("(;GM[1]FF[4]CA[UTF-8]" + nodes + ")").at(0);
}

inline void addComment(Game& game, NodeId node, std::string text)
{
    game.tree.annotations(node).comments.push_back({.text = std::move(text)});
}

/// The moves that lead to the cursor, such as "e4 c5".
inline QString movesTo(const ui::GameCursor& cursor)
{
    const auto position = positionAt(cursor.game(), rootNode);
    QStringList texts;
    for (const NodeId node : cursor.game().tree.pathTo(cursor.node())) {
        if (const auto& move = cursor.game().tree.step(node).move) {
            texts.append(QString::fromStdString(position->moveText(*move)));
            position->play(*move);
        }
    }
    return texts.join(' ');
}

} // namespace kifolio::test
