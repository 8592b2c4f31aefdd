#pragma once

#include "core/base/result.h"
#include "core/chess/board.h"
#include "core/rules/position.h"

#include <vector>

// Syzygy endgame tables. Fathom keeps one set for the whole process, so these are functions. Any thread may call
// them, but they read from disk.
namespace kifolio::tablebase {

/// The result of best play. A cursed win and a blessed loss are drawn by the fifty-move rule.
enum class Verdict : std::int8_t { Loss = -2, BlessedLoss, Draw, CursedWin, Win };

struct RatedMove {
    Move move;
    Verdict verdict = Verdict::Draw; ///< For the mover.
    /// Plies to the next capture, pawn move or mate with best play, this move included. Absent without .rtbz files.
    std::optional<int> pliesToZeroing;
    bool mates = false;
};

/// Uses the tables in these folders, separated by ':', and returns the most men that they cover. An empty text
/// closes them, and so does a failure: a missing folder, no tables, or a table that is cut short or foreign.
Result<int> open(const std::string& folders);
/// The most men that the open tables cover, or 0.
[[nodiscard]] int largest();

/// Whether Syzygy tables exist for this game. It reads nothing.
[[nodiscard]] bool isFor(const Rules& rules);
/// The most men of any Syzygy table.
constexpr std::size_t mostMenEver = 7;

/// For the side to move, as if a capture had just been made. Nothing for a position that the tables lack.
[[nodiscard]] std::optional<Verdict> probe(const chess::Board& board);

/// Every legal move, best first, with the fifty-move count taken into account where .rtbz files allow it. None for a
/// position that the tables lack.
[[nodiscard]] std::vector<RatedMove> rateMoves(const chess::Board& board);
/// The same for a position of any game.
[[nodiscard]] std::vector<RatedMove> rateMoves(const Position& position);

/// The game's result with best play, if the tables are sure of it.
[[nodiscard]] std::optional<GameResult> resultOf(const Position& position);

} // namespace kifolio::tablebase
