#include "core/formats/file_info.h"

#include "core/base/ascii.h"

namespace kifolio {
namespace {

constexpr std::array<std::string_view, 4> fileTypeNames{"games", "joseki", "problems", "problem-games"};

} // namespace

std::string_view fileTypeText(FileType type)
{
    return fileTypeNames.at(static_cast<std::size_t>(type));
}

FileInfo fileInfoOf(const GameInfo& game)
{
    FileInfo info{.description = std::string(game.tag("XD"))};
    if (const auto* type = std::ranges::find(fileTypeNames, trimmed(game.tag("XT"))); type != fileTypeNames.end())
        info.type = static_cast<FileType>(type - fileTypeNames.begin());
    for (const Tag& tag : game.tags) {
        if (tag.name == "XN")
            info.names.push_back(tag.value);
    }
    return info;
}

void setFileInfo(GameInfo& game, const FileInfo& info)
{
    std::erase_if(game.tags, [](const Tag& tag) { return tag.name == "XT" || tag.name == "XN" || tag.name == "XD"; });
    if (info.type != FileType::Games)
        game.tags.push_back({"XT", std::string(fileTypeText(info.type))});
    for (const std::string& name : info.names)
        game.tags.push_back({"XN", name});
    if (!info.description.empty())
        game.tags.push_back({"XD", info.description});
}

} // namespace kifolio
