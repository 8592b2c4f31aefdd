#include "core/book/polyglot.h"

#include "core/book/polyglot_numbers.h"

#include <cstdlib>

namespace kifolio::book {

std::uint64_t polyglotKey(const chess::Board& board)
{
    using namespace chess;
    std::uint64_t key = board.turn() == Side::White ? polyglotNumbers[whiteToMove] : 0;
    for (Bitboard men = board.occupied(); men;) {
        const Cell cell = popLowest(men);
        key ^= polyglotNumbers[64 * (2 * board.kindAt(cell) + (board.sideAt(cell) == Side::White ? 1 : 0)) + cell];
    }
    for (Bitboard rooks = board.castlingRooks(); rooks;) {
        const Cell rook = popLowest(rooks);
        const Side side = board.sideAt(rook);
        const bool isLong = bit(rook) < board.men(side, King);
        key ^= polyglotNumbers[firstCastling + (side == Side::White ? 0 : 2) + (isLong ? 1 : 0)];
    }
    return board.enPassant() ? key ^ polyglotNumbers[firstEnPassant + fileOf(lowest(board.enPassant()))] : key;
}

std::uint64_t polyglotKeyAfter(const chess::Board& before, chess::ChessMove move)
{
    using namespace chess;
    Board after = before;
    after.play(move);
    const bool isDoubleStep = before.kindAt(move.from) == Pawn && std::abs(move.from - move.to) == 16;
    const bool hasNeighbour = kingReach[move.to] & rankMask(rankOf(move.to)) & after.men(after.turn(), Pawn);
    const bool isPinnedCapture = isDoubleStep && hasNeighbour && !after.enPassant();
    return polyglotKey(after) ^ (isPinnedCapture ? polyglotNumbers[firstEnPassant + fileOf(move.to)] : 0);
}

std::uint16_t polyglotCode(chess::ChessMove move)
{
    return move.to + 64 * move.from + (move.promotion == chess::NoKind ? 0 : 4096 * move.promotion);
}

} // namespace kifolio::book
