#include "core/formats/game_files.h"

#include "core/base/ascii.h"
#include "core/formats/puzzle_table.h"
#include "core/formats/sgf_scanner.h"
#include "core/text/lines.h"

namespace kifolio {
namespace {

std::string innerEnding(const std::filesystem::path& file)
{
    return lowered((compressionByName(file) == Compression::None ? file : file.stem()).extension().string());
}

bool mayHoldGames(const std::filesystem::path& file)
{
    const std::string ending = innerEnding(file);
    // Of all the tables that a folder may hold, only those with this word in their names are looked into.
    const bool isTable = ending == ".csv" && lowered(file.filename().string()).find("puzzle") != std::string::npos;
    return formatByName(file) || isTable || isXgfName(file) || ending == ".zip" || ending == ".7z" ||
           ending == ".tar" || ending == ".tgz";
}

/// PGN has "(;" too, where a variation begins with a comment; but then moves or a brace stand before it.
bool opensSgfGame(std::string_view text)
{
    const std::size_t start = sgf::findGame(text);
    if (start == 0 || start == std::string_view::npos)
        return start == 0;
    const std::string_view before = text.substr(0, start);
    const std::string_view root = text.substr(start, 100);
    return root.find("GM[") != root.npos || root.find("FF[") != root.npos ||
           (before.find("1.") == before.npos && before.find_first_of("{\"") == before.npos);
}

/// Takes a number off the front, and gives it without its leading zeros.
std::string_view takeNumber(std::string_view& text)
{
    const std::string_view digits(text.begin(), std::ranges::find_if_not(text, isDigit));
    text.remove_prefix(digits.size());
    return digits.substr(std::min(digits.find_first_not_of('0'), digits.size()));
}

/// Folder by folder and byte by byte, but numbers by their value: "9.sgf" comes before "10.sgf".
bool comesEarlier(const std::filesystem::path& one, const std::filesystem::path& other)
{
    const auto rank = [](char c) { return c == '/' ? 0 : static_cast<unsigned char>(c); };
    std::string_view ours = one.native();
    std::string_view theirs = other.native();
    while (!ours.empty() && !theirs.empty()) {
        if (isDigit(ours.front()) && isDigit(theirs.front())) {
            const std::string_view our = takeNumber(ours);
            if (const std::string_view their = takeNumber(theirs); our != their)
                return std::pair(our.size(), our) < std::pair(their.size(), their);
        } else if (ours.front() != theirs.front()) {
            return rank(ours.front()) < rank(theirs.front());
        } else {
            ours.remove_prefix(1);
            theirs.remove_prefix(1);
        }
    }
    return ours.size() != theirs.size() ? ours.empty() : one.native() < other.native();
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
    constexpr std::pair<std::string_view, Format> endings[] = {
        {".pgn", Format::Pgn},   {".pdn", Format::Pgn}, {".sgf", Format::Sgf}, {".sgfs", Format::Sgf},
        {".kxgf", Format::Kxgf}, {".gib", Format::Gib}, {".ngf", Format::Ngf}, {".ugf", Format::Ugf},
        {".ugi", Format::Ugf},   {".epd", Format::Epd}};
    const auto* found = std::ranges::find(endings, innerEnding(file), [](const auto& known) { return known.first; });
    return found == std::end(endings) ? std::nullopt : std::optional(found->second);
}

std::optional<Format> formatByContent(std::string_view head)
{
    head = trimmed(head.substr(head.starts_with("\uFEFF") ? 3 : 0));
    if (head.starts_with("\\HS"))
        return Format::Gib;
    if (pgn::isPuzzleTable(head))
        return Format::PuzzleCsv;
    if (trimmed(firstLine(head)) == "[Header]" && head.find("\nVer=") != std::string_view::npos)
        return Format::Ugf;
    const std::string_view beforeTags = head.substr(0, std::min(head.find("[Event \""), head.find("[White \"")));
    if (opensSgfGame(beforeTags))
        return Format::Sgf;
    if (beforeTags.size() < head.size())
        return Format::Pgn;
    return head.find("\nPMAB") != std::string_view::npos ? std::optional(Format::Ngf) : std::nullopt;
}

bool isXgfName(const std::filesystem::path& file)
{
    return innerEnding(file) == ".xgf";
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
    std::ranges::sort(files, comesEarlier);
    return files;
}

} // namespace kifolio
