#include "core/play/game_record.h"

#include "core/base/ascii.h"
#include "core/edit/commands.h"
#include "core/edit/tags.h"
#include "core/formats/board_command.h"
#include "core/formats/record.h"
#include "core/rules/placements.h"

#include <fmt/chrono.h>

namespace kifolio {
namespace {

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

bool isSgfRecord(const GameInfo& info)
{
    return formatOf(info) == Format::Sgf;
}

void setHeader(GameInfo& info, Header header, std::string_view value)
{
    setTag(info.tags, isSgfRecord(info) ? namesOf(header).sgf : namesOf(header).pgn, value);
}

void recordPairing(GameInfo& info, const Pairing& pairing, double komi)
{
    const bool isSgf = isSgfRecord(info);
    const std::tm today = fmt::localtime(std::time(nullptr));
    setHeader(info, Header::Event, pairing.event);
    setHeader(info, Header::Site, isSgf ? "" : "?");
    setHeader(info, Header::Date, isSgf ? fmt::format("{:%Y-%m-%d}", today) : fmt::format("{:%Y.%m.%d}", today));
    setHeader(info, Header::Round, pairing.round ? std::to_string(*pairing.round) : isSgf ? "" : "-");
    setHeader(info, Header::White, pairing.white);
    setHeader(info, Header::Black, pairing.black);
    forgetResult(info);
    if (isSgf)
        setHeader(info, Header::Komi, fmt::format("{}", komi));
}

void recordTimeControl(GameInfo& info, const TimeControl& control)
{
    if (!isSgfRecord(info))
        return setHeader(info, Header::TimeControl, timeControlText(control));
    std::string overtime = control == TimeControl{control.base} ? "" : timeControlText(control);
    if (control.byoYomi)
        overtime = fmt::format("{}x{} byo-yomi", control.byoYomi->periods, secondsText(control.byoYomi->period));
    setHeader(info, Header::TimeControl, control.isUnlimited() ? "" : secondsText(control.base));
    setTag(info.tags, "OT", overtime);
}

std::optional<TimeControl> timeControlOf(const GameInfo& info)
{
    // PGN's colon separates periods, of which the first has to serve.
    std::string text(split(info.header(Header::TimeControl), ':').front());
    const std::vector<std::string_view> overtime = words(isSgfRecord(info) ? info.tag("OT") : "");
    if (overtime.size() == 1)
        text = overtime.front();
    else if (overtime.size() == 2 && (lowered(overtime.back()) == "byo-yomi" || lowered(overtime.back()) == "fischer"))
        text = fmt::format("{}+{}", text.empty() ? "0" : text, overtime.front());
    const Result<TimeControl> control = parseTimeControl(text);
    return control && !control->isUnlimited() ? std::optional(*control) : std::nullopt;
}

std::string commandTime(Milliseconds time)
{
    const std::int64_t tenths = std::max<std::int64_t>(time.count(), 0) / 100;
    return fmt::format("{}:{:02}:{:02}.{}", tenths / 36000, tenths / 600 % 60, tenths / 10 % 60, tenths % 10);
}

void recordClock(Annotations& notes, const GameInfo& info, Side mover, const ClockReading& clock)
{
    if (!isSgfRecord(info)) {
        setCommand(notes, "periods", clock.inByoYomi ? std::to_string(clock.periods) : "");
        setCommand(notes, "clk", commandTime(clock.left));
        return;
    }
    notes.setValues(mover == Side::White ? "WL" : "BL", {secondsText(clock.left)});
    if (clock.inByoYomi)
        notes.setValues(mover == Side::White ? "OW" : "OB", {std::to_string(clock.periods)});
}

std::optional<int> periodsIn(const Annotations& notes, Side mover)
{
    const auto values = notes.values(mover == Side::White ? "OW" : "OB");
    return toNumber(values.empty() ? commandValue(notes, "periods").value_or("") : values.front());
}

void recordBoard(Step& step, Annotations& notes, const Position& after, const Setup& board)
{
    step.placements = placementsBetween(after.setup(), board);
    setCommand(notes, "fen", step.placements.empty() ? "" : boardCommandValue(after.rules(), board));
}

void recordResult(GameInfo& info, const Ending& ending)
{
    info.result = ending.result;
    setHeader(info, Header::Result, isSgfRecord(info) ? sgfResult(ending) : std::string(resultText(ending.result)));
    if (!isSgfRecord(info))
        setTag(info.tags, "Termination", pgnTermination(ending.cause));
}

void forgetResult(GameInfo& info)
{
    info.result = GameResult::Unknown;
    setHeader(info, Header::Result, isSgfRecord(info) ? "" : "*");
    setTag(info.tags, "Termination", "");
}

} // namespace kifolio
