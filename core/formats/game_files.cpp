#include "core/formats/game_files.h"

#include "core/base/ascii.h"

namespace kifolio {
namespace {

std::string innerEnding(const std::filesystem::path& file)
{
    return lowered((compressionByName(file) == Compression::None ? file : file.stem()).extension().string());
}

bool mayHoldGames(const std::filesystem::path& file)
{
    const std::string ending = innerEnding(file);
    return formatByName(file) || ending == ".zip" || ending == ".7z" || ending == ".tar" || ending == ".tgz";
}

} // namespace

Compression compressionByName(const std::filesystem::path& file)
{
    const std::string ending = lowered(file.extension().string());
    if (ending == ".gz")
        return Compression::Gzip;
    if (ending == ".bz2")
        return Compression::Bzip2;
    if (ending == ".xz")
        return Compression::Xz;
    return ending == ".zst" ? Compression::Zstd : Compression::None;
}

Compression compressionByContent(std::string_view head)
{
    if (head.starts_with("\x1F\x8B"))
        return Compression::Gzip;
    if (head.starts_with("BZh") && head.size() > 3 && isDigit(head[3]))
        return Compression::Bzip2;
    if (head.starts_with("\xFD\x37zXZ"))
        return Compression::Xz;
    // The second is the skippable frame that pzstd, and so every Lichess dump, starts with.
    const bool isZstd = head.starts_with("\x28\xB5\x2F\xFD") || head.starts_with("\x50\x2A\x4D\x18");
    return isZstd ? Compression::Zstd : Compression::None;
}

bool isArchive(std::string_view head)
{
    constexpr std::size_t tarMagicOffset = 257;
    const bool isTar = head.size() > tarMagicOffset && head.substr(tarMagicOffset).starts_with("ustar") &&
                       head[tarMagicOffset - 1] == '\0';
    return isTar || head.starts_with("PK\x03\x04") || head.starts_with("PK\x05\x06") || head.starts_with("7z\xBC\xAF");
}

std::optional<Format> formatByName(const std::filesystem::path& file)
{
    return innerEnding(file) == ".pgn" ? std::optional(Format::Pgn) : std::nullopt;
}

bool isMacMetadata(const std::filesystem::path& file)
{
    const std::string name = file.filename().string();
    return name.starts_with("._") || name == ".DS_Store" ||
           std::any_of(file.begin(), file.end(), [](const auto& part) { return part == "__MACOSX"; });
}

Result<std::vector<std::filesystem::path>> gameFilesIn(const std::filesystem::path& input)
{
    namespace fs = std::filesystem;
    std::error_code error;
    if (input == "-" || (!fs::is_directory(input, error) && !error))
        return std::vector{input};
    std::vector<fs::path> files;
    fs::path last = input;
    for (fs::recursive_directory_iterator entry(input, error), end; !error && entry != end; entry.increment(error)) {
        last = entry->path();
        if (std::error_code ignored; entry->is_regular_file(ignored) && mayHoldGames(last) && !isMacMetadata(last))
            files.push_back(last);
    }
    if (error)
        return failure("{}: {}", last.string(), error.message());
    std::ranges::sort(files);
    return files;
}

} // namespace kifolio
