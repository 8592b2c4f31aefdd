#pragma once

#include "core/ai/value.h"

namespace kifolio::ai {

/// NoKind for a move that captures nothing.
inline Kind victimOf(const Board& board, ChessMove move)
{
    return board.isEnPassant(move) ? Pawn : board.isCastling(move) ? NoKind : board.kindAt(move.to);
}

/// Neither a capture nor a promotion to a queen.
inline bool isQuiet(const Board& board, ChessMove move)
{
    return victimOf(board, move) == NoKind && move.promotion != Queen;
}

/// The material that the move wins if both sides go on capturing on its cell while that pays. Pins are ignored.
[[nodiscard]] Value exchangeValue(const Board& board, ChessMove move);

} // namespace kifolio::ai
