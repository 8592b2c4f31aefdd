#pragma once

#include "core/play/ending.h"
#include "core/play/game_clock.h"
#include "core/tree/game.h"

// Writing down a game while it is played, in the tags and commands of its own format.
namespace kifolio {

[[nodiscard]] bool isSgfRecord(const GameInfo& info);
void setHeader(GameInfo& info, Header header, std::string_view value);

struct Pairing {
    std::string event;
    std::optional<int> round;
    std::string white;
    std::string black;
};

/// The tags of a game that begins today. Komi counts only in Go.
void recordPairing(GameInfo& info, const Pairing& pairing, double komi);
void recordTimeControl(GameInfo& info, const TimeControl& control);
/// Nothing if the tags name none, or none that is understood.
[[nodiscard]] std::optional<TimeControl> timeControlOf(const GameInfo& info);

/// "0:01:05.3", as %clk and %emt have it.
[[nodiscard]] std::string commandTime(Milliseconds time);
/// Notes what the mover's clock shows after a move.
void recordClock(Annotations& notes, const GameInfo& info, Side mover, const ClockReading& clock);
/// The periods of byo-yomi that recordClock noted.
[[nodiscard]] std::optional<int> periodsIn(const Annotations& notes, Side mover);

/// Notes the board that an engine has sent after the step's move, which alone leads to `after`.
void recordBoard(Step& step, Annotations& notes, const Position& after, const Setup& board);

void recordResult(GameInfo& info, const Ending& ending);
void forgetResult(GameInfo& info);

} // namespace kifolio
