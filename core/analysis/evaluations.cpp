#include "core/analysis/evaluations.h"

#include "core/base/ascii.h"
#include "core/edit/commands.h"

#include <fmt/core.h>

#include <cmath>

namespace kifolio {
namespace {

std::optional<Evaluation> readEvalCommand(std::string_view text)
{
    const std::size_t comma = text.find(',');
    const std::string_view value = trimmed(text.substr(0, comma));
    if (value.starts_with('#')) {
        const bool isBlacks = value.starts_with("#-");
        const auto moves = toNumber<std::uint16_t>(value.substr(isBlacks || value.starts_with("#+") ? 2 : 1));
        return moves ? std::optional<Evaluation>(Mate{isBlacks ? Side::Black : Side::White, *moves}) : std::nullopt;
    }
    if (value.starts_with("B+") || value.starts_with("W+")) {
        const auto lead = decimalIn(value.substr(2));
        return lead ? std::optional<Evaluation>(Prospects{.points = value[0] == 'W' ? *lead : -*lead}) : std::nullopt;
    }
    // ChessBase writes centipawns and a depth.
    if (const auto centipawns = comma == text.npos ? std::nullopt : toNumber<std::int16_t>(value))
        return Centipawns{*centipawns};
    return pawnsIn(value, Side::White);
}

std::optional<double> whitesRate(std::string_view blacksPercentage)
{
    const auto percentage = decimalIn(trimmed(blacksPercentage));
    return percentage && *percentage >= 0 && *percentage <= 100 ? std::optional(1 - *percentage / 100) : std::nullopt;
}

std::optional<Evaluation> commandedEvaluation(const Annotations& annotations)
{
    const auto evaluation = readEvalCommand(commandValue(annotations, "eval").value_or(""));
    const auto rate = whitesRate(commandValue(annotations, "winrate").value_or(""));
    if (!rate)
        return evaluation;
    const auto* prospects = evaluation ? std::get_if<Prospects>(&*evaluation) : nullptr;
    return Prospects{rate, prospects ? prospects->points : std::nullopt};
}

} // namespace

std::optional<Evaluation> recordedEvaluation(const GameTree& tree, NodeId node)
{
    const Annotations& annotations = tree.annotations(node);
    if (const auto evaluation = commandedEvaluation(annotations))
        return evaluation;
    if (const auto comment = engineCommentAt(tree, node))
        return comment->evaluation;
    const auto sabaki = annotations.values("SBKV");
    const auto rate = sabaki.empty() ? std::nullopt : whitesRate(sabaki.front());
    return rate ? std::optional<Evaluation>(Prospects{rate}) : std::nullopt;
}

std::optional<EngineComment> engineCommentAt(const GameTree& tree, NodeId node)
{
    const auto& move = tree.step(node).move;
    for (const Comment& comment : tree.annotations(node).comments) {
        if (!move || comment.place == Comment::Place::BeforeMove)
            continue;
        if (const auto read = readEngineComment(proseOf(comment.text), move->side))
            return read;
    }
    return std::nullopt;
}

void setEvaluation(Annotations& annotations, const std::optional<Evaluation>& evaluation, std::optional<int> depth)
{
    std::string value;
    std::string rate;
    if (const auto* prospects = evaluation ? std::get_if<Prospects>(&*evaluation) : nullptr) {
        if (prospects->points)
            value = fmt::format("{}+{:.1f}", *prospects->points > 0 ? 'W' : 'B', std::abs(*prospects->points));
        if (prospects->winRate)
            rate = fmt::format("{:.1f}", 100 * (1 - *prospects->winRate));
    } else if (evaluation) {
        value = evaluationText(*evaluation);
        value.erase(0, value.starts_with('+') ? 1 : 0);
        if (depth)
            value += fmt::format(",{}", *depth);
    }
    setCommand(annotations, "winrate", rate);
    setCommand(annotations, "eval", value);
}

Evaluation asRecorded(const Evaluation& evaluation)
{
    Annotations annotations;
    setEvaluation(annotations, evaluation);
    return commandedEvaluation(annotations).value_or(evaluation);
}

} // namespace kifolio
