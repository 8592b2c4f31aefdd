#include "core/fairy/fairy_position.h"

#include "core/fairy/fen.h"
#include "core/fairy/movegen.h"
#include "core/fairy/notation.h"
#include "core/rules/history.h"

namespace kifolio::fairy {
namespace {

std::vector<Transition::Slide> slidesOf(const Board& board, const Action& action)
{
    const Variant& variant = board.variant();
    const auto slide = [&](Cell from, Cell to) {
        return Transition::Slide{board.at(from).piece(), variant.squareOf(from), variant.squareOf(to)};
    };
    if (action.from == noCell)
        return {};
    if (action.form != Action::Form::Castle)
        return {slide(action.from, variant.play == Variant::Play::Amazons ? action.stops().front() : action.to)};
    const Castling cells = board.castling(action);
    return {slide(cells.king, cells.kingEnd), slide(cells.rook, cells.rookEnd)};
}

} // namespace

FairyPosition::FairyPosition(const Rules& rules, Board board) : rules_(rules), board_(std::move(board))
{
    settleRights(board_);
}

MoveNumber FairyPosition::moveNumber() const
{
    return {board_.moveNumber(), turn() != board_.variant().firstSide};
}

std::vector<Square> FairyPosition::checkedSquares() const
{
    if (!isInCheck(board_, turn()))
        return {};
    return {board_.variant().squareOf(board_.king(turn()))};
}

Move FairyPosition::moveOf(const Action& action) const
{
    const Variant& variant = board_.variant();
    Move move{.side = turn(), .piece = action.piece};
    if (action.form == Action::Form::Pass)
        return move;
    std::optional<Square> from = action.from == noCell ? std::nullopt : std::optional(variant.squareOf(action.from));
    for (const Cell stop : action.stops()) {
        move.legs.push_back({from, variant.squareOf(stop)});
        from = variant.squareOf(stop);
    }
    move.legs.push_back({from, variant.squareOf(action.to)});
    return move;
}

std::optional<Action> FairyPosition::actionOf(const Move& move) const
{
    if (move.legs.empty())
        return Action{.form = Action::Form::Pass};
    if (!board_.variant().size.contains(move.legs.back().to))
        return std::nullopt;
    const Actions actions = legalActions(board_, board_.variant().cellOf(move.legs.back().to));
    const auto found = std::ranges::find_if(actions, [&](const Action& action) { return moveOf(action) == move; });
    return found == actions.end() ? std::nullopt : std::optional(*found);
}

std::vector<Move> FairyPosition::legalMoves(std::span<const Leg> prefix) const
{
    std::vector<Move> moves;
    for (const Action& action : legalActions(board_)) {
        Move move = moveOf(action);
        if (std::ranges::mismatch(prefix, move.legs).in1 == prefix.end())
            moves.push_back(std::move(move));
    }
    return moves;
}

std::vector<std::vector<Leg>> FairyPosition::gestures(const Move& move) const
{
    const Variant& variant = board_.variant();
    const Cell king = board_.castler(turn());
    const bool isKings = king != noCell && move.legs.size() == 1 && move.legs.front().from == variant.squareOf(king);
    const auto action = isKings ? actionOf(move) : std::nullopt;
    if (!action || action->form != Action::Form::Castle)
        return {move.legs};
    // After a shuffle the king's own step may be nothing, or an ordinary move too.
    const Cell end = board_.castling(*action).kingEnd;
    if (distance(variant, king, end) <= 1 || end == action->to)
        return {move.legs};
    return {{{variant.squareOf(king), variant.squareOf(end)}}, move.legs};
}

Result<Move> FairyPosition::parseMove(std::string_view text) const
{
    return parseAction(board_, text).map([this](const Action& action) { return moveOf(action); });
}

std::string FairyPosition::moveText(const Move& move) const
{
    const auto action = actionOf(move);
    return action ? actionText(board_, *action) : "??";
}

Transition FairyPosition::play(const Move& move)
{
    const Variant& variant = board_.variant();
    const auto action = actionOf(move);
    if (!action)
        return {.brokenRule = "no piece can make this move"};
    const Board before = board_;
    advance(board_, *action);
    settleRights(board_);
    // Where nothing is dropped, no position from before a capture can come back.
    if (variant.hands != Variant::Hands::Drops && isCapture(before, *action))
        earlier_.clear();
    else
        addToHistory(earlier_, visitOf(before));

    Transition transition{slidesOf(before, *action)};
    for (Cell cell = 0; cell < variant.cellCount(); ++cell) {
        if (before.at(cell).bits() != board_.at(cell).bits())
            transition.changed.push_back(variant.squareOf(cell));
    }
    return transition;
}

void FairyPosition::rearrange(std::span<const Placement> placements, std::optional<Side> turn)
{
    Setup changed = setup();
    for (const Placement& placement : placements)
        changed.place(placement);
    if (!checkSetup(board_.variant(), changed))
        changed = setup();
    changed.turn = turn.value_or(changed.turn);
    changed.enPassant.reset();
    board_ = Board(board_.variant(), changed);
    earlier_.clear();
}

std::uint64_t FairyPosition::perft(int depth) const
{
    return countLeaves(board_, depth);
}

} // namespace kifolio::fairy
