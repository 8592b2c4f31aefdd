#pragma once

#include "core/tree/game.h"

// What XGF says of a whole file. In SGF it is XT, XN and XD on the root of the first game.
namespace kifolio {

enum class FileType : std::uint8_t {
    Games,
    Joseki,
    Problems,     ///< Life and death, to practise.
    ProblemGames, ///< Life and death, to read like games.
};

struct FileInfo {
    FileType type = FileType::Games;
    std::vector<std::string> names; ///< The internal name, a line each.
    std::string description;
    bool operator==(const FileInfo&) const = default;
};

/// As XT writes it: "games", "joseki", "problems" or "problem-games".
[[nodiscard]] std::string_view fileTypeText(FileType type);

[[nodiscard]] FileInfo fileInfoOf(const GameInfo& game);
/// Replaces the game's XT, XN and XD. What has its usual value is left out.
void setFileInfo(GameInfo& game, const FileInfo& info);

} // namespace kifolio
