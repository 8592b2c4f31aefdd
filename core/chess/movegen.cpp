#include "core/chess/movegen.h"

#include "core/base/processor.h"

namespace kifolio::chess {
namespace {

Bitboard pawnReach(const Board& board, Cell from)
{
    const bool white = board.turn() == Side::White;
    const auto advance = [&](Bitboard cells) { return (white ? cells << 8 : cells >> 8) & ~board.occupied(); };
    const Bitboard step = advance(bit(from));
    return step | advance(step & rankMask(white ? 2 : 5)) |
           (pawnCaptures[static_cast<int>(board.turn())][from] &
            (board.men(opponent(board.turn())) | board.enPassant()));
}

/// The men whose moves may leave the king in check, and so must be tried one by one.
Bitboard doubtfulMen(const Board& board)
{
    const Bitboard ours = board.men(board.turn());
    const Bitboard king = board.men(board.turn(), King);
    if (!king)
        return 0;
    if (board.checkers())
        return ours;
    Bitboard doubtful = king | (board.enPassant() ? board.men(Pawn) : 0);
    for (Bitboard pinners = board.attackers(lowest(king), opponent(board.turn()), board.occupied() & ~ours); pinners;) {
        const Bitboard shield = between[lowest(king)][popLowest(pinners)] & ours;
        doubtful |= hasSeveral(shield) ? 0 : shield;
    }
    return doubtful;
}

/// Calls visit(from, targets, promotes) for each of these men of the side to move.
template <typename Visit>
void forEachMan(const Board& board, Bitboard men, Bitboard doubtful, Visit visit)
{
    const Bitboard lastRank = rankMask(homeRank(opponent(board.turn())));
    while (men) {
        const Cell from = popLowest(men);
        Bitboard targets = reachOf(board, from);
        for (Bitboard tried = doubtful & bit(from) ? targets : 0; tried;) {
            const Cell to = popLowest(tried);
            targets &= board.leavesKingSafe({from, to}) ? ~Bitboard{0} : ~bit(to);
        }
        for (Bitboard rooks = board.kindAt(from) == King ? board.castlingRooks() : 0; rooks;) {
            const Cell rook = popLowest(rooks);
            targets |= board.canCastleWith(rook) ? bit(rook) : 0;
        }
        visit(from, targets, board.kindAt(from) == Pawn && (targets & lastRank));
    }
}

template <typename Visit>
void forEachMove(const Board& board, Visit visit)
{
    forEachMan(board, board.men(board.turn()), doubtfulMen(board), [&](Cell from, Bitboard targets, bool promotes) {
        while (targets) {
            const Cell to = popLowest(targets);
            if (!promotes) {
                visit(ChessMove{from, to});
                continue;
            }
            for (const Kind kind : {Queen, Knight, Rook, Bishop})
                visit(ChessMove{from, to, kind});
        }
    });
}

} // namespace

Bitboard reachOf(const Board& board, Cell from)
{
    const Bitboard open = ~board.men(board.turn());
    switch (board.kindAt(from)) {
    case Pawn: return pawnReach(board, from);
    case Knight: return open & knightReach[from];
    case Bishop: return open & bishopReach(from, board.occupied());
    case Rook: return open & rookReach(from, board.occupied());
    case Queen: return open & (bishopReach(from, board.occupied()) | rookReach(from, board.occupied()));
    case King: return open & kingReach[from];
    case NoKind: break;
    }
    return 0;
}

std::vector<ChessMove> legalMoves(const Board& board)
{
    std::vector<ChessMove> moves;
    forEachMove(board, [&](ChessMove move) { moves.push_back(move); });
    return moves;
}

KIFOLIO_TUNED [[gnu::flatten, gnu::noinline]] std::uint64_t countLegalMoves(const Board& board)
{
    // The pawns that are free to move and do not promote are counted all at once.
    const bool white = board.turn() == Side::White;
    const Bitboard doubtful = doubtfulMen(board);
    const Bitboard pawns = board.men(board.turn(), Pawn) & ~doubtful & ~rankMask(white ? 6 : 1);
    const Bitboard ahead = white ? pawns << 8 : pawns >> 8;
    const Bitboard steps = ahead & ~board.occupied();
    const Bitboard doubleSteps = (white ? (steps & rankMask(2)) << 8 : (steps & rankMask(5)) >> 8) & ~board.occupied();
    const Bitboard prey = board.men(opponent(board.turn())) | board.enPassant();
    std::uint64_t count = std::popcount(steps | doubleSteps) + std::popcount((ahead & ~fileMask(0)) >> 1 & prey) +
                          std::popcount((ahead & ~fileMask(7)) << 1 & prey);
    forEachMan(board, board.men(board.turn()) & ~pawns, doubtful, [&](Cell, Bitboard targets, bool promotes) {
        count += static_cast<std::uint64_t>(std::popcount(targets)) * (promotes ? 4 : 1);
    });
    return count;
}

std::uint64_t perft(const Board& board, int depth)
{
    if (depth <= 1)
        return depth == 1 ? countLegalMoves(board) : 1;
    std::uint64_t leaves = 0;
    forEachMove(board, [&](ChessMove move) {
        Board next = board;
        next.play(move);
        leaves += perft(next, depth - 1);
    });
    return leaves;
}

} // namespace kifolio::chess
