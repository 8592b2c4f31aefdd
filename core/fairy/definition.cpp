#include "core/fairy/definition.h"

#include "core/base/ascii.h"
#include "core/fairy/fen.h"
#include "core/fairy/other_games.h"
#include "core/fairy/piece_line.h"
#include "core/fairy/shuffle.h"
#include "core/fairy/walk.h"

#include <fmt/format.h>

namespace kifolio::fairy {
namespace {

constexpr std::string_view piecePrefix = "piece ";

struct Setting {
    std::string_view path;
    int line = 0;
    std::string_view key;
    std::optional<std::string_view> value; ///< Nothing if the line has no "=".

    [[nodiscard]] bool isPiece() const { return key.starts_with(piecePrefix); }
    [[nodiscard]] tl::unexpected<Error> fault(std::string_view cause) const
    {
        return failure("{}:{}: {}", path, line, cause);
    }
};

/// Calls visit(setting) for each line that says something, until it returns false.
template <typename Visit>
void forEachSetting(DefinitionFile file, Visit visit)
{
    std::string_view rest = file.text.substr(file.text.starts_with("\xEF\xBB\xBF") ? 3 : 0);
    for (int number = 1; !rest.empty(); ++number) {
        std::string_view line = rest.substr(0, rest.find('\n'));
        rest.remove_prefix(std::min(line.size() + 1, rest.size()));
        line = trimmed(line.substr(0, line.find('#')));
        const std::size_t sign = line.find('=');
        Setting setting{file.path, number, trimmed(line.substr(0, sign))};
        if (sign != std::string_view::npos)
            setting.value = trimmed(line.substr(sign + 1));
        if (!line.empty() && !visit(setting))
            return;
    }
}

/// The file's settings, after those of the files that it is like. A later one takes the place of an earlier one.
Result<> gatherSettings(DefinitionFile file, const FindDefinition& find, int depth, std::vector<Setting>& settings)
{
    constexpr int deepest = 8;
    std::vector<Setting> own;
    forEachSetting(file, [&](const Setting& setting) {
        own.push_back(setting);
        return true;
    });
    if (own.empty() || own.front().key != "format")
        return failure("{}:{}: a definition begins with \"format = 1\"", file.path, own.empty() ? 1 : own[0].line);
    if (own.front().value != "1")
        return own.front().fault("this version of Kifolio reads format 1 only");

    if (const auto like = std::ranges::find(own, "like", &Setting::key); like != own.end() && like->value) {
        const auto parent = find(*like->value);
        if (!parent || depth == deepest)
            return like->fault(parent ? "the variants are like each other in a circle" : "there is no such variant");
        if (const auto gathered = gatherSettings(*parent, find, depth + 1, settings); !gathered)
            return passOn(gathered);
        std::erase_if(settings, [](const Setting& s) { return s.key == "name" || s.key == "family"; });
    }
    for (const Setting& setting : own) {
        if (!setting.value)
            return setting.fault("a line is a key, \"=\" and a value");
        if (std::ranges::find(own, setting.key, &Setting::key)->line != setting.line)
            return setting.fault(fmt::format("\"{}\" is given twice", setting.key));
        const auto earlier = std::ranges::find(settings, setting.key, &Setting::key);
        (earlier == settings.end() ? settings.emplace_back() : *earlier) = setting;
    }
    return {};
}

/// The choices are in the order of the enumeration.
template <typename Enum>
Result<> choose(Enum& chosen, std::string_view value, std::initializer_list<std::string_view> choices)
{
    const auto found = std::ranges::find(choices, value);
    if (found == choices.end())
        return failure("\"{}\" is not one of {}", value, fmt::join(choices, ", "));
    chosen = static_cast<Enum>(found - choices.begin());
    return {};
}

Result<> readCount(int& count, std::string_view value)
{
    const auto number = toNumber<std::uint8_t>(value);
    if (!number)
        return failure("\"{}\" is not a number from 0 to 255", value);
    count = *number;
    return {};
}

Result<> readSpecialRules(Variant& variant, std::string_view value)
{
    constexpr auto flags = std::to_array<std::pair<std::string_view, bool Variant::*>>({
        {"must-capture", &Variant::mustCapture},
        {"explosions", &Variant::explodes},
        {"no-checks", &Variant::forbidsChecks},
        {"last-reply", &Variant::givesLastReply},
        {"kings-may-not-face", &Variant::kingsMayNotFace},
        {"bare-king-loses", &Variant::bareKingLoses},
        {"perpetual-check-loses", &Variant::perpetualCheckLoses},
        {"perpetual-chase-loses", &Variant::perpetualChaseLoses},
        {"counting", &Variant::countsHonour},
        {"impasse", &Variant::hasImpasse},
        {"chinese-notation", &Variant::readsChinese},
    });
    for (const std::string_view word : words(value)) {
        const auto found = std::ranges::find(flags, word, &decltype(flags)::value_type::first);
        if (found == flags.end())
            return failure("there is no rule \"{}\"", word);
        variant.*found->second = true;
    }
    return {};
}

Result<> readSetting(Variant& variant, std::string_view key, std::string_view value)
{
    if (key == "play")
        return choose(variant.play, value, {"betza", "checkers", "draughts", "reversi", "amazons", "ultima"});
    if (key == "look")
        return choose(variant.look, value, {"chess", "shogi", "xiangqi", "discs"});
    if (key == "promotion")
        return choose(variant.promotion, value, {"forced", "in-zone", "on-entry", "on-capture", "may-on-capture"});
    if (key == "hands")
        return choose(variant.hands, value, {"none", "drops", "gating"});
    if (key == "royalty")
        return choose(variant.royalty, value, {"checkmate", "capture"});
    if (key == "lion trade")
        return choose(variant.lionTrade, value, {"free", "chu", "okazaki", "mighty", "strict"});
    if (key == "stalemate")
        return choose(variant.stalemate, value, {"draw", "loss", "win"});
    if (key == "legality")
        return choose(variant.checksMoves, value, {"off", "on"});
    if (key == "zone")
        return readCount(variant.zone, value);
    if (key == "checks")
        return readCount(variant.checksToWin, value);
    if (key == "repetitions")
        return readCount(variant.repetitions, value);
    if (key == "move limit")
        return readCount(variant.moveLimit, value);
    if (key == "rules")
        return readSpecialRules(variant, value);
    if (key == "goal")
        return parseRegion(variant, value).map([&](Region goal) { variant.goal = std::move(goal); });
    if (key == "name" &&
        (value.empty() || !std::ranges::all_of(value, [](char c) { return isLower(c) || isDigit(c) || c == '-'; })))
        return failure("a name has small letters, digits and hyphens only");

    constexpr auto others = std::to_array<std::string_view>({"format", "like", "title", "group", "aliases", "board"});
    if (key == "name")
        variant.id = variant.name = value;
    else if (key == "family")
        variant.family = value;
    else if (key == "start")
        variant.start = value;
    else if (key == "shuffle")
        variant.shuffle = value;
    else if (std::ranges::count(others, key) == 0)
        return failure("there is no key \"{}\"", key);
    return {};
}

Result<> readPieces(Variant& variant, std::span<const Setting> settings)
{
    constexpr std::size_t mostKinds = 2000;
    for (const Setting& setting : settings) {
        const std::string_view letter = setting.isPiece() ? setting.key.substr(piecePrefix.size()) : "";
        if (setting.isPiece() && !isPieceLetter(letter))
            return setting.fault(fmt::format("\"{}\" cannot be a piece's letter", letter));
        if (variant.kinds.size() == mostKinds)
            return setting.fault("there are too many pieces");
        if (setting.isPiece())
            variant.kinds.push_back({.letter = std::string(letter)});
        variant.hasLongLetters |= std::ranges::count_if(letter, isUpper) > 1;
    }
    std::size_t index = 0;
    for (const Setting& setting : settings) {
        if (!setting.isPiece())
            continue;
        Kind& kind = variant.kinds[index];
        kind.inHand = static_cast<PieceType>(index++);
        if (const auto read = readPieceLine(variant, *setting.value, kind); !read)
            return setting.fault(read.error().message);
        surveyGait(variant, kind);
    }
    for (const Kind& kind : variant.kinds) {
        for (const PieceType type : kind.promotions) {
            Kind& promoted = variant.kinds[static_cast<std::size_t>(type)];
            if (promoted.letter.starts_with('+') || promoted.letter.ends_with('~'))
                promoted.inHand = kind.inHand;
        }
    }
    if (variant.checksToWin > 0)
        variant.kinds.push_back({.letter = "+", .name = "check"});
    return {};
}

/// Works out what the usual start tells: who begins, where castling ends, and where initial moves are made.
Result<> surveyStart(Variant& variant)
{
    const auto start = parseFen(variant, variant.start);
    if (!start)
        return passOn(start);
    variant.firstSide = start->setup.turn;
    std::vector<bool> hasOwnHome;
    hasOwnHome.reserve(variant.kinds.size());
    for (const Kind& kind : variant.kinds)
        hasOwnHome.push_back(!kind.home.empty());
    for (const auto& [square, piece] : start->setup.men) {
        const auto type = static_cast<std::size_t>(piece.type);
        Kind& kind = variant.kinds[type];
        if (!hasOwnHome[type]) {
            kind.home.resize(variant.cellCount());
            kind.home[variant.cellAt(square.file, variant.rankFor(piece.side, variant.cellOf(square)))] = true;
        }
        if (const int step = kind.gait.castlingStep; step > 0) {
            if (!variant.contains(square.file - step, 0) || !variant.contains(square.file + step, 0))
                return failure("the {} would castle off the board", kind.name);
            variant.castlerHomes[static_cast<std::size_t>(piece.side)] = square;
        }
        variant.hasRights |= kind.gait.castlingStep > 0 || std::ranges::any_of(kind.gait.paths, &Path::isInitial);
    }
    return checkSetup(variant, start->setup);
}

} // namespace

Heading headingOf(std::string_view text)
{
    Heading heading;
    forEachSetting({{}, text}, [&](const Setting& setting) {
        const std::string_view value = setting.value.value_or("");
        if (setting.key == "name")
            heading.name = value;
        else if (setting.key == "title")
            heading.title = value;
        else if (setting.key == "group")
            heading.group = value;
        else if (setting.key == "aliases")
            std::ranges::for_each(words(value), [&](std::string_view alias) { heading.aliases.emplace_back(alias); });
        return !setting.isPiece();
    });
    if (heading.group.empty())
        heading.group = "My variants";
    if (heading.title.empty())
        heading.title = heading.name;
    return heading;
}

Result<Variant> readDefinition(DefinitionFile file, const FindDefinition& find)
{
    std::vector<Setting> settings;
    if (const auto gathered = gatherSettings(file, find, 0, settings); !gathered)
        return passOn(gathered);
    const auto settingOf = [&](std::string_view key) { return std::ranges::find(settings, key, &Setting::key); };
    for (const std::string_view key : {"name", "board", "start"}) {
        if (settingOf(key) == settings.end())
            return failure("{}:1: the definition has no \"{}\"", file.path, key);
    }

    constexpr int longestSide = 52;
    Variant variant;
    const auto size = parseBoardSize(*settingOf("board")->value);
    if (!size || size->files > longestSide || size->ranks > longestSide)
        return settingOf("board")->fault("a board is files by ranks, such as 10x8, and 52x52 at most");
    variant.size = *size;
    for (const Setting& setting : settings) {
        if (const auto read = setting.isPiece() ? Result<>() : readSetting(variant, setting.key, *setting.value); !read)
            return setting.fault(read.error().message);
    }
    if (variant.checksToWin > 0 && variant.hands != Variant::Hands::None)
        return settingOf("checks")->fault("checks cannot be counted in a game with hands");
    if (variant.family.empty())
        variant.family = variant.name;
    if (const auto read = readPieces(variant, settings); !read)
        return passOn(read);

    const std::string_view letters = lettersOf(variant.play);
    const auto isNamed = [](char letter, const Kind& kind) { return kind.letter == std::string(1, letter); };
    if (!letters.empty() && !std::ranges::equal(letters, variant.kinds, isNamed))
        return settingOf("play")->fault(fmt::format("this play needs the pieces {}, in that order", letters));
    if (variant.isDraughts() && (size->files % 2 != 0 || size->ranks % 2 != 0))
        return settingOf("board")->fault("a board for draughts has even sides");
    if (const auto surveyed = surveyStart(variant); !surveyed)
        return settingOf("start")->fault(surveyed.error().message);
    if (const auto dealt = variant.shuffle.empty() ? Result<Deal>() : dealMetaFen(variant, variant.shuffle, 0); !dealt)
        return settingOf("shuffle")->fault(dealt.error().message);
    return variant;
}

} // namespace kifolio::fairy
