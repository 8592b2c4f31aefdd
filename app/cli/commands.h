#pragma once

#include "core/formats/reading.h"
#include "core/query/joseki_tree.h"

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

// The commands of docs/cli.md. main.cpp fills in their options.
namespace kifolio::cli {

enum class Exit : int { Done = 0, Failed = 1, Usage = 2 };

struct ImportCommand {
    std::filesystem::path library;
    std::vector<std::filesystem::path> inputs;
    Reading reading;
    bool skipDuplicates = false;
    bool json = false;
};

struct FindCommand {
    std::filesystem::path source;
    std::vector<std::string> query;
    Reading reading;
    std::string sort = "number";
    std::optional<std::size_t> limit;
    std::filesystem::path output;
    std::optional<std::string> splitBy;
    bool append = false;
    bool force = false;
    bool standardForm = false;
    bool count = false;
    bool json = false;
};

struct PositionOptions {
    std::string variant;
    std::string fen;
    std::string moves;
};

struct ExploreCommand {
    std::filesystem::path source;
    PositionOptions position;
    std::string pattern;
    std::string where;
    Reading reading;
    bool json = false;
};

struct JosekiCommand {
    std::filesystem::path source;
    std::string query;
    std::filesystem::path output;
    std::uint32_t depth = JosekiLimits{}.depth;
    std::uint32_t leastGames = JosekiLimits{}.leastGames;
    Reading reading;
    bool force = false;
};

struct AnalyzeCommand {
    FindCommand games; ///< Its source, query, limit, encoding, output, force and json.
    std::string engine;
    std::optional<int> depth;
    std::optional<int> moveTime;
    bool noMarks = false;
    bool noLines = false;
    bool again = false;
    bool resume = false;
};

struct PerftCommand {
    int depth = 1;
    PositionOptions position;
};

struct VerifyCommand {
    std::filesystem::path library;
    bool rebuild = false;
    bool json = false;
};

struct DeleteCommand {
    std::filesystem::path library;
    std::vector<std::string> query;
    bool json = false;
};

struct CompactCommand {
    std::filesystem::path library;
    bool json = false;
};

struct RescueCommand {
    std::filesystem::path library;
    std::filesystem::path output;
    bool json = false;
};

Exit run(const ImportCommand& command);
Exit run(const FindCommand& command);
Exit run(const ExploreCommand& command);
Exit run(const JosekiCommand& command);
Exit run(const AnalyzeCommand& command);
Exit run(const PerftCommand& command);
Exit run(const VerifyCommand& command);
Exit run(const DeleteCommand& command);
Exit run(const CompactCommand& command);
Exit run(const RescueCommand& command);

} // namespace kifolio::cli
