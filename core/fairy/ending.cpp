#include "core/fairy/ending.h"

#include "core/fairy/chase.h"
#include "core/fairy/free_moves.h"
#include "core/fairy/movegen.h"

namespace kifolio::fairy {
namespace {

using Reason = Outcome::Reason;

Outcome winFor(Side side, Reason reason)
{
    return {side == Side::White ? GameResult::WhiteWon : GameResult::BlackWon, reason};
}

/// A draw if both have succeeded, or neither.
Outcome between(bool white, bool black, Reason reason)
{
    return white == black ? Outcome{GameResult::Draw, reason} : winFor(white ? Side::White : Side::Black, reason);
}

bool hasSucceeded(const Board& board, Side side)
{
    const Variant& variant = board.variant();
    return isAtGoal(board, side) || hasLostRoyals(board, opponent(side)) ||
           (variant.checksToWin > 0 && board.held(side, variant.lastType()) >= variant.checksToWin);
}

Outcome withoutMoves(const Board& board)
{
    const Variant& variant = board.variant();
    const Side side = board.turn();
    if (variant.play == Variant::Play::Reversi) {
        const int lead = board.count(Side::White) - board.count(Side::Black);
        return between(lead >= 0, lead <= 0, Reason::Goal);
    }
    if (isInCheck(board, side))
        return winFor(opponent(side), Reason::Checkmate);
    const bool isPlain = board.count(side) > 0 && variant.play == Variant::Play::Betza;
    const Reason reason = isPlain || variant.play == Variant::Play::Ultima ? Reason::Stalemate : Reason::Goal;
    if (variant.stalemate == Variant::Verdict::Win)
        return winFor(side, reason);
    if (variant.stalemate == Variant::Verdict::Loss || board.count(side) == 0)
        return winFor(opponent(side), reason);
    return {GameResult::Draw, reason};
}

/// A bare king has one move in which to bare the other.
std::optional<Outcome> byBaring(const Board& board, const Actions& actions)
{
    const int own = board.count(board.turn());
    const int other = board.count(opponent(board.turn()));
    const bool canAnswer =
        own == 1 && other == 2 && std::ranges::any_of(actions, [&](const Action& a) { return isCapture(board, a); });
    if ((own > 1 && other > 1) || canAnswer)
        return std::nullopt;
    return between(board.count(Side::Black) == 1, board.count(Side::White) == 1, Reason::Goal);
}

/// Shogi's declaration: the king and ten more pieces in the zone, which with the hand are worth 27 points, or 28 to
/// the side that began. Rooks and bishops count five.
bool mayDeclare(const Board& board)
{
    constexpr int piecesNeeded = 10;
    constexpr int pointsNeeded = 27;
    const Variant& variant = board.variant();
    const Side side = board.turn();
    const auto isInZone = [&](Cell cell) { return variant.rankFor(side, cell) >= variant.size.ranks - variant.zone; };
    if (board.king(side) == noCell || !isInZone(board.king(side)) || isInCheck(board, side))
        return false;
    const auto worth = [&](PieceType type) {
        const std::string& letter = variant.kind(variant.kind(type).inHand).letter;
        return letter == "R" || letter == "B" ? 5 : 1;
    };
    const Setup setup = board.setup();
    int pieces = 0;
    int points = 0;
    for (const auto& [square, piece] : setup.men) {
        const bool counts = piece.side == side && isInZone(variant.cellOf(square)) && !variant.kind(piece.type).isRoyal;
        pieces += counts ? 1 : 0;
        points += counts ? worth(piece.type) : 0;
    }
    for (const Piece piece : setup.hands)
        points += piece.side == side ? worth(piece.type) : 0;
    return pieces >= piecesNeeded && points >= pointsNeeded + (side == variant.firstSide ? 1 : 0);
}

std::optional<Outcome> byRepetition(const Board& board, std::span<const Visit> earlier)
{
    const Visit now = visitOf(board);
    const int needed = board.variant().repetitions;
    if (needed < 2 || std::ranges::count(earlier, now.key, &Visit::key) + 1 < needed)
        return std::nullopt;
    // By the parity of the plies back from now: whether that side has been in check all along.
    std::array<bool, 2> isHounded{now.isCheck, true};
    std::size_t back = 0;
    for (int seen = 1; seen < needed;) {
        const Visit& visit = earlier[earlier.size() - ++back];
        isHounded[back % 2] &= visit.isCheck;
        seen += visit.key == now.key ? 1 : 0;
    }
    if (board.variant().perpetualChaseLoses && !isHounded[0] && !isHounded[1]) {
        const auto [white, black] = perpetualChasers(board, earlier.last(back));
        return between(black, white, Reason::Repetition);
    }
    const bool isWhite = board.turn() == Side::White;
    return between(isHounded[isWhite ? 0 : 1], isHounded[isWhite ? 1 : 0], Reason::Repetition);
}

} // namespace

Visit visitOf(const Board& board, Cell from, Cell to)
{
    return {board.key(), board.variant().perpetualCheckLoses && isInCheck(board, board.turn()), from, to};
}

bool hasLostRoyals(const Board& board, Side side)
{
    const Variant& variant = board.variant();
    if (variant.royalty == Variant::Royalty::Checkmate)
        return variant.explodes && board.king(side) == noCell;
    for (Cell cell = 0; cell < variant.cellCount(); ++cell) {
        if (board.at(cell).is(side) && board.kindAt(cell).isRoyal)
            return false;
    }
    return true;
}

std::optional<Outcome> outcomeOf(const Board& board, std::span<const Visit> earlier)
{
    const Variant& variant = board.variant();
    if (!variant.checksMoves && (board.count(board.turn()) == 0 || !knowsAllMen(board)))
        return std::nullopt;
    if (isGoalReached(board) || hasLostRoyals(board, Side::White) || hasLostRoyals(board, Side::Black))
        return between(hasSucceeded(board, Side::White), hasSucceeded(board, Side::Black), Reason::Goal);
    const Actions actions = legalActions(board);
    if (actions.empty())
        return withoutMoves(board);
    if (variant.hasImpasse && mayDeclare(board))
        return winFor(board.turn(), Reason::Goal);
    if (const auto bared = variant.bareKingLoses ? byBaring(board, actions) : std::nullopt)
        return bared;
    const Setup setup = board.setup();
    if (setup.men.size() == 2 && board.king(Side::White) != noCell && board.king(Side::Black) != noCell &&
        variant.goal.empty() && variant.royalty == Variant::Royalty::Checkmate &&
        (variant.hands != Variant::Hands::Drops || setup.hands.empty()))
        return Outcome{GameResult::Draw, Reason::DeadMaterial};
    if (const auto repeated = byRepetition(board, earlier))
        return repeated;
    if (variant.moveLimit > 0 && board.quietPlies() >= 2 * variant.moveLimit)
        return Outcome{GameResult::Draw, Reason::MoveLimit};
    return std::nullopt;
}

} // namespace kifolio::fairy
