#pragma once

#include "core/base/ascii.h"
#include "core/tree/game.h"

#include <random>

namespace kifolio::test {

/// A game of legal moves and a few passes. Each choice is among the first `breadth` moves of a fixed order for the
/// first plies, so that a small breadth makes games share their openings and transpose.
inline Game randomGame(std::mt19937& random, const Rules& rules, std::string start, int plies,
                       std::size_t breadth = 999)
{
    Game game = newGame(rules, std::move(start));
    const auto position = positionAt(game, rootNode);
    NodeId node = rootNode;
    for (int ply = 0; ply < plies; ++ply) {
        const std::vector<Move> moves = position->legalMoves();
        if (moves.empty())
            break;
        const bool passes = random() % 200 == 0 && position->checkedSquares().empty();
        const std::size_t choices = ply < 8 ? std::min(breadth, moves.size()) : moves.size();
        const Move move = passes ? Move{position->turn()} : moves[random() % choices];
        position->play(move);
        node = game.tree.addChild(node, {move});
    }
    return game;
}

/// The position after moves such as "e4 c5". A move that cannot be played throws.
inline std::unique_ptr<Position> positionAfter(const Rules& rules, std::string_view start, std::string_view moves)
{
    auto position = std::move(rules.startPosition(start).value());
    for (const std::string_view text : words(moves))
        position->play(position->parseMove(text).value());
    return position;
}

} // namespace kifolio::test
