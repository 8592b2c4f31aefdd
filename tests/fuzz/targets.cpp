#include "tests/fuzz/targets.h"

#include "core/rules/rules.h"

#include <unistd.h>

#include <fstream>

namespace kifolio::fuzz {
namespace {

struct ScratchFolder {
    ScratchFolder() { std::filesystem::create_directory(path); }
    ~ScratchFolder()
    {
        std::error_code ignored;
        std::filesystem::remove_all(path, ignored);
    }

    std::filesystem::path path = std::filesystem::temp_directory_path() / fmt::format("kifolio-fuzz-{}", getpid());
};

} // namespace

std::vector<Target> allTargets()
{
    std::vector<Target> all;
    for (const auto& group : {gameTargets(), rulesTargets(), studyTargets(), protocolTargets()})
        all.insert(all.end(), group.begin(), group.end());
    return all;
}

void require(bool holds, std::string_view promise)
{
    if (!holds)
        throw BrokenPromise(fmt::format("it does not hold that {}", promise));
}

std::string_view takeLine(std::string_view& input)
{
    const std::string_view line = input.substr(0, input.find('\n'));
    input.remove_prefix(std::min(input.size(), line.size() + 1));
    return line;
}

std::filesystem::path scratchFile(std::string_view name, std::string_view bytes)
{
    static const ScratchFolder folder;
    std::filesystem::remove(folder.path / name);
    std::ofstream(folder.path / name, std::ios::binary) << bytes;
    return folder.path / name;
}

void playOn(Position& position, std::size_t seed)
{
    for (int ply = 0; ply < 3; ++ply) {
        const std::vector<Move> moves = position.legalMoves();
        if (moves.empty() || position.outcome())
            return;
        const Move& move = moves[seed * (ply + 1) % moves.size()];
        const std::string text = position.moveText(move);
        const Result<Move> read = position.parseMove(text);
        require(read.has_value(), fmt::format("{} is read back", text));
        require(position.moveText(*read) == text, fmt::format("{} is read as itself", text));
        position.play(move);
    }
}

} // namespace kifolio::fuzz
