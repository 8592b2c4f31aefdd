#include "core/go/go_position.h"

#include "core/go/notation.h"
#include "core/rules/history.h"

#include <algorithm>

namespace kifolio::go {
namespace {

Key keyOfContent(Point point, Content content)
{
    return isStone(content) ? scrambled(Key{point} * 2 + static_cast<Key>(content)) : 0;
}

} // namespace

GoPosition::GoPosition(const Rules& rules, RuleSet ruleSet, const Setup& setup)
    : rules_(rules), ruleSet_(specOf(ruleSet)), goban_(rules.board().size), turn_(setup.turn),
      moveNumber_(setup.moveNumber)
{
    for (const auto& [square, piece] : setup.men) {
        goban_.set(goban_.pointOf(square), stoneOf(piece.side));
        board_ += keyOfContent(goban_.pointOf(square), stoneOf(piece.side));
    }
    for (const Piece piece : setup.hands)
        ++prisoners_.at(static_cast<std::size_t>(piece.side));
}

Setup GoPosition::setup() const
{
    Setup setup{.men = goban_.stones(), .turn = turn_, .moveNumber = moveNumber_};
    for (const Side side : {Side::White, Side::Black})
        setup.hands.insert(setup.hands.end(), prisoners_.at(static_cast<std::size_t>(side)), Piece{side});
    return setup;
}

std::vector<Move> GoPosition::legalMoves(std::span<const Leg> prefix) const
{
    std::vector<Move> moves;
    Goban trial;
    const auto addIfLegal = [&](Square square) {
        trial = goban_;
        if (playOn(trial, goban_.pointOf(square), turn_).brokenRule.empty())
            moves.push_back(moveAt(turn_, square));
    };
    if (prefix.empty()) {
        goban_.forEachSquare(addIfLegal);
        moves.push_back(moveAt(turn_, std::nullopt));
    } else if (prefix.size() == 1 && !prefix.front().from && goban_.size().contains(prefix.front().to)) {
        addIfLegal(prefix.front().to);
    }
    return moves;
}

Result<Move> GoPosition::parseMove(std::string_view text) const
{
    return parseMoveText(text, turn_, rules_);
}

std::string GoPosition::moveText(const Move& move) const
{
    return (move.side == Side::Black ? "B[" : "W[") +
           (move.legs.empty() ? "" : pointText(move.legs.front().to, goban_.size())) + ']';
}

std::string GoPosition::moveLabel(const Move& move) const
{
    return move.legs.empty() ? "pass" : rules_.squareName(move.legs.front().to);
}

GoPosition::Played GoPosition::playOn(Goban& goban, Point point, Side side) const
{
    const Content covered = goban.at(point);
    Played played{goban.play(point, side), board_ - keyOfContent(point, covered) + keyOfContent(point, stoneOf(side))};
    const auto [removed, isSuicide] = played.removal;
    for (const Point stone : removed)
        played.board -= keyOfContent(stone, stoneOf(isSuicide ? side : opponent(side)));

    if (covered != Content::Empty)
        played.brokenRule = "the point is occupied";
    else if (isSuicide && (!ruleSet_.allowsSuicide || removed.size() == 1))
        played.brokenRule = "the move is suicide";
    else if (ko_ && !isSuicide && ko_->taken == point && removed.size() == 1 && removed.front() == ko_->taker)
        played.brokenRule = "the ko is retaken at once";
    else if (repeats({played.board, opponent(side)}))
        played.brokenRule = "the move repeats an earlier position";
    return played;
}

bool GoPosition::repeats(Situation situation) const
{
    return std::ranges::any_of(history_, [&](Situation earlier) {
        return earlier.board == situation.board &&
               (ruleSet_.ko == KoRule::Positional || earlier.turn == situation.turn);
    });
}

void GoPosition::remember()
{
    if (ruleSet_.ko != KoRule::Simple)
        addToHistory(history_, {board_, turn_});
}

Transition GoPosition::play(const Move& move)
{
    if (!move.legs.empty() && !goban_.size().contains(move.legs.front().to))
        return {.brokenRule = "the point is off the board"};
    turn_ = move.side;
    remember();
    turn_ = opponent(move.side);
    ++moveNumber_;
    if (move.legs.empty()) {
        ko_.reset();
        return {};
    }
    const Point point = goban_.pointOf(move.legs.front().to);
    const Played played = playOn(goban_, point, move.side);
    const auto [removed, isSuicide] = played.removal;
    board_ = played.board;
    prisoners_.at(static_cast<std::size_t>(isSuicide ? turn_ : move.side)) += static_cast<int>(removed.size());
    ko_ = removed.size() == 1 && !isSuicide ? std::optional(Ko{removed.front(), point}) : std::nullopt;

    Transition transition{.changed = {move.legs.front().to}, .brokenRule = std::string(played.brokenRule)};
    for (const Point stone : removed)
        transition.changed.push_back(goban_.squareOf(stone));
    return transition;
}

void GoPosition::rearrange(std::span<const Placement> placements, std::optional<Side> turn)
{
    for (const auto& [square, piece] : placements) {
        if (!goban_.size().contains(square))
            continue;
        const Point point = goban_.pointOf(square);
        const Content content = piece ? stoneOf(piece->side) : Content::Empty;
        board_ += keyOfContent(point, content) - keyOfContent(point, goban_.at(point));
        goban_.set(point, content);
        ko_.reset();
        history_.clear();
    }
    turn_ = turn.value_or(turn_);
}

std::optional<Score> GoPosition::score(std::span<const Square> dead, double komi) const
{
    return scoreOf(goban_, prisoners_, dead, ruleSet_.scoring, komi);
}

std::vector<Square> GoPosition::groupAt(Square square) const
{
    std::vector<Square> group;
    if (goban_.size().contains(square) && isStone(goban_.at(goban_.pointOf(square)))) {
        for (const Point point : goban_.regionAt(goban_.pointOf(square)))
            group.push_back(goban_.squareOf(point));
    }
    std::ranges::sort(group);
    return group;
}

} // namespace kifolio::go
