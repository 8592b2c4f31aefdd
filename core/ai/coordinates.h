#pragma once

#include "core/chess/movegen.h"

#include <string>

namespace kifolio::ai {

/// "e2e4" or "e7e8q". Castling is the king onto its rook.
inline std::string coordinates(chess::ChessMove move)
{
    std::string text;
    for (const chess::Cell cell : {move.from, move.to})
        text += {static_cast<char>('a' + chess::fileOf(cell)), static_cast<char>('1' + chess::rankOf(cell))};
    if (move.promotion != chess::NoKind)
        text += "pnbrqk"[move.promotion];
    return text;
}

/// The same, but castling is the king's own step, as orthodox chess writes it.
inline std::string orthodoxCoordinates(const chess::Board& board, chess::ChessMove move)
{
    return coordinates(board.isCastling(move) ? chess::ChessMove{move.from, chess::castledCells(move).king} : move);
}

/// The legal move that the text names in either form.
inline std::optional<chess::ChessMove> parseCoordinates(const chess::Board& board, std::string_view text)
{
    std::optional<chess::ChessMove> castling;
    for (const chess::ChessMove move : chess::legalMoves(board)) {
        if (coordinates(move) == text)
            return move;
        if (board.isCastling(move) && orthodoxCoordinates(board, move) == text)
            castling = move;
    }
    return castling;
}

} // namespace kifolio::ai
