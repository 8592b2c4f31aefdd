#pragma once

#include "core/formats/output_file.h"
#include "core/tree/game.h"

namespace kifolio {

/// The file that a match's games go to. Each is safe on disk as soon as it is added.
class MatchFile {
public:
    /// Finds out before any game is played whether such games can be written there. The file is not yet touched.
    [[nodiscard]] static Result<MatchFile> open(std::filesystem::path file, IfExists ifExists, const Rules& rules);

    [[nodiscard]] Result<> add(const Game& game);

private:
    MatchFile(std::filesystem::path file, IfExists ifExists, Format format)
        : file_(std::move(file)), ifExists_(ifExists), format_(format)
    {
    }

    std::filesystem::path file_;
    IfExists ifExists_;
    Format format_;
};

} // namespace kifolio
