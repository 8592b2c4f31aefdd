#pragma once

#include "core/chess/bitboard.h"
#include "core/rules/setup.h"

#include <cassert>
#include <string_view>

namespace kifolio::chess {

/// These are also the PieceType values, which indexes and stored variations hold.
enum Kind : std::uint8_t { Pawn, Knight, Bishop, Rook, Queen, King, NoKind };

constexpr std::string_view kindLetters = "PNBRQK";

constexpr Piece pieceOf(Side side, Kind kind)
{
    return {side, static_cast<PieceType>(kind)};
}

constexpr int homeRank(Side side)
{
    return side == Side::White ? 0 : 7;
}

/// Castling is the king onto its own rook, which is unambiguous in Chess960 too. A null move goes from a1 to a1.
struct alignas(4) ChessMove {
    Cell from = 0;
    Cell to = 0;
    Kind promotion = NoKind;
    bool operator==(const ChessMove&) const = default;

    [[nodiscard]] bool isNull() const { return from == to; }
};

[[nodiscard]] Move toMove(ChessMove move, Side side);
[[nodiscard]] ChessMove toChessMove(const Move& move);

/// Where the king and the rook stand after castling.
struct CastledCells {
    Cell king;
    Cell rook;
};

constexpr CastledCells castledCells(ChessMove castling)
{
    const int rank = rankOf(castling.from);
    return castling.to > castling.from ? CastledCells{cellAt(6, rank), cellAt(5, rank)}
                                       : CastledCells{cellAt(2, rank), cellAt(3, rank)};
}

/// A position without history: a small value that allocates nothing. A side may lack its king, as in a diagram.
class Board {
public:
    Board() { kindAt_.fill(NoKind); }
    /// Rights that the men on the board rule out are dropped.
    explicit Board(const Setup& setup);
    bool operator==(const Board&) const = default;

    [[nodiscard]] Setup setup() const;

    [[nodiscard]] Side turn() const { return turn_; }
    [[nodiscard]] Bitboard occupied() const { return sides_[0] | sides_[1]; }
    [[nodiscard]] Bitboard men(Side side) const { return sides_[static_cast<int>(side)]; }
    [[nodiscard]] Bitboard men(Kind kind) const { return kinds_[kind]; }
    [[nodiscard]] Bitboard men(Side side, Kind kind) const { return men(side) & men(kind); }
    [[nodiscard]] Kind kindAt(Cell cell) const { return kindAt_[cell]; }
    [[nodiscard]] Side sideAt(Cell cell) const { return static_cast<Side>((sides_[1] >> cell) & 1); }
    [[nodiscard]] Bitboard castlingRooks() const { return castlingRooks_; }
    /// The cell that a pawn has just passed over, if a capture there is legal.
    [[nodiscard]] Bitboard enPassant() const { return enPassant_; }
    [[nodiscard]] int quietPlies() const { return quietPlies_; }
    [[nodiscard]] int moveNumber() const { return moveNumber_; }

    /// The men of this side that would attack the cell if just `blockers` were occupied.
    [[nodiscard]] Bitboard attackers(Cell cell, Side side, Bitboard blockers) const;
    [[nodiscard]] Bitboard checkers() const;
    [[nodiscard]] bool isCastling(ChessMove move) const { return !move.isNull() && (men(turn_) & bit(move.to)); }
    [[nodiscard]] bool isEnPassant(ChessMove move) const
    {
        return (enPassant_ & bit(move.to)) && kindAt_[move.from] == Pawn;
    }
    /// For a move other than castling that the piece could make: whether the mover's king is then out of check.
    [[nodiscard]] bool leavesKingSafe(ChessMove move) const;
    [[nodiscard]] bool canCastleWith(Cell rook) const;

    /// Whether play() can carry out the move, legal or not. Moves from stored bytes are put to this test.
    [[nodiscard]] bool fits(ChessMove move) const
    {
        return (men(turn_) & bit(move.from)) &&
               (!isCastling(move) || (kindAt_[move.from] == King && canCastleWith(move.to)));
    }
    /// The move must be null, or fit.
    void play(ChessMove move);

private:
    void put(Cell cell, Side side, Kind kind);
    void remove(Cell cell, Side side);
    void allowEnPassant(Cell passed);

    std::array<Bitboard, 6> kinds_{};
    std::array<Bitboard, 2> sides_{};
    Bitboard castlingRooks_ = 0;
    Bitboard enPassant_ = 0;
    std::array<Kind, 64> kindAt_;
    int quietPlies_ = 0;
    int moveNumber_ = 1;
    Side turn_ = Side::White;
};

[[nodiscard]] const Board& initialBoard();

// Inline, because every replay is a loop around these.

inline void Board::play(ChessMove move)
{
    const Side mover = turn_;
    const Kind kind = kindAt_[move.from];
    const bool takesInPassing = isEnPassant(move);
    const bool castles = isCastling(move);
    enPassant_ = 0;
    ++quietPlies_;
    moveNumber_ += static_cast<int>(mover);
    turn_ = opponent(mover);
    if (move.isNull())
        return;

    assert(men(mover) & bit(move.from));
    castlingRooks_ &= ~(bit(move.from) | bit(move.to) | (kind == King ? men(mover) : 0));
    remove(move.from, mover);
    if (castles) {
        const CastledCells ends = castledCells(move);
        remove(move.to, mover);
        put(ends.king, mover, King);
        put(ends.rook, mover, Rook);
        return;
    }
    if (const Cell target = takesInPassing ? move.to ^ 8 : move.to; kindAt_[target] != NoKind) {
        if (kindAt_[target] == King) [[unlikely]]
            castlingRooks_ &= ~men(turn_);
        remove(target, turn_);
        quietPlies_ = 0;
    }
    put(move.to, mover, move.promotion == NoKind ? kind : move.promotion);
    if (kind == Pawn) {
        quietPlies_ = 0;
        if ((move.from ^ move.to) == 16 && rankOf(move.to) == (mover == Side::White ? 3 : 4))
            allowEnPassant(move.to ^ 8);
    }
}

inline void Board::put(Cell cell, Side side, Kind kind)
{
    kinds_[kind] |= bit(cell);
    sides_[static_cast<int>(side)] |= bit(cell);
    kindAt_[cell] = kind;
}

inline void Board::remove(Cell cell, Side side)
{
    kinds_[kindAt_[cell]] &= ~bit(cell);
    sides_[static_cast<int>(side)] &= ~bit(cell);
    kindAt_[cell] = NoKind;
}

} // namespace kifolio::chess
