#pragma once

#include "core/query/facts.h"

namespace kifolio {

/// For a caller that needs the trace of the game's line too. It is overwritten if the game has rules.
[[nodiscard]] GameFacts factsOf(const PackedGame& game, LineTrace& trace);

} // namespace kifolio
