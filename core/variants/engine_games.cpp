#include "core/variants/engine_games.h"

#include "core/base/ascii.h"
#include "core/fairy/engine_setup.h"
#include "core/fairy/variant_men.h"
#include "core/variants/catalog.h"
#include "core/variants/registry.h"

namespace kifolio {
namespace {

struct BuiltInGame {
    std::string_view name;
    std::string_view setup;
    std::string_view men;
};

/// Engines do not describe what XBoard knows by itself.
constexpr auto xboardsGames = std::to_array<BuiltInGame>({
    {"alien", "(PNBRQKpnbrqk) 8x8+0_alien rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w - - 0 1"},
    {"berolina", "(PNBRQKpnbrqk) 8x8+0_fairy rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1",
     "P:fmFfceWifmnA"},
    {"cylinder", "(PNBRQKpnbrqk) 8x8+0_fairy rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1",
     "P:fmWfceoFifmnD;N:oN;B:oB;R:oR;Q:oQ;K:oK"},
    {"gothic", "(PNBRQ..ACKpnbrq..ack) 10x8+0_capablanca "
               "rnbqckabnr/pppppppppp/10/10/10/10/PPPPPPPPPP/RNBQCKABNR w KQkq - 0 1"},
    {"grand",
     "(PNBRQ..ACKpnbrq..ack) 10x10+0_grand "
     "r8r/1nbqkcabn1/pppppppppp/10/10/10/10/PPPPPPPPPP/1NBQKCABN1/R8R w - - 0 1",
     "K:K"},
    {"janus", "(PNBRQ..JKpnbrq..jk) 10x8+0_fairy rjnbkqbnjr/pppppppppp/10/10/10/10/PPPPPPPPPP/RJNBKQBNJR w KQkq - 0 1",
     "K:KisO3"},
    {"knightmate", "(P.BRQ.....MKp.brq.....mk) 8x8+0_fairy rmbqkbmr/pppppppp/8/8/8/8/PPPPPPPP/RMBQKBMR w KQkq - 0 1",
     "K:NisO2"},
    {"losers", "(PNBRQKpnbrqk) 8x8+0_losers rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"},
    {"suicide", "(PNBRQKpnbrqk) 8x8+0_suicide rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w - - 0 1", "K:K"},
});

std::string wholeSetup(std::string_view setup)
{
    return fmt::format("{}{}", fairy::isWholeSetup(setup) ? "" : "() ", setup);
}

} // namespace

std::optional<std::string> nameAmong(std::span<const std::string> names, std::string_view name)
{
    auto found = std::ranges::find(names, name);
    if (found == names.end())
        found = std::ranges::find(names, fairy::nameKey(name), fairy::nameKey);
    return found == names.end() ? std::nullopt : std::optional(*found);
}

std::optional<std::string> nameAmong(std::span<const std::string> names, const Rules& rules)
{
    const std::string& own = rules.variant();
    std::vector<std::string> wanted{own};
    if (own == "chess")
        wanted = {"normal", "chess"};
    else if (own == "chess960")
        wanted = {"fischerandom", "chess960"};
    else if (own.ends_with("_chess") && isDigit(own.front()))
        wanted.push_back(own.substr(0, own.find('_')) + "_normal");
    else if (const fairy::Heading* heading = definitionOf(rules) ? variantCatalog().headingNamed(own) : nullptr)
        wanted.insert(wanted.end(), heading->aliases.begin(), heading->aliases.end());
    // Such a variant differs from the head of its family in its start alone.
    if (const fairy::Variant* variant = definitionOf(rules); variant && !variant->shuffle.empty())
        wanted.push_back(rules.family());
    for (const std::string& name : wanted) {
        if (auto found = nameAmong(names, name))
            return found;
    }
    return std::nullopt;
}

bool playsVariant(std::span<const std::string> names, std::string_view variant)
{
    const fairy::Heading* heading = variantCatalog().headingNamed(variant);
    return heading && std::ranges::any_of(names, [&](const std::string& name) {
               return variantCatalog().headingNamed(name) == heading;
           });
}

bool isStrangeVariant(std::string_view name)
{
    return !variantCatalog().headingNamed(name) && !findRules(name);
}

Result<const Rules*> spelledRules(std::string_view name, std::string_view men, std::string_view setup)
{
    if (setup.empty()) {
        const auto* known = std::ranges::find(xboardsGames, name, &BuiltInGame::name);
        if (known == xboardsGames.end())
            return failure("it sends no starting position");
        return spelledRules(name, known->men.empty() ? men : known->men, known->setup);
    }
    return variantCatalog().define(name, men, wholeSetup(setup));
}

bool isDefinedByEngine(const Rules& rules)
{
    return rules.id().starts_with(fairy::definedPrefix);
}

bool isEnginesOwnStart(const Rules& rules, const Setup& start, std::string_view setup)
{
    const Rules* named = isDefinedByEngine(rules) ? &rules : findRules(rules.variant());
    const fairy::Variant* variant = named ? definitionOf(*named) : nullptr;
    if (!named || named->variant() == "chess960" || (variant && !variant->shuffle.empty()))
        return false;
    const auto own =
        isDefinedByEngine(rules) && !setup.empty() ? boardOfSetupCommand(rules, setup) : named->initialSetup();
    const auto wanted = named->parseSetup(rules.setupText(start));
    return own && wanted && wanted->setup == *own;
}

Result<Setup> boardOfSetupCommand(const Rules& rules, std::string_view setup)
{
    return fairy::readEngineSetup(setup)
        .and_then([&](const fairy::EngineSetup& read) { return rules.parseSetup(read.fen); })
        .map([](const ExactPosition& position) { return position.setup; });
}

std::optional<Setup> boardAfterStrangeCastling(const Position& before, const Move& move)
{
    if (move.legs.size() != 1 || !move.legs.front().from)
        return std::nullopt;
    const Rules& rules = before.rules();
    const Square from = *move.legs.front().from;
    const Square to = move.legs.front().to;
    const auto king = before.setup().at(from);
    if (!king || !rules.kindOf(king->type).isRoyal || rules.initialSetup().at(from) != king || from.rank != to.rank ||
        std::abs(to.file - from.file) < 2 || std::ranges::count(before.legalMoves(), move) > 0)
        return std::nullopt;
    const auto after = before.clone();
    after->play(move);
    Setup board = after->setup();
    const int way = to.file > from.file ? 1 : -1;
    const Square beside{static_cast<std::uint8_t>(to.file - way), to.rank};
    for (int file = to.file + way; file >= 0 && file < rules.board().size.files; file += way) {
        const Square square{static_cast<std::uint8_t>(file), to.rank};
        if (const auto partner = board.at(square); partner && partner->side == move.side && !board.at(beside)) {
            board.place({square, std::nullopt});
            board.place({beside, partner});
            return board;
        }
    }
    return std::nullopt;
}

bool hasFischerCastling(const Rules& rules, const Setup& start)
{
    const fairy::Variant* variant = definitionOf(rules);
    if (!variant)
        return rules.variant() == "chess960";
    const Setup usual = rules.initialSetup();
    return std::ranges::any_of(start.men, [&](const PlacedPiece& man) {
        const auto hasRight = [&](Square square) { return start.at(square)->side == man.piece.side; };
        const bool castles =
            variant->kind(man.piece.type).gait.castlingStep > 0
                ? std::ranges::any_of(start.unmoved, hasRight)
                : rules.kindOf(man.piece.type).letter == "R" && std::ranges::binary_search(start.unmoved, man.square);
        return castles && usual.at(man.square) != man.piece;
    });
}

bool hasOkazakiRule(const Rules& rules)
{
    const fairy::Variant* variant = definitionOf(rules);
    return variant && variant->lionTrade == fairy::Variant::LionTrade::Okazaki;
}

} // namespace kifolio
