#include "core/variants/new_game.h"

#include "core/fairy/amendment.h"
#include "core/fairy/fen.h"
#include "core/fairy/shuffle.h"
#include "core/variants/catalog.h"
#include "core/variants/registry.h"
#include "core/variants/unchecked.h"

#include <algorithm>

namespace kifolio {
namespace {

constexpr std::array lionTradeNames{"", "chu", "okazaki", "mighty", "strict"};

bool isChess(const Rules& rules)
{
    return rules.family() == defaultRules().family();
}

/// Chess's too; null for Go.
const fairy::Variant* dealingDefinitionOf(const Rules& rules)
{
    return definitionOf(isChess(rules) ? *findRules("betza-chess") : rules);
}

/// Each army keeps to its own edge and to the middle files. A full row of pawns stays full.
std::vector<PlacedPiece> menOnBoard(const fairy::Variant& variant, const Setup& start, BoardSize size)
{
    Setup moved;
    const int shift = (size.files - variant.size.files) / 2;
    for (const auto& [square, piece] : start.men) {
        const bool isLow = 2 * square.rank < variant.size.ranks;
        const int depth = isLow ? square.rank : variant.size.ranks - 1 - square.rank;
        const auto isInRow = [&](const PlacedPiece& man) {
            return man.square.rank == square.rank && man.piece == piece;
        };
        const bool fillsRow = std::ranges::count_if(start.men, isInRow) == variant.size.files;
        for (std::uint8_t file = 0; file < size.files && depth < size.ranks / 2; ++file) {
            if (fillsRow || file == square.file + shift)
                moved.place({{file, static_cast<std::uint8_t>(isLow ? depth : size.ranks - 1 - depth)}, piece});
        }
    }
    return moved.men;
}

std::string amendedStart(const fairy::Variant& variant, const GameChoice& choice)
{
    if (!choice.fen.empty() && choice.board != variant.size)
        return fairy::plainFen(choice.fen);
    const Setup usual = fairy::parseFen(variant, variant.start)->setup;
    fairy::Variant other = variant;
    other.size = choice.board;
    other.hands = choice.holdings == 0 ? fairy::Variant::Hands::None : variant.hands;
    const std::string fen = fairy::fenText(
        other, {choice.board == variant.size ? usual.men : menOnBoard(variant, usual, choice.board), usual.hands});
    return fen.substr(0, fen.find(' ')) + variant.start.substr(std::min(variant.start.find(' '), variant.start.size()));
}

Result<const Rules*> amendedRules(const GameChoice& choice)
{
    const GameChoice usual = usualChoice(*choice.rules);
    std::string changes;
    if (choice.board != usual.board)
        changes += fmt::format("; board = {}x{}", choice.board.files, choice.board.ranks);
    if (choice.holdings != usual.holdings)
        changes += fmt::format("; holdings = {}", choice.holdings);
    if (!changes.empty())
        changes += "; start = " + amendedStart(*dealingDefinitionOf(*choice.rules), choice);
    if (choice.lionTrade != usual.lionTrade)
        changes += "; lion trade = " + choice.lionTrade;
    if (changes.empty())
        return choice.rules;
    return variantCatalog().amend("like = " + (isChess(*choice.rules) ? "chess" : choice.rules->variant()) + changes);
}

Result<GameStart> dealtGame(const GameChoice& choice)
{
    const Result<const Rules*> amended = amendedRules(choice);
    if (!amended)
        return passOn(amended);
    const Rules* rules = *amended;
    const fairy::Variant& variant = *dealingDefinitionOf(*rules);
    const std::string& fen = !choice.fen.empty()                           ? choice.fen
                             : choice.shuffles && !variant.shuffle.empty() ? variant.shuffle
                                                                           : variant.start;
    const bool isMeta = &fen == &variant.shuffle;
    const auto deal =
        fairy::dealMetaFen(variant, choice.shuffles && !isMeta ? '<' + fen : fen, choice.number, choice.isFischer);
    if (!deal)
        return passOn(deal);
    const std::string text = fairy::fenText(variant, deal->setup);
    if (isChess(*rules))
        rules = detectRules(deal->isFischer ? "chess960" : rules->variant(), text);
    const auto parsed = rules->parseSetup(text);
    if (!parsed)
        return passOn(parsed);
    if (const Result<> possible = rules->checkPossible(parsed->setup);
        !possible && !choice.isUnchecked && !isUnchecked(*rules))
        return passOn(possible);
    return GameStart{rules, parsed->setup == rules->initialSetup() ? "" : rules->setupText(parsed->setup), deal->count};
}

} // namespace

GameChoice usualChoice(const Rules& rules)
{
    GameChoice choice{.rules = &rules, .board = rules.board().size, .isUnchecked = isUnchecked(rules)};
    choice.shuffles = choice.isFischer = rules.id() == "chess960";
    if (const fairy::Variant* variant = definitionOf(rules)) {
        choice.holdings = fairy::holdingsOf(*variant);
        choice.lionTrade = lionTradeNames.at(static_cast<std::size_t>(variant->lionTrade));
        choice.shuffles = !variant->shuffle.empty();
        choice.isFischer = choice.shuffles && fairy::dealMetaFen(*variant, variant->shuffle, 0)->isFischer;
    }
    return choice;
}

GameLatitude latitudeOf(const Rules& rules)
{
    constexpr BoardSize largest{52, 52};
    const fairy::Variant* variant = dealingDefinitionOf(rules);
    if (!variant)
        return {largest};
    const bool isPlain = variant->play == fairy::Variant::Play::Betza;
    const bool isAmendable = isPlain && rules.id() == rules.variant();
    const auto shuffled = isPlain ? fairy::dealMetaFen(*variant, '<' + variant->start, 0, true) : failure("no pieces");
    fairy::Variant holding = *variant;
    holding.hands = fairy::Variant::Hands::Drops;
    return {.largestBoard = isAmendable ? std::optional(largest) : std::nullopt,
            .mostHoldings = isAmendable && variant->checksToWin == 0 ? std::min(fairy::holdingsOf(holding), 255) : 0,
            .canShuffle = (shuffled && shuffled->count > 1) || !variant->shuffle.empty(),
            .canChooseFischer = shuffled && shuffled->isFischer && !usualChoice(rules).isFischer,
            .canBeUnchecked = !isUnchecked(rules),
            .takesFen = true};
}

Result<GameStart> startOf(const GameChoice& choice)
{
    if (choice.rules->hasShapes()) {
        const Rules* sized = rulesWithShapes(choice.board);
        return sized ? Result<GameStart>(GameStart{sized}) : failure("there is no such board");
    }
    Result<GameStart> game = dealtGame(choice);
    if (!choice.isUnchecked || (!game && choice.fen.empty()))
        return game;
    // With legality off, a FEN may have any board and any letters.
    const auto rules = game ? uncheckedRules(*game->rules) : uncheckedRules(choice.rules->variant(), choice.fen);
    const std::string start = game ? game->start : choice.fen;
    return rules.and_then([&](const Rules* unchecked) {
        return unchecked->startPosition(start).map([&](const auto&) {
            return GameStart{unchecked, start, game ? game->positions : 1};
        });
    });
}

bool isMetaFen(const Rules& rules, std::string_view text)
{
    return dealingDefinitionOf(rules) && text.substr(0, text.find(' ')).find_first_of("<?") != std::string_view::npos;
}

Result<GameStart> dealtFromMetaFen(const Rules& rules, std::string_view text, std::uint64_t number)
{
    GameChoice choice = usualChoice(rules);
    choice.shuffles = false;
    choice.number = number;
    choice.fen = text;
    return startOf(choice);
}

} // namespace kifolio
