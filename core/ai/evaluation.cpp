#include "core/ai/evaluation.h"

#include "core/ai/endgame.h"
#include "core/ai/geometry.h"
#include "core/rules/keys.h"

namespace kifolio::ai {
namespace {

struct PieceTraits {
    Phased material;
    Phased perCentrality;
    int usualMobility = 1;
    Phased mobilityRange; ///< What having no move costs, against the usual number.
    int phase = 0;        ///< Its share of the middlegame.
    int kingPressure = 0; ///< The danger to a king whose surroundings it attacks,
    int safeCheck = 0;    ///< and to one that it can check unpunished.
};

constexpr std::array<PieceTraits, 6> pieceTraits{{
    {},
    {{335, 330}, {7, 6}, 4, {32, 40}, 1, 16, 36},
    {{345, 345}, {2, 3}, 6, {42, 52}, 1, 12, 20},
    {{470, 580}, {0, 0}, 6, {24, 56}, 2, 16, 36},
    {{1010, 1080}, {0, 5}, 12, {24, 64}, 4, 22, 30},
    {},
}};
constexpr int fullPhase = 24;

constexpr Phased bishopPair{28, 52};
constexpr Phased pawnOnBishopColour{2, 5};
constexpr Phased outpost{22, 12};
constexpr Phased rookOnHalfOpenFile{14, 8};
constexpr Phased rookOnOpenFile{32, 10};
constexpr Phased rookShutInByKing{40, 5};
constexpr Phased threatByPawn{48, 36};
constexpr Phased threatByLesserPiece{34, 26};
constexpr Phased hangingMan{18, 18};
constexpr Value tempo = 14;

constexpr Phased placement(Kind kind, Cell cell)
{
    const int inward = fromEdge(fileOf(cell));
    const int rank = rankOf(cell);
    Phased value = pieceTraits[kind].material + pieceTraits[kind].perCentrality * (centrality(cell) - 3);
    if (kind == Knight || kind == Bishop)
        value.middle += rank == 0 ? -12 : 2 * std::min(rank, 5) - 4;
    if (kind == Rook)
        value += Phased{3 * inward - 4, 0} + (rank == 6 ? Phased{14, 18} : Phased{});
    if (kind == King)
        value += {(inward == 1 ? 30 : 20 - 10 * inward) - 22 * std::min(rank, 4),
                  11 * centrality(cell) + 3 * std::min(rank, 5)};
    return value;
}

/// By kind and by cell as White sees it.
constexpr auto placements = [] {
    std::array<std::array<Phased, 64>, 6> table{};
    for (const Kind kind : {Knight, Bishop, Rook, Queen, King}) {
        for (Cell cell = 0; cell < 64; ++cell)
            table[kind][cell] = placement(kind, cell);
    }
    return table;
}();

/// By kind and number of moves: a curve that passes 0 at the usual number, and on which each move adds less.
constexpr auto mobilities = [] {
    std::array<std::array<Phased, 28>, 6> table{};
    for (const Kind kind : {Knight, Bishop, Rook, Queen}) {
        const PieceTraits& traits = pieceTraits[kind];
        for (int moves = 0; moves < 28; ++moves) {
            const Phased surplus = traits.mobilityRange * 2 * (moves - traits.usualMobility);
            const int scale = moves + 2 * traits.usualMobility;
            table[kind][moves] = {surplus.middle / scale, surplus.end / scale};
        }
    }
    return table;
}();

/// What one side attacks.
struct Control {
    std::array<Bitboard, 6> byKind{};
    Bitboard once = 0;
    Bitboard twice = 0;
    int kingAttackers = 0;
    int kingPressure = 0;

