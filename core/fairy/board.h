#pragma once

#include "core/fairy/variant.h"
#include "core/rules/keys.h"

#include <algorithm>
#include <span>

namespace kifolio::fairy {

/// What stands on a cell, if anything.
class Man {
public:
    constexpr Man() = default;
    constexpr Man(Side side, PieceType type, bool isWall = false)
        : bits_(static_cast<std::uint16_t>(static_cast<int>(type) << 3 | (isWall ? sides : sideBit(side))))
    {
    }

    explicit operator bool() const { return bits_ != 0; }
    /// A wall is neither side's.
    [[nodiscard]] bool is(Side side) const { return (bits_ & sides) == sideBit(side); }
    [[nodiscard]] bool isWall() const { return (bits_ & sides) == sides; }
    [[nodiscard]] Side side() const { return is(Side::Black) ? Side::Black : Side::White; }
    [[nodiscard]] PieceType type() const { return static_cast<PieceType>(bits_ >> 3); }
    [[nodiscard]] Piece piece() const { return {side(), type()}; }
    /// Whether it keeps a right to castle or to gate.
    [[nodiscard]] bool isUnmoved() const { return (bits_ & unmoved) != 0; }
    void setUnmoved(bool isSet) { bits_ = static_cast<std::uint16_t>(isSet ? bits_ | unmoved : bits_ & ~unmoved); }
    [[nodiscard]] std::uint16_t bits() const { return bits_; }

private:
    static constexpr int sides = 3;
    static constexpr int unmoved = 4;
    static constexpr int sideBit(Side side) { return 1 + static_cast<int>(side); }

    std::uint16_t bits_ = 0;
};

/// A move as the generator makes it, without allocating.
struct Action {
    enum class Form : std::uint8_t { Plain, DoubleStep, EnPassant, Trample, Castle, Drop, Pass };
    static constexpr std::size_t mostStops = 20;

    Cell from = noCell; ///< In castling the king's cell and `to` the rook's, or the reverse to gate on the rook's.
    Cell to = noCell;
    std::optional<PieceType> piece;
    Form form = Form::Plain;
    std::uint8_t stopCount = 0;
    std::array<Cell, mostStops> stopCells{}; ///< Where each leg but the last ends. The rest are zero.

    [[nodiscard]] std::span<const Cell> stops() const { return {stopCells.data(), stopCount}; }
    void addStop(Cell cell) { stopCells[stopCount++] = cell; }
    void dropStop() { stopCells[--stopCount] = 0; }
};

using Actions = std::vector<Action>;

/// Where castling takes its two pieces.
struct Castling {
    Cell king;
    Cell rook;
    Cell kingEnd;
    Cell rookEnd;
    bool isShort;
};

/// A position without its history. Moves are tried on a copy.
class Board {
public:
    /// The setup fits the variant. Rights that cannot be used are dropped, but for en passant.
    Board(const Variant& variant, const Setup& setup);

    [[nodiscard]] const Variant& variant() const { return *variant_; }
    [[nodiscard]] Setup setup() const;
    [[nodiscard]] Key key() const;

    [[nodiscard]] Man at(Cell cell) const { return men_[cell]; }
    /// Nothing off the board.
    [[nodiscard]] Man at(int file, int rank) const
    {
        return variant_->contains(file, rank) ? men_[variant_->cellAt(file, rank)] : Man();
    }
    [[nodiscard]] bool isFree(int file, int rank) const
    {
        return variant_->contains(file, rank) && !men_[variant_->cellAt(file, rank)];
    }
    /// Of a cell that is not empty.
    [[nodiscard]] const Kind& kindAt(Cell cell) const { return variant_->kind(men_[cell].type()); }
    [[nodiscard]] Side turn() const { return turn_; }
    [[nodiscard]] Cell enPassant() const { return enPassant_; }
    /// Where a piece that is no Lion has just taken one.
    [[nodiscard]] Cell fallenLion() const { return fallenLion_; }
    [[nodiscard]] int quietPlies() const { return quietPlies_; }
    [[nodiscard]] int moveNumber() const { return moveNumber_; }
    /// Reliable only where a side has one royal piece at most.
    [[nodiscard]] Cell king(Side side) const { return kings_[static_cast<std::size_t>(side)]; }
    [[nodiscard]] int held(Side side, PieceType type) const
    {
        return hands_.empty() ? 0 : hands_[handIndex(side, type)];
    }
    [[nodiscard]] int count(Side side) const;
    /// The side's piece that may still castle.
    [[nodiscard]] Cell castler(Side side) const;
    [[nodiscard]] Castling castling(const Action& action) const;

    void put(Cell cell, Man man);
    void play(const Action& action);
    void hold(Side side, PieceType type, int more);
    void forgetEnPassant() { enPassant_ = noCell; }
    /// Forgets that pieces are unmoved where it no longer matters, so that equal positions are equal.
    void dropIdleRights();

private:
    [[nodiscard]] static std::size_t handIndex(Side side, PieceType type)
    {
        return 2 * static_cast<std::size_t>(type) + static_cast<std::size_t>(side);
    }
    [[nodiscard]] bool mayGate(Side side) const;
    void castle(const Action& action);
    void move(const Action& action);
    void explode(Cell centre);
    void burn(Cell cell, bool isBurner);

    const Variant* variant_;
    std::vector<Man> men_;
    std::vector<std::uint16_t> hands_;
    std::array<Cell, 2> kings_{noCell, noCell};
    Side turn_;
    Cell enPassant_ = noCell;
    Cell fallenLion_ = noCell;
    int quietPlies_;
    int moveNumber_;
};

/// The eight steps of a king; the straight ones have even places.
constexpr std::array<std::pair<int, int>, 8> kingSteps{
    {{0, 1}, {1, 1}, {1, 0}, {1, -1}, {0, -1}, {-1, -1}, {-1, 0}, {-1, 1}}};

constexpr int signOf(int value)
{
    return value > 0 ? 1 : value < 0 ? -1 : 0;
}

/// Calls visit(cell) for each cell strictly between two that share a line.
template <typename Visit>
void forEachBetween(const Variant& variant, Cell from, Cell to, Visit visit)
{
    const Square a = variant.squareOf(from);
    const Square b = variant.squareOf(to);
    const int step = signOf(b.file - a.file) * variant.size.ranks + signOf(b.rank - a.rank);
    for (int cell = from + step; cell != to; cell += step)
        visit(static_cast<Cell>(cell));
}

/// Calls visit(cell) for each cell that touches this one.
template <typename Visit>
void forEachAround(const Variant& variant, Cell cell, Visit visit)
{
    const Square centre = variant.squareOf(cell);
    for (const auto& [files, ranks] : kingSteps) {
        if (variant.contains(centre.file + files, centre.rank + ranks))
            visit(variant.cellAt(centre.file + files, centre.rank + ranks));
    }
}

/// In steps of a king.
[[nodiscard]] int distance(const Variant& variant, Cell a, Cell b);

} // namespace kifolio::fairy
