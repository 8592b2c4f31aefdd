#include "core/ai/pawns.h"

#include "core/ai/geometry.h"

namespace kifolio::ai {
namespace {

constexpr Phased pawnValue{85, 110};
constexpr Phased doubledPawn{10, 22};
constexpr Phased isolatedPawn{10, 12};
constexpr Phased backwardPawn{7, 9};
constexpr Value unstoppablePawn = 450;

/// Central pawns gain by reaching the fourth and fifth ranks; in the ending all gain a little by advancing.
constexpr Phased pawnPlacement(int file, int advance)
{
    const int inward = fromEdge(file);
    return {inward * inward * (std::min(advance, 3) - 1) + 3 * inward - 4, (advance - 1) * (advance - 1)};
}

Phased sidePawns(const Board& board, Side side, Bitboard& passed)
{
    const Bitboard ours = board.men(side, Pawn);
    const Bitboard theirs = board.men(opponent(side), Pawn);
    Phased total;
    for (Bitboard pawns = ours; pawns;) {
        const Cell cell = popLowest(pawns);
        const int advance = advanceOf(side, cell);
        const Bitboard path = ahead(side, bit(cell));
        const Bitboard neighbours = ours & beside(fileMask(fileOf(cell)));
        total += pawnValue + pawnPlacement(fileOf(cell), advance);
        if (path & ours)
            total -= doubledPawn;
        else if (!((path | beside(path)) & theirs))
            passed |= bit(cell);

        if (!neighbours)
            total -= isolatedPawn;
        else if (neighbours & beside(bit(cell) | forward(opponent(side), bit(cell))))
            total += {3 + advance * advance / 2, advance * advance / 2};
        else if (!(neighbours & ~beside(path)) && (forward(side, bit(cell)) & pawnAttacks(opponent(side), theirs)))
            total -= backwardPawn;
    }
    return total;
}

/// The advance, from this side's home, of the one of these pawns that is nearest to it.
int nearestAdvance(Side side, Bitboard pawns)
{
    return advanceOf(side, side == Side::White ? lowest(pawns) : chess::highest(pawns));
}

} // namespace

PawnStructure pawnStructure(const Board& board)
{
    PawnStructure structure{{board.men(Side::White, Pawn), board.men(Side::Black, Pawn)}};
    structure.value = sidePawns(board, Side::White, structure.passed) - sidePawns(board, Side::Black, structure.passed);
    return structure;
}

Phased passedPawnValue(const Board& board, Side side, Bitboard passed, Bitboard enemyAttacks)
{
    const Side enemy = opponent(side);
    const bool enemyHasPieces = board.men(enemy) & ~board.men(Pawn) & ~board.men(King);
    bool hasRunner = false;
    Phased total;
    for (passed &= board.men(side); passed;) {
        const Cell cell = popLowest(passed);
        const int advance = advanceOf(side, cell);
        const int urgency = (advance - 1) * (advance - 1);
        const Bitboard path = ahead(side, bit(cell));
        const Cell next = lowest(forward(side, bit(cell)));
        total += {2 * urgency, 8 + 3 * urgency};
        total.end += urgency * (2 * distance(kingOf(board, enemy), next) - distance(kingOf(board, side), next) - 2) / 3;
        if (!(bit(next) & (board.occupied() | enemyAttacks)))
            total += Phased{1, path & (board.men(enemy) | enemyAttacks) ? 1 : 3} * urgency;

        const Cell goal = chess::cellAt(fileOf(cell), chess::homeRank(enemy));
        const int chase = distance(kingOf(board, enemy), goal) - (board.turn() == enemy ? 1 : 0);
        hasRunner |= !enemyHasPieces && !(path & board.occupied()) && std::min(7 - advance, 5) < chase;
    }
    return total + Phased{0, hasRunner ? unstoppablePawn : 0};
}

Value shelterCost(const Board& board, Side side)
{
    const Cell king = kingOf(board, side);
    const Bitboard kingRank = rankMask(rankOf(king));
    const Bitboard front = kingRank | ahead(side, kingRank);
    const int middle = std::clamp(fileOf(king), 1, 6);
    Value cost = 0;
    for (int file = middle - 1; file <= middle + 1; ++file) {
        const Bitboard ours = board.men(side, Pawn) & front & fileMask(file);
        const Bitboard theirs = board.men(opponent(side), Pawn) & front & fileMask(file);
        const int gap = ours ? std::clamp(nearestAdvance(side, ours) - 1, 0, 2) : 3;
        cost += gap * (file == fileOf(king) ? 11 : 7);
        cost += theirs ? 5 * std::clamp(5 - nearestAdvance(side, theirs), 0, 3) : 3 * gap;
    }
    return cost;
}

} // namespace kifolio::ai
