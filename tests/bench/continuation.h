#pragma once

#include "core/tree/packed_game.h"

#include <random>

// Movetext that begins as a real game does, goes on with random legal moves, and is about as long as the real game.
namespace kifolio::bench {

/// In SAN, with move numbers. The model is a game of chess from the usual start.
[[nodiscard]] std::string chessMovesLike(const PackedGame& model, std::mt19937_64& random);

/// As SGF nodes. The model is a game of Go on 19 lines without set-up stones.
[[nodiscard]] std::string goMovesLike(const PackedGame& model, std::mt19937_64& random);

} // namespace kifolio::bench
