#pragma once

#include "app/cli/commands.h"

namespace kifolio::cli {

struct MatchCommand {
    std::string first;
    std::string second;
    std::vector<std::string> firstOptions; ///< Each is NAME=VALUE.
    std::vector<std::string> secondOptions;
    int games = 2;
    std::optional<std::string> timeControl;
    std::optional<int> depth;
    std::optional<std::uint64_t> nodes;
    std::optional<int> mostMoves;
    std::string variant;
    std::optional<double> komi;
    std::filesystem::path openings;
    std::string where;
    int plies = 8;
    std::optional<std::uint64_t> seed;
    std::optional<std::string> syzygyPath;
    std::optional<int> drawDepth;
    bool playsToTheEnd = false;
    std::filesystem::path output;
    bool append = false;
    bool force = false;
    bool json = false;
};

Exit run(const MatchCommand& command);

} // namespace kifolio::cli
