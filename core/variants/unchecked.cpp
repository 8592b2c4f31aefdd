#include "core/variants/unchecked.h"

#include "core/base/ascii.h"
#include "core/fairy/engine_setup.h"
#include "core/variants/catalog.h"
#include "core/variants/registry.h"

#include <fmt/ranges.h>

namespace kifolio {
namespace {

/// The id goes on with that of the checked game, or with an open board's "open:NAME:9x9", and "[]" if it has hands.
constexpr std::string_view uncheckedPrefix = "unchecked:";
constexpr std::string_view openPrefix = "open:";
constexpr BoardSize chessSize{8, 8};

/// Makes the rules once, and keeps them for the whole run.
template <typename Make>
Result<const Rules*> keptUnchecked(std::string_view baseId, Make make)
{
    static std::mutex mutex;
    static std::map<std::string, std::unique_ptr<fairy::FairyRules>, std::less<>> kept;
    const std::scoped_lock lock(mutex);
    if (const auto found = kept.find(baseId); found != kept.end())
        return found->second.get();
    // Each record of a file could name a game of its own.
    constexpr std::size_t mostKept = 1000;
    if (kept.size() == mostKept)
        return failure("one run of Kifolio can take in {} kinds of game with legality off, and no more", mostKept);
    Result<fairy::Variant> variant = make();
    if (!variant)
        return passOn(variant);
    variant->checksMoves = false;
    variant->id = variant->family = fmt::format("{}{}", uncheckedPrefix, baseId);
    return kept.emplace(baseId, std::make_unique<fairy::FairyRules>(std::move(*variant))).first->second.get();
}

/// The letters of chess are taken for its pieces, which is what tells apart the moves of most records.
/// Libraries store a piece as its place in this list.
std::string openDefinition(std::string_view name, BoardSize size, bool hasHands)
{
    std::string start = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";
    if (size != chessSize)
        start = fmt::format("{} w", fmt::join(std::vector<int>(size.ranks, size.files), "/"));
    std::string text =
        fmt::format("format = 1\nname = {}\nboard = {}x{}\nstart = {}\nhands = {}\nrepetitions = 0\n"
                    "piece P = pawn, fmWfceFifmnD, pawn, promotes N B R Q\npiece N = knight, N\n"
                    "piece B = bishop, B\npiece R = rook, R\npiece Q = queen, Q\n"
                    "piece K = king, K{}, royal\npiece * = hole, -, wall\n",
                    name, size.files, size.ranks, start, hasHands ? "drops" : "none", size == chessSize ? "isO2" : "");
    for (const auto& [before, after] : {std::pair{"", ""}, {"+", ""}, {"", "'"}, {"", "!"}}) {
        for (char letter = 'A'; letter <= 'Z'; ++letter) {
            const std::string whole = fmt::format("{}{}{}", before, letter, after);
            if (std::string_view("P N B R Q K").find(whole) == std::string_view::npos)
                text += fmt::format("piece {0} = piece {0}, -\n", whole);
        }
    }
    return text;
}

Result<const Rules*> openRules(std::string_view written, BoardSize size, bool hasHands)
{
    std::string name = lowered(written);
    std::erase_if(name, [](char c) { return !isLower(c) && !isDigit(c) && c != '-'; });
    name = name.empty() ? "fairy" : name;
    const std::string id = fmt::format("{}{}:{}x{}{}", openPrefix, name, size.files, size.ranks, hasHands ? "[]" : "");
    return keptUnchecked(id, [&]() -> Result<fairy::Variant> {
        const std::string text = openDefinition(name, size, hasHands);
        auto variant = fairy::readDefinition({{}, text}, [](std::string_view) { return std::nullopt; });
        if (!variant)
            return failure("a board is 52x52 at most");
        for (fairy::Kind& kind : variant->kinds) {
            kind.alias = kind.letter.size() == 1 ? kind.letter + '~' : "";
            if (kind.letter.starts_with('+'))
                kind.inHand = *variant->typeNamed(kind.letter.substr(1));
        }
        return variant;
    });
}

BoardSize sizeOfFenBoard(std::string_view board)
{
    constexpr int most = 255;
    const std::vector<std::string_view> ranks = split(board, '/');
    return {static_cast<std::uint8_t>(std::clamp(fairy::widthOfRank(ranks.front()), 1, most)),
            static_cast<std::uint8_t>(std::min<std::size_t>(ranks.size(), most))};
}

} // namespace

Result<const Rules*> uncheckedRules(const Rules& rules)
{
    if (isUnchecked(rules))
        return &rules;
    const Rules* base = rules.family() == defaultRules().family() ? findRules("betza-chess") : &rules;
    const fairy::Variant* defined = definitionOf(*base);
    if (!defined)
        return failure("{} cannot be played with legality off", rules.variant());
    return keptUnchecked(rules.id(), [&]() -> Result<fairy::Variant> {
        fairy::Variant variant = *defined;
        variant.name = rules.variant();
        return variant;
    });
}

Result<const Rules*> uncheckedRules(std::string_view variant, std::string_view fen)
{
    if (const Rules* known = findRules(variant)) {
        auto rules = uncheckedRules(*known);
        if (!rules || fen.empty() || (*rules)->parseSetup(fen))
            return rules;
    }
    const std::string_view board = fen.substr(0, fen.find_first_of("[ "));
    return openRules(variant, board.empty() ? chessSize : sizeOfFenBoard(board),
                     fen.find('[') != std::string_view::npos);
}

bool isUnchecked(const Rules& rules)
{
    const fairy::Variant* defined = definitionOf(rules);
    return defined && !defined->checksMoves;
}

const Rules* uncheckedRulesWithId(std::string_view id)
{
    if (id == "legality-off")
        return openRules({}, chessSize, false).value_or(nullptr);
    if (!id.starts_with(uncheckedPrefix))
        return nullptr;
    id.remove_prefix(uncheckedPrefix.size());
    if (const auto parts = split(id, ':'); id.starts_with(openPrefix) && parts.size() == 3) {
        const auto size = parseBoardSize(parts[2].substr(0, parts[2].find('[')));
        return size ? openRules(parts[1], *size, id.ends_with(']')).value_or(nullptr) : nullptr;
    }
    const Rules* base = id.starts_with(uncheckedPrefix) ? nullptr : findRules(id);
    return base ? uncheckedRules(*base).value_or(nullptr) : nullptr;
}

} // namespace kifolio
