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

/// A move for which Board::isUsual holds, with what a replay has looked up for it. Its fields stay in registers.
struct UsualMove {
    Side side;
    unsigned from;
    unsigned to;
    Kind kind;
    Kind taken;

    [[nodiscard]] ChessMove plain() const { return {static_cast<Cell>(from), static_cast<Cell>(to)}; }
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
    [[nodiscard]] Kind kindAt(unsigned cell) const { return kindAt_[cell]; }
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
    /// Whether the move just takes a man to a cell, where it may capture. Castling, promotion, a null move, a move to
    /// the cell of en passant and the capture of a king do not count.
    [[nodiscard]] bool isUsual(ChessMove move) const
    {
        return ((men(turn_) | men(King) | enPassant_ | bit(move.from)) & bit(move.to)) == 0 && move.promotion == NoKind;
    }
    /// The move must be null, or fit.
    void play(ChessMove move);
    void play(UsualMove move);

private:
    void playAny(ChessMove move);
    void put(Cell cell, Side side, Kind kind);
    void remove(Cell cell, Side side);
    void allowEnPassant(Cell passed);

    std::array<Bitboard, NoKind + 1> kinds_{}; ///< The last stays empty.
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
    if (isUsual(move)) [[likely]]
        play(UsualMove{turn_, move.from, move.to, kindAt_[move.from], kindAt_[move.to]});
    else
        playAny(move);
}

inline void Board::play(UsualMove move)
{
    const auto mover = static_cast<int>(move.side);
    const Bitboard ends = bit(move.from) | bit(move.to);
    const Bitboard taken = sides_[mover ^ 1] & ends;
    assert(move.side == turn_ && (sides_[mover] & bit(move.from)));
    if (castlingRooks_)
        castlingRooks_ &= ~(ends | (sides_[mover] & allIf(move.kind == King)));
    kinds_[move.taken] ^= taken;
    kinds_[move.kind] ^= ends;
    sides_[mover] ^= ends;
    sides_[mover ^ 1] ^= taken;
    kindAt_[move.from] = NoKind;
    kindAt_[move.to] = move.kind;
    enPassant_ = 0;
    quietPlies_ = (quietPlies_ + 1) & static_cast<int>(allIf((move.kind != Pawn) & (taken == 0)));
    moveNumber_ += mover;
    turn_ = opponent(move.side);
    const Bitboard takers = pawnCaptures[mover][move.to ^ 8] & sides_[mover ^ 1] & kinds_[Pawn];
    if (takers & allIf(((move.from ^ move.to ^ 16) | move.kind) == Pawn)) [[unlikely]] {
        if (rankOf(move.to) == 3 + mover)
            allowEnPassant(move.to ^ 8);
    }
}

inline Bitboard Board::attackers(Cell cell, Side side, Bitboard blockers) const
{
    const Bitboard steppers = (pawnCaptures[static_cast<int>(side) ^ 1][cell] & men(Pawn)) |
                              (knightReach[cell] & men(Knight)) | (kingReach[cell] & men(King));
    const Bitboard sliders =
        (rookLines[cell] & (men(Rook) | men(Queen))) | (bishopLines[cell] & (men(Bishop) | men(Queen)));
    return (men(side) & steppers) | unblocked(men(side) & sliders, cell, blockers);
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
