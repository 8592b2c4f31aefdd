#pragma once

#include "core/play/time_control.h"
#include "core/rules/move.h"

#include <array>

namespace kifolio::ics {

enum class GameNumber : std::uint32_t {};

/// What the user has to do with a game.
enum class Role : std::uint8_t { Player, Observer, Examiner, Isolated, StartOfList };

/// A line of style 12.
struct BoardReport {
    GameNumber game{};
    Role role = Role::Observer;
    bool isUsersTurn = false;
    std::string fen;
    Side turn = Side::White;
    int ply = 0;                        ///< How many moves of either side have been made.
    std::array<std::string, 2> players; ///< By side, as are the clocks.
    std::array<Milliseconds, 2> clocks{};
    TimeControl control;
    std::string lastMove; ///< Empty at the start.
    bool isFlipped = false;
    bool isClockRunning = false;
};

[[nodiscard]] Result<BoardReport> parseBoardReport(std::string_view line);

/// Reads "(1:05)", "(0:03.250)" or "(1:00:05)".
[[nodiscard]] std::optional<Milliseconds> parseMoveTime(std::string_view text);

} // namespace kifolio::ics
