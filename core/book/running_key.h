#pragma once

#include "core/book/polyglot.h"
#include "core/book/polyglot_numbers.h"
#include "core/chess/line_codec.h"

namespace kifolio::book {

/// Follows a line's keys. They are those of polyglotKeyAfter, but most moves change only a few of their terms.
class RunningKey {
public:
    explicit RunningKey(const chess::Board& start) : plain_(plainKey(start)) {}

    /// Plays the move, and returns the key after it.
    std::uint64_t play(chess::LineCodec& codec, chess::ChessMove move)
    {
        using namespace chess;
        const Board& board = codec.board();
        const Side mover = board.turn();
        const Kind kind = board.kindAt(move.from);
        const Kind taken = board.kindAt(move.to);
        const Bitboard rights = board.castlingRooks();
        const bool isUsual = !move.isNull() && move.promotion == NoKind && !board.isEnPassant(move);
        codec.play(move);
        if (isUsual && board.castlingRooks() == rights) {
            plain_ ^= polyglotNumbers[whiteToMove] ^ numberOf(mover, kind, move.from) ^ numberOf(mover, kind, move.to) ^
                      (taken == NoKind ? 0 : numberOf(opponent(mover), taken, move.to));
        } else {
            plain_ = plainKey(board);
        }
        const bool isDoubleStep = kind == Pawn && (move.from ^ move.to) == 16;
        if (isDoubleStep && (kingReach[move.to] & rankMask(rankOf(move.to)) & board.men(board.turn(), Pawn)) != 0)
            return plain_ ^ polyglotNumbers[firstEnPassant + fileOf(move.to)];
        return plain_;
    }

private:
    static constexpr int firstEnPassant = 772;
    static constexpr int whiteToMove = 780;

    static std::uint64_t numberOf(Side side, chess::Kind kind, chess::Cell cell)
    {
        return polyglotNumbers[64 * (2 * kind + (side == Side::White ? 1 : 0)) + cell];
    }

    static std::uint64_t plainKey(const chess::Board& board)
    {
        const chess::Bitboard passed = board.enPassant();
        return polyglotKey(board) ^
               (passed ? polyglotNumbers[firstEnPassant + chess::fileOf(chess::lowest(passed))] : 0);
    }

    std::uint64_t plain_; ///< Without en passant.
};

} // namespace kifolio::book
