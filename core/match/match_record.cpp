#include "core/match/match_record.h"

#include "core/analysis/evaluations.h"
#include "core/base/ascii.h"
#include "core/edit/commands.h"
#include "core/edit/tags.h"

namespace kifolio {
namespace {

void recordEvaluation(Annotations& notes, Evaluation evaluation, Side mover, std::optional<int> depth)
{
    // The engine counted its own move among those to the mate.
    if (auto* mate = std::get_if<Mate>(&evaluation); mate && mate->winner == mover && --mate->moves <= 0)
        return;
    setEvaluation(notes, evaluation, depth);
}

} // namespace

Game beginRecord(const Opening& opening, const Pairing& pairing, const TimeControl& control, std::optional<double> komi)
{
    Game game = newGame(*opening.rules, opening.start);
    game.tree.setStep(rootNode, opening.steps.front());
    NodeId last = rootNode;
    for (const Step& step : std::span(opening.steps).subspan(1))
        last = game.tree.addChild(last, step);
    if (last != rootNode)
        setProse(game.tree.annotations(last), Comment::Place::AfterMove, "End of the opening");

    recordPairing(game.info, pairing, komi.value_or(enginePosition(game, last).komi));
    recordTimeControl(game.info, control);
    if (const std::string& variant = game.info.variant; !isSgfRecord(game.info) && variant != "chess")
        setTag(game.info.tags, "Variant", toUpper(variant.front()) + variant.substr(1));
    return game;
}

NodeId recordMove(Game& game, NodeId last, const SearchResult& found, const std::optional<ClockReading>& clock)
{
    const NodeId node = game.tree.addChild(last, {found.move});
    Annotations& notes = game.tree.annotations(node);
    const Side mover = found.move->side;
    if (found.evaluation)
        recordEvaluation(notes, *found.evaluation, mover,
                         found.lines.empty() ? std::nullopt : found.lines.front().depth);
    if (clock)
        recordClock(notes, game.info, mover, *clock);
    else if (!isSgfRecord(game.info))
        setCommand(notes, "emt", commandTime(found.elapsed));
    return node;
}

void recordEnding(Game& game, NodeId last, const Ending& ending)
{
    recordResult(game.info, ending);
    insertComment(game.tree.annotations(last), {Comment::Place::AfterMove, ending.reason});
}

} // namespace kifolio