    void add(Kind kind, Bitboard cells)
    {
        byKind[kind] |= cells;
        twice |= once & cells;
        once |= cells;
    }
};

/// The cells around the king, as if it stood off the edge.
Bitboard kingZone(Cell king)
{
    const Cell centre = chess::cellAt(std::clamp(fileOf(king), 1, 6), std::clamp(rankOf(king), 1, 6));
    return chess::kingReach[centre] | bit(centre);
}

template <Side Us, Kind Man>
Phased piecesValue(const Board& board, Control& control)
{
    constexpr Side them = opponent(Us);
    const Bitboard ourPawns = board.men(Us, Pawn);
    const Bitboard guarded = pawnAttacks(them, board.men(them, Pawn));
    const Bitboard stuckPawns = ourPawns & (forward(them, board.occupied()) | rankMask(Us == Side::White ? 1 : 6));
    const Bitboard useful = ~(guarded | stuckPawns | board.men(Us, King));
    const Bitboard zone = kingZone(kingOf(board, them));
    // A bishop or a rook works through a like-moving piece of its own side.
    const Bitboard battery = Man == Queen ? 0 : board.men(Us) & (board.men(Queen) | board.men(Man));

    Phased total;
    for (Bitboard men = board.men(Us, Man); men;) {
        const Cell cell = popLowest(men);
        const Bitboard attacks = attacksOf(Man, cell, board.occupied() & ~battery);
        const int moves = countOf(attacks & useful);
        control.add(Man, attacks);
        total += placements[Man][Us == Side::White ? cell : cell ^ 56] + mobilities[Man][moves];
        if (attacks & zone) {
            ++control.kingAttackers;
            control.kingPressure += pieceTraits[Man].kingPressure + 4 * countOf(attacks & zone);
        }
        if constexpr (Man == Knight || Man == Bishop) {
            if (advanceOf(Us, cell) >= 3 && (control.byKind[Pawn] & bit(cell)) &&
                !(beside(ahead(Us, bit(cell))) & board.men(them, Pawn)))
                total += outpost;
        }
        if constexpr (Man == Bishop)
            total -= pawnOnBishopColour * (countOf(ourPawns & (bit(cell) & lightCells ? lightCells : ~lightCells)) - 2);
        if constexpr (Man == Rook) {
            const Bitboard file = fileMask(fileOf(cell));
            const int kingFile = fileOf(kingOf(board, Us));
            if (!(file & ourPawns))
                total += file & board.men(Pawn) ? rookOnHalfOpenFile : rookOnOpenFile;
            else if (moves <= 3 && (kingFile < 4) == (fileOf(cell) < kingFile) &&
                     !(board.castlingRooks() & board.men(Us)))
                total -= rookShutInByKing;
        }
    }
    return total;
}

template <Side Us>
Phased armyValue(const Board& board, Control& control)
{
    const Cell king = kingOf(board, Us);
    control.add(Pawn, pawnAttacks(Us, board.men(Us, Pawn)));
    control.add(King, chess::kingReach[king]);
    Phased total = placements[King][Us == Side::White ? king : king ^ 56];
    total += piecesValue<Us, Knight>(board, control);
    total += piecesValue<Us, Bishop>(board, control);
    total += piecesValue<Us, Rook>(board, control);
    total += piecesValue<Us, Queen>(board, control);
    return chess::hasSeveral(board.men(Us, Bishop)) ? total + bishopPair : total;
}

Phased threatsValue(const Board& board, Side side, const Control& ours, const Control& theirs)
{
    const Bitboard men = board.men(opponent(side)) & ~board.men(King);
    const Bitboard byLesser = ((ours.byKind[Knight] | ours.byKind[Bishop]) & (board.men(Rook) | board.men(Queen))) |
                              (ours.byKind[Rook] & board.men(Queen));
    return threatByPawn * countOf(men & ~board.men(Pawn) & ours.byKind[Pawn]) +
           threatByLesserPiece * countOf(men & byLesser) + hangingMan * countOf(men & ours.once & ~theirs.once);
}

/// The worth of this side's attack on the other king. It grows with the square of the danger, as attackers combine.
Phased attackValue(const Board& board, Side side, const Control& ours, const Control& theirs)
{
    const Cell king = kingOf(board, opponent(side));
    const Value shelter = shelterCost(board, opponent(side));
    const Bitboard weak = ours.once & ~theirs.twice & (~theirs.once | theirs.byKind[King] | theirs.byKind[Queen]);
    const Bitboard safe = ~board.men(side) & (~theirs.once | (weak & ours.twice));
    const Bitboard diagonals = chess::bishopReach(king, board.occupied());
    const Bitboard lines = chess::rookReach(king, board.occupied());
    const std::array<Bitboard, 5> checksFrom{0, chess::knightReach[king], diagonals, lines, diagonals | lines};

    int danger =
        ours.kingPressure * std::min(ours.kingAttackers, 4) / 3 + 10 * countOf(weak & kingZone(king)) + shelter / 3;
    for (const Kind kind : {Knight, Bishop, Rook, Queen})
        danger += checksFrom[kind] & ours.byKind[kind] & safe ? pieceTraits[kind].safeCheck : 0;
    danger = std::max(0, danger - (board.men(side, Queen) ? 10 : 70));
    return {shelter + std::min(danger * danger / 130, 800), danger / 5};
}

} // namespace

const PawnStructure& Evaluator::structureOf(const Board& board)
{
    const std::array pawns{board.men(Side::White, Pawn), board.men(Side::Black, Pawn)};
    PawnStructure& known = structures_[scrambled(scrambled(pawns[0]) ^ pawns[1]) & (structures_.size() - 1)];
    if (known.pawns[0] != pawns[0] || known.pawns[1] != pawns[1])
        known = pawnStructure(board);
    return known;
}

Value Evaluator::operator()(const Board& board)
{
    const PawnStructure& structure = structureOf(board);
    Control white;
    Control black;
    Phased total = structure.value + armyValue<Side::White>(board, white) - armyValue<Side::Black>(board, black);
    const auto interplay = [&](Side side, const Control& ours, const Control& theirs) {
        return threatsValue(board, side, ours, theirs) + attackValue(board, side, ours, theirs) +
               passedPawnValue(board, side, structure.passed, theirs.once);
    };
    total += interplay(Side::White, white, black) - interplay(Side::Black, black, white);

    int phase = 0;
    for (const Kind kind : {Knight, Bishop, Rook, Queen})
        phase += pieceTraits[kind].phase * countOf(board.men(kind));
    phase = std::min(phase, fullPhase);
    const Value forWhite = (total.middle * phase + total.end * (fullPhase - phase)) / fullPhase;

    const Side leader = forWhite > 0 ? Side::White : forWhite < 0 ? Side::Black : board.turn();
    const Value advantage = std::min(adjustedForEnding(board, leader, std::abs(forWhite)), tableWinValue / 2);
    return (leader == board.turn() ? advantage : -advantage) + tempo * phase / fullPhase;
}

} // namespace kifolio::ai
