#include "core/ai/endgame.h"

#include "core/ai/geometry.h"

namespace kifolio::ai {
namespace {

Value pieceMaterial(const Board& board, Side side)
{
    Value total = 0;
    for (const Kind kind : {Knight, Bishop, Rook, Queen})
        total += plainValues[kind] * countOf(board.men(side, kind));
    return total;
}

Value matingProgress(const Board& board, Side leader, Value material)
{
    const Cell prey = kingOf(board, opponent(leader));
    const Value closeness = 12 * (7 - distance(prey, kingOf(board, leader)));
    if (material != plainValues[Bishop] + plainValues[Knight] || countOf(board.men(Bishop)) != 1)
        return closeness + 20 * (6 - centrality(prey));
    // Bishop and knight mate only in the bishop's corners, which are the farthest from the other long diagonal.
    const int file = board.men(Bishop) & lightCells ? 7 - fileOf(prey) : fileOf(prey);
    return closeness + 45 * std::abs(7 - file - rankOf(prey));
}

/// Pawns on one outer file, with the defending king at their goal and no bishop that could drive it off.
bool holdsCorner(const Board& board, Side leader)
{
    const Bitboard pawns = board.men(leader, Pawn);
    const int file = fileOf(lowest(pawns));
    const Cell goal = chess::cellAt(file, chess::homeRank(opponent(leader)));
    const Bitboard harmless = board.men(Bishop) & (bit(goal) & lightCells ? ~lightCells : lightCells);
    return fromEdge(file) == 0 && !(pawns & ~fileMask(file)) &&
           !(board.men(leader) & ~pawns & ~board.men(King) & ~harmless) &&
           distance(kingOf(board, opponent(leader)), goal) <= 1;
}

} // namespace

Value adjustedForEnding(const Board& board, Side leader, Value advantage)
{
    const Value ours = pieceMaterial(board, leader);
    const Value theirs = pieceMaterial(board, opponent(leader));
    const int pawns = countOf(board.men(leader, Pawn));
    if (pawns == 0) {
        if (ours < plainValues[Rook] || (ours == 2 * plainValues[Knight] && countOf(board.men(leader, Knight)) == 2))
            return chess::hasSeveral(board.men(opponent(leader))) ? advantage / 16 : 0;
        if (ours - theirs <= plainValues[Bishop])
            return advantage / 6;
    } else if (holdsCorner(board, leader)) {
        return advantage / 16;
    }
    if (theirs == 0 && ours >= plainValues[Rook])
        return advantage + 200 + matingProgress(board, leader, ours);

    const bool hasUnlikeBishops = countOf(board.men(Bishop) & lightCells) == 1 && countOf(board.men(Bishop)) == 2 &&
                                  countOf(board.men(leader, Bishop)) == 1;
    if (hasUnlikeBishops && ours == plainValues[Bishop] && theirs == ours)
        return advantage / 2;
    return ours - theirs < plainValues[Rook] ? advantage * std::min(16, 11 + 2 * pawns) / 16 : advantage;
}

} // namespace kifolio::ai
