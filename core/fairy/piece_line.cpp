#include "core/fairy/piece_line.h"

#include "core/base/ascii.h"

namespace kifolio::fairy {
namespace {

constexpr auto pieceFlags = std::to_array<std::pair<std::string_view, bool Kind::*>>({
    {"pawn", &Kind::isPawn},
    {"royal", &Kind::isRoyal},
    {"lion", &Kind::isLion},
    {"slight", &Kind::isSlight},
    {"wall", &Kind::isWall},
    {"last-chance", &Kind::hasLastChance},
    {"no-drop-mate", &Kind::mayNotMateByDrop},
    {"burns", &Kind::burns},
    {"anywhere", &Kind::goesAnywhere},
    {"contagious", &Kind::isContagious},
});

constexpr auto pieceRegions = std::to_array<std::pair<std::string_view, Region Kind::*>>(
    {{"within", &Kind::confines}, {"home", &Kind::home}, {"drops", &Kind::drops}});

constexpr auto pieceFlights = std::to_array<std::pair<std::string_view, Path::Flight>>(
    {{"vaults", Path::Flight::Vault}, {"tramples", Path::Flight::Trample}, {"hurdles", Path::Flight::Hurdle}});

template <typename Table>
auto entryIn(const Table& table, std::string_view word)
{
    const auto found = std::ranges::find(table, word, &Table::value_type::first);
    return found == table.end() ? std::nullopt : std::optional(found->second);
}

Result<> addFlights(Path::Flight flight, std::string_view moves, Kind& kind)
{
    auto gait = parseBetza(moves);
    if (!gait)
        return passOn(gait);
    for (Path& path : gait->paths) {
        const Stride& stride = path.strides.front();
        if (path.strides.size() > 1 || std::abs(stride.files) > 1 || std::abs(stride.ranks) > 1)
            return failure("only a plain slide can fly over pieces, and {} is none", moves);
        path.flight = flight;
        kind.gait.paths.push_back(std::move(path));
    }
    return {};
}

Result<> readTrait(const Variant& variant, std::string_view trait, Kind& kind)
{
    const std::string_view word = trait.substr(0, trait.find(' '));
    const std::string_view value = trimmed(trait.substr(word.size()));
    if (const auto flag = entryIn(pieceFlags, trait)) {
        kind.** flag = true;
        return {};
    }
    if (const auto region = entryIn(pieceRegions, word))
        return parseRegion(variant, value).map([&](Region cells) { kind.** region = std::move(cells); });
    if (const auto flight = entryIn(pieceFlights, word))
        return addFlights(*flight, value, kind);
    if (word == "beyond" && words(value).size() == 2) {
        return parseRegion(variant, words(value).front())
            .and_then([&](Region cells) {
                kind.beyond = std::move(cells);
                return parseBetza(words(value).back());
            })
            .map([&](Gait gait) { kind.gaitBeyond = std::move(gait); });
    }
    if (word == "promotes" && !value.empty()) {
        for (const std::string_view letter : words(value)) {
            const auto type = variant.typeNamed(letter);
            if (!type)
                return failure("there is no piece {} to promote to", letter);
            kind.promotions.push_back(*type);
        }
    } else if (word == "rank" && toNumber(value)) {
        kind.rank = *toNumber(value);
    } else if (word == "glyph" && !value.empty()) {
        kind.glyphs = {std::string(words(value).front()), std::string(words(value).back())};
    } else if (word == "also" && isPieceLetter(value)) {
        kind.alias = value;
    } else {
        return failure("\"{}\" is not a trait of a piece", trait);
    }
    return {};
}

/// Each length of each leg is tried for every move, and the legs' lengths multiply.
Result<> checkRoutes(const Variant& variant, const Kind& kind)
{
    constexpr std::uint64_t mostRoutes = 50'000;
    const int longestSlide = std::max({variant.size.files - 1, variant.size.ranks - 1, 1});
    std::uint64_t routes = 0;
    for (const Gait* gait : {&kind.gait, &kind.gaitBeyond}) {
        for (const Path& path : gait->paths) {
            std::uint64_t lengths = 1;
            for (const Stride& stride : path.strides)
                lengths *= std::min<int>(stride.range, longestSlide);
            routes += lengths;
        }
    }
    if (routes > mostRoutes)
        return failure("a piece has at most {} routes, and the {} has {} on this board", mostRoutes, kind.name, routes);
    return {};
}

} // namespace

bool isPieceLetter(std::string_view text)
{
    if (text == "*")
        return true;
    text.remove_prefix(text.starts_with('+') ? 1 : 0);
    text.remove_suffix(text.ends_with('\'') || text.ends_with('!') || text.ends_with('~') ? 1 : 0);
    return !text.empty() && std::ranges::all_of(text, isUpper);
}

Result<Region> parseRegion(const Variant& variant, std::string_view text)
{
    Region region(variant.cellCount());
    if (text.empty())
        return failure("squares are missing, such as d1-f3");
    for (const std::string_view part : words(text)) {
        const std::vector<std::string_view> corners = split(part, '-');
        const auto first = variant.cellNamed(corners.front());
        const auto last = variant.cellNamed(corners.back());
        if (!first || !last || corners.size() > 2)
            return failure("{} is not a square or a rectangle of this board", part);
        const Square a = variant.squareOf(*first);
        const Square b = variant.squareOf(*last);
        for (int file = std::min(a.file, b.file); file <= std::max(a.file, b.file); ++file) {
            for (int rank = std::min(a.rank, b.rank); rank <= std::max(a.rank, b.rank); ++rank)
                region[variant.cellAt(file, rank)] = true;
        }
    }
    return region;
}

Result<> readPieceLine(const Variant& variant, std::string_view text, Kind& kind)
{
    const std::vector<std::string_view> parts = split(text, ',');
    if (parts.size() < 2 || trimmed(parts[0]).empty())
        return failure("a piece needs a name and its moves, as in \"piece N = knight, N\"");
    kind.name = trimmed(parts[0]);
    kind.moves = trimmed(parts[1]) == "-" ? "" : trimmed(parts[1]);
    auto gait = parseBetza(kind.moves);
    if (!gait)
        return passOn(gait);
    kind.gait = std::move(*gait);
    for (std::size_t index = 2; index < parts.size(); ++index) {
        if (const auto read = readTrait(variant, trimmed(parts[index]), kind); !read)
            return passOn(read);
    }
    return checkRoutes(variant, kind);
}

} // namespace kifolio::fairy
