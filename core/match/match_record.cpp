#include "core/match/match_record.h"

#include "core/edit/commands.h"
#include "core/edit/tags.h"

#include <fmt/chrono.h>

namespace kifolio {
namespace {

bool isSgfRecord(const Game& game)
{
    return formatOf(game.info) == Format::Sgf;
}

void setHeader(Game& game, Header header, std::string_view value)
{
    setTag(game.info.tags, isSgfRecord(game) ? namesOf(header).sgf : namesOf(header).pgn, value);
}

/// "0:01:05.3", as %clk and %emt have it.
std::string commandTime(Milliseconds time)
{
    const std::int64_t tenths = std::max<std::int64_t>(time.count(), 0) / 100;
    return fmt::format("{}:{:02}:{:02}.{}", tenths / 36000, tenths / 600 % 60, tenths / 10 % 60, tenths % 10);
}

void recordTimeControl(Game& game, const TimeControl& control)
{
    if (!isSgfRecord(game))
        return setHeader(game, Header::TimeControl, timeControlText(control));
    if (control.isUnlimited())
        return;
    setHeader(game, Header::TimeControl, secondsText(control.base));
    if (control.byoYomi)
        setTag(game.info.tags, "OT",
               fmt::format("{}x{} byo-yomi", control.byoYomi->periods, secondsText(control.byoYomi->period)));
    else if (control != TimeControl{control.base})
        setTag(game.info.tags, "OT", timeControlText(control));
}

void recordEvaluation(Annotations& notes, Evaluation evaluation, Side mover, std::optional<int> depth)
{
    // The engine counted its own move among those to the mate.
    if (auto* mate = std::get_if<Mate>(&evaluation); mate && mate->winner == mover && --mate->moves <= 0)
        return;
    if (const auto* prospects = std::get_if<Prospects>(&evaluation)) {
        setCommand(notes, "eval", prospects->points ? fmt::format("{:.1f}", *prospects->points) : "");
        setCommand(notes, "winrate", prospects->winRate ? fmt::format("{:.3f}", *prospects->winRate) : "");
        return;
    }
    const auto* pawns = std::get_if<Centipawns>(&evaluation);
    const std::string value = pawns ? fmt::format("{:.2f}", pawns->value / 100.0) : evaluationText(evaluation);
    setCommand(notes, "eval", depth ? fmt::format("{},{}", value, *depth) : value);
}

std::string sgfResult(const Ending& ending)
{
    if (ending.result == GameResult::Unknown || ending.result == GameResult::Draw)
        return ending.result == GameResult::Draw ? "0" : "Void";
    std::string how = ending.margin ? fmt::format("{}", *ending.margin) : "";
    if (ending.cause == Ending::Cause::Resignation)
        how = "R";
    else if (ending.cause == Ending::Cause::Time)
        how = "T";
    else if (ending.cause == Ending::Cause::EngineFault)
        how = "F";
    return (ending.result == GameResult::WhiteWon ? "W+" : "B+") + how;
}

std::string_view pgnTermination(Ending::Cause cause)
{
    switch (cause) {
    case Ending::Cause::Time: return "time forfeit";
    case Ending::Cause::EngineFault: return "rules infraction";
    case Ending::Cause::Tablebase:
    case Ending::Cause::Length: return "adjudication";
    case Ending::Cause::Stopped: return "unterminated";
    default: return "normal";
    }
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

    const std::tm today = fmt::localtime(std::time(nullptr));
    setHeader(game, Header::Event, pairing.event);
    setHeader(game, Header::Site, isSgfRecord(game) ? "" : "?");
    setHeader(game, Header::Date,
              isSgfRecord(game) ? fmt::format("{:%Y-%m-%d}", today) : fmt::format("{:%Y.%m.%d}", today));
    setHeader(game, Header::Round, std::to_string(pairing.round));
    setHeader(game, Header::White, pairing.white);
    setHeader(game, Header::Black, pairing.black);
    setHeader(game, Header::Result, isSgfRecord(game) ? "" : "*");
    if (isSgfRecord(game))
        setHeader(game, Header::Komi, fmt::format("{}", komi.value_or(enginePosition(game, last).komi)));
    recordTimeControl(game, control);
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
    if (!isSgfRecord(game)) {
        setCommand(notes, clock ? "clk" : "emt", commandTime(clock ? clock->left : found.elapsed));
    } else if (clock) {
        notes.setValues(mover == Side::White ? "WL" : "BL", {secondsText(clock->left)});
        if (clock->inByoYomi)
            notes.setValues(mover == Side::White ? "OW" : "OB", {std::to_string(clock->periods)});
    }
    return node;
}

void recordEnding(Game& game, NodeId last, const Ending& ending)
{
    game.info.result = ending.result;
    setHeader(game, Header::Result, isSgfRecord(game) ? sgfResult(ending) : std::string(resultText(ending.result)));
    if (!isSgfRecord(game))
        setTag(game.info.tags, "Termination", pgnTermination(ending.cause));
    insertComment(game.tree.annotations(last), {Comment::Place::AfterMove, ending.reason});
}

} // namespace kifolio
