#include "core/engines/question.h"

#include "core/base/ascii.h"
#include "core/variants/engine_games.h"
#include "core/variants/unchecked.h"

namespace kifolio {
namespace {

Result<> checkChessPosition(const Position& position)
{
    const Rules& rules = position.rules();
    int kings = 0;
    for (const auto& [square, piece] : position.setup().men) {
        const PieceKind& kind = rules.kindOf(piece.type);
        kings += kind.name == "king" ? 1 : 0;
        if (kind.isPawn && (square.rank == 0 || square.rank + 1 == rules.board().size.ranks))
            return failure("Engines cannot search a position with a pawn on {}", rules.squareName(square));
    }
    if (kings != 2)
        return failure("Engines need a king on each side");
    const auto turned = position.clone();
    turned->rearrange({}, opponent(position.turn()));
    if (!turned->checkedSquares().empty())
        return failure("Engines cannot search a position in which the king can be taken");
    return {};
}

} // namespace

Result<Question> Question::from(SearchRequest request)
{
    const Rules* rules = request.position.rules;
    if (!rules)
        return failure("The rules of this game are unknown");
    auto started = rules->startPosition(request.position.start);
    if (!started)
        return passOn(started);
    const bool isChess = rules->family() == "chess";
    const bool isGo = rules->family() == "go";
    const std::shared_ptr<Position> position = std::move(*started);
    Question question{.base = position->clone(),
                      .position = position,
                      .isFischer = hasFischerCastling(*rules, position->setup()),
                      .isRefereed = isUnchecked(*rules)};
    for (const Step& step : request.position.steps) {
        const bool isNullMove =
            step.move && step.move->legs.empty() && !question.isRefereed && !isGo && !position->isLegal(*step.move);
        const bool isUpdate = question.isRefereed && step.move;
        const Transition made = position->apply(step);
        // GNU Go refuses it, whatever the rules say.
        const bool isSuicide = isGo && step.move && !step.move->legs.empty() && made.changed.size() > 1 &&
                               !position->setup().at(step.move->legs.back().to);
        if (!made.brokenRule.empty() || isSuicide || (!step.placements.empty() && !isUpdate) || isNullMove ||
            (step.turn && !isGo)) {
            question.base = position->clone();
            question.moves.clear();
            question.updates.clear();
        } else if (step.move) {
            if (!step.placements.empty())
                question.updates[question.moves.size()] = step.placements;
            question.moves.push_back(*step.move);
        }
    }
    if (const auto checked = isChess ? checkChessPosition(*position) : Result<>(); !checked)
        return passOn(checked);
    const bool isChecked = !isChess && !isGo && !question.isRefereed && !position->outcome();
    if (const auto possible = isChecked ? rules->checkPossible(position->setup()) : Result<>(); !possible)
        return failure("Engines cannot search this position: {}", possible.error().message);
    question.request = std::move(request);
    question.request.lines = std::max(question.request.lines, 1);
    return question;
}

Step Question::stepAt(std::size_t index) const
{
    const auto update = updates.find(index);
    return {moves[index], update == updates.end() ? std::vector<Placement>() : update->second};
}

bool Question::excludes(const Move& move) const
{
    return std::ranges::find(request.excluded, move) != request.excluded.end();
}

std::vector<Move> Question::candidates() const
{
    std::vector<Move> legal = position->legalMoves();
    std::erase_if(legal, [this](const Move& move) { return excludes(move); });
    return legal;
}

std::vector<Move> Question::readLine(std::span<const std::string_view> texts) const
{
    constexpr std::size_t longestLine = 200;
    std::vector<Move> line;
    const auto walked = position->clone();
    for (const std::string_view written : texts.first(std::min(texts.size(), longestLine))) {
        const std::string text = fromDialect(rules(), written, dialect);
        auto move = walked->parseMove(text);
        // Fairy-Max leaves the queen out of promotions in its lines, and GTP's letters may be small.
        if (!move)
            move = walked->parseMove(text + 'q');
        if (!move && !text.empty() && rules().family() == "go")
            move = walked->parseMove(toUpper(text.front()) + text.substr(1));
        if (!move || (!isRefereed && !walked->isLegal(*move)))
            break;
        walked->play(*move);
        line.push_back(std::move(*move));
    }
    return line;
}

Evaluation Question::centipawns(int forMover) const
{
    const int bounded = std::clamp(forMover, -99'999, 99'999);
    return Centipawns{position->turn() == Side::White ? bounded : -bounded};
}

Evaluation Question::mate(int movesForMover) const
{
    return Mate{movesForMover > 0 ? position->turn() : opponent(position->turn()),
                std::abs(std::clamp(movesForMover, -9999, 9999))};
}

} // namespace kifolio
