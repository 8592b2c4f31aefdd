#include "core/fairy/fairy_position.h"

#include "core/fairy/fen.h"
#include "core/fairy/free_moves.h"
#include "core/fairy/movegen.h"
#include "core/fairy/notation.h"
#include "core/rules/history.h"

#include <utility>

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
    if (action.form == Action::Form::Castle) {
        const Castling cells = board.castling(action);
        return {slide(cells.king, cells.kingEnd), slide(cells.rook, cells.rookEnd)};
    }
    std::vector<Transition::Slide> slides{slide(action.from, action.to)};
    for (const Cell stop : action.stops()) {
        slides.back().to = variant.squareOf(stop);
        slides.push_back({slides.front().piece, variant.squareOf(stop), variant.squareOf(action.to)});
    }
    if (variant.play == Variant::Play::Amazons)
        slides.back().piece = {Side::White, variant.lastType()};
    return slides;
}

std::vector<Square> changedSquares(const Board& before, const Board& after)
{
    std::vector<Square> changed;
    for (Cell cell = 0; cell < before.variant().cellCount(); ++cell) {
        if (before.at(cell).bits() != after.at(cell).bits())
            changed.push_back(before.variant().squareOf(cell));
    }
    return changed;
}

} // namespace

FairyPosition::FairyPosition(const Rules& rules, Board board) : rules_(rules), board_(std::move(board)), count_(board_)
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

std::optional<Outcome> FairyPosition::outcome() const
{
    const auto outcome = outcomeOf(board_, earlier_);
    return !outcome && count_.hasRunOut() ? Outcome{GameResult::Draw, Outcome::Reason::MoveLimit} : outcome;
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
    if (board_.variant().checksMoves)
        return moves;
    // Of the endless other moves, those that have just these legs. Any kind may be named if one may.
    Move move{turn(), {prefix.begin(), prefix.end()}};
    const auto add = [&] {
        if (std::ranges::find(moves, move) == moves.end())
            moves.push_back(move);
    };
    if (prefix.empty() || playFreely(board_, move))
        add();
    move.piece = PieceType{};
    const std::size_t kinds = playFreely(board_, move) ? board_.variant().kinds.size() : 0;
    for (std::size_t type = 0; type < kinds; ++type) {
        move.piece = static_cast<PieceType>(type);
        if (mayNamePiece(board_.variant(), move))
            add();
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
    const bool isFree = !board_.variant().checksMoves;
    if (isFree && isSpelledOut(board_.variant(), text))
        return parseFreeMove(board_, text);
    auto move = parseAction(board_, text).map([this](const Action& action) { return moveOf(action); });
    return move || !isFree ? move : parseFreeMove(board_, text);
}

std::string FairyPosition::moveText(const Move& move) const
{
    const auto action = actionOf(move);
    if (action)
        return actionText(board_, *action);
    return !board_.variant().checksMoves && playFreely(board_, move) ? freeMoveText(board_, move) : "??";
}

Transition FairyPosition::play(const Move& move)
{
    const Variant& variant = board_.variant();
    const auto action = actionOf(move);
    if (!action)
        return playUnchecked(move);
    const Board before = board_;
    advance(board_, *action);
    settleRights(board_);
    count_.advance(board_);
    // Where nothing is dropped, no position from before a capture can come back.
    if (variant.hands != Variant::Hands::Drops && isCapture(before, *action))
        earlier_.clear();
    else
        addToHistory(earlier_, visitOf(before, action->from, action->to));

    return {slidesOf(before, *action), changedSquares(before, board_)};
}

Transition FairyPosition::playUnchecked(const Move& move)
{
    auto result = board_.variant().checksMoves ? std::nullopt : playFreely(board_, move);
    if (!result)
        return {.brokenRule = "no piece can make this move"};
    const Board before = std::exchange(board_, Board(board_.variant(), result->setup));
    count_.advance(board_);
    addToHistory(earlier_, visitOf(before));
    return {std::move(result->slides), changedSquares(before, board_)};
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
    count_ = HonourCount(board_);
    earlier_.clear();
}

std::uint64_t FairyPosition::perft(int depth) const
{
    return countLeaves(board_, depth);
}

} // namespace kifolio::fairy
