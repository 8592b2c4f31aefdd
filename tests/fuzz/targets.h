#pragma once

#include "core/rules/position.h"

#include <filesystem>
#include <stdexcept>

// Each parser, with what must hold of it whatever the input. libFuzzer and the tests run the same code.
namespace kifolio::fuzz {

struct Target {
    std::string_view name;
    /// Throws if a promise is broken.
    void (*run)(std::string_view input);
    /// Small valid inputs that reach most of the parser.
    std::vector<std::string> seeds;
};

[[nodiscard]] std::vector<Target> gameTargets();
[[nodiscard]] std::vector<Target> rulesTargets();
[[nodiscard]] std::vector<Target> studyTargets();
[[nodiscard]] std::vector<Target> protocolTargets();
[[nodiscard]] std::vector<Target> allTargets();

struct BrokenPromise : std::logic_error {
    using std::logic_error::logic_error;
};

void require(bool holds, std::string_view promise);

/// Removes and returns the text up to the first line end.
[[nodiscard]] std::string_view takeLine(std::string_view& input);

/// Writes a file in a folder that lasts as long as the program.
std::filesystem::path scratchFile(std::string_view name, std::string_view bytes);

/// Plays a few moves, picked by the seed. Each must be read back from its text.
void playOn(Position& position, std::size_t seed);

} // namespace kifolio::fuzz
