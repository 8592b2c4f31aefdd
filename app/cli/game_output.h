#pragma once

#include "core/slice/found_game.h"

namespace kifolio::cli {

/// One line of JSON, as docs/cli.md describes it.
[[nodiscard]] Result<std::string> gameJson(const FoundGame& found);

/// One line for people.
[[nodiscard]] std::string gameSummary(const FoundGame& found);

} // namespace kifolio::cli
