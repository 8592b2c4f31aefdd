#pragma once

#include "core/fairy/board.h"
#include "core/rules/position.h"

// Moves that no rule vouches for, in a game with legality off. Each leg takes whatever stands on its first square to
// its last, and captures what was there. Move::piece is what the legs without an origin put down or, if there are
// none, what the last piece to move becomes. A piece may also become another where it stands.
namespace kifolio::fairy {

struct FreeResult {
    Setup setup;
    std::vector<Transition::Slide> slides;
};

/// Whether the move's piece, if it has one, can be put down or promoted to.
[[nodiscard]] bool mayNamePiece(const Variant& variant, const Move& move);

/// Nothing if a leg has no piece to move or leaves the board.
[[nodiscard]] std::optional<FreeResult> playFreely(const Board& board, const Move& move);

/// Such as "Ke1-g1,Rh1-f1", "e7xd8=C" or "*@g5". The move is one that playFreely accepts.
[[nodiscard]] std::string freeMoveText(const Board& board, const Move& move);

/// Whether the text names every square as freeMoveText does, so that the rules have nothing to add to it.
[[nodiscard]] bool isSpelledOut(const Variant& variant, std::string_view text);

/// Reads that form, engines' coordinates, and SAN as far as one piece alone can be meant.
[[nodiscard]] Result<Move> parseFreeMove(const Board& board, std::string_view text);

/// Whether the definition says how each piece on the board moves. Otherwise nobody can tell a mate.
[[nodiscard]] bool knowsAllMen(const Board& board);

} // namespace kifolio::fairy
