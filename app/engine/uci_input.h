#pragma once

#include "core/base/result.h"
#include "core/chess/board.h"

#include <chrono>
#include <vector>

// The arguments of UCI's longer commands.
namespace kifolio::host {

using Words = std::span<const std::string_view>;
using std::chrono::milliseconds;

struct GameSoFar {
    chess::Board start = chess::initialBoard();
    std::vector<chess::ChessMove> moves;
    chess::Board now = start;
    std::optional<std::uint64_t> bookKey; ///< Where the last move says more than the board does.
};

/// Refuses an illegal move, and a position that no engine could search.
[[nodiscard]] Result<GameSoFar> parsePosition(Words arguments);

struct Limits {
    std::vector<chess::ChessMove> candidates;
    int depth = 0;
    std::uint64_t nodes = 0;
    int mateIn = 0;
    std::optional<milliseconds> target;
    std::optional<milliseconds> deadline;
    bool waitsForStop = false;
};

/// Reads the arguments of `go`, and shares out the clock. `overhead` is what each move loses on its way.
[[nodiscard]] Limits parseGo(Words arguments, const chess::Board& board, milliseconds overhead);

} // namespace kifolio::host
