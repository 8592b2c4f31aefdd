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
    std::uint64_t play(chess::LineCodec& codec, chess::UsualMove move)
    {
        using namespace chess;
        const Board& board = codec.board();
        const Bitboard rights = board.castlingRooks();
        codec.play(move);
        const Kind taken = static_cast<Kind>(move.taken % NoKind);
        plain_ ^= polyglotNumbers[whiteToMove] ^ numberOf(move.side, move.kind, move.from) ^
                  numberOf(move.side, move.kind, move.to) ^
                  (numberOf(opponent(move.side), taken, move.to) & allIf(move.taken != NoKind));
        if (board.castlingRooks() != rights)
            plain_ = plainKey(board);
        return withEnPassant(board, move.kind, move.plain());
    }

    std::uint64_t play(chess::LineCodec& codec, chess::ChessMove move)
    {
        const chess::Kind kind = codec.board().kindAt(move.from);
        codec.play(move);
        plain_ = plainKey(codec.board());
        return withEnPassant(codec.board(), kind, move);
    }

private:
    static std::uint64_t numberOf(Side side, chess::Kind kind, chess::Cell cell)
    {
        return polyglotNumbers[64 * (2 * kind + (side == Side::White ? 1 : 0)) + cell];
    }

    [[nodiscard]] std::uint64_t withEnPassant(const chess::Board& after, chess::Kind kind, chess::ChessMove move) const
    {
        using namespace chess;
        const Bitboard neighbours = kingReach[move.to] & rankMask(rankOf(move.to)) & after.men(after.turn(), Pawn);
        const bool mayBeTaken = neighbours & allIf((kind == Pawn) & ((move.from ^ move.to) == 16));
        return mayBeTaken ? plain_ ^ polyglotNumbers[firstEnPassant + fileOf(move.to)] : plain_;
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
