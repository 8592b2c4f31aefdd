#pragma once

#include "app/cli/commands.h"

namespace kifolio::cli {

struct PlayCommand {
    std::optional<std::string> white;
    std::optional<std::string> black;
    PositionOptions position;
    std::optional<std::string> timeControl;
    int strength = 10;
    int handicap = 0;
    std::optional<double> komi;
    std::filesystem::path resume;
    std::filesystem::path output;
    bool force = false;
    bool ascii = false;
};

Exit run(const PlayCommand& command);

} // namespace kifolio::cli
