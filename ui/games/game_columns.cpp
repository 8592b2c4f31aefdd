#include "ui/games/game_columns.h"

#include "core/variants/registry.h"
#include "ui/collection/display_text.h"

#include <QtGlobal>

namespace kifolio::ui {
namespace {

using db::Catalog;
using db::GameId;

/// Whether a move and its reply share a number in the game's variant.
bool numbersInPairs(const Catalog& catalog, GameId id)
{
    static std::map<std::string, bool, std::less<>> known;
    const std::string_view variant = catalog.names().text(catalog.namesOf(id).variant);
    if (const auto found = known.find(variant); found != known.end())
        return found->second;
    const Rules* rules = findRules(variant);
    const auto position = std::move(*(rules ? *rules : defaultRules()).startPosition());
    position->play(position->legalMoves().front());
    return known[std::string(variant)] = position->moveNumber().isReply;
}

template <db::NameId db::GameNames::*Name>
QString nameCell(const Catalog& catalog, GameId id)
{
    const std::string_view text = catalog.names().text(catalog.namesOf(id).*Name);
    return isPlaceholder(text) ? QString() : fromUtf8(text);
}

template <db::NameId db::GameNames::*Name>
QString playerCell(const Catalog& catalog, GameId id)
{
    const std::string_view text = catalog.playerName(catalog.namesOf(id).*Name);
    return text.empty() ? "?" : fromUtf8(text);
}

template <SortField Field>
QString numberCell(const Catalog& catalog, GameId id)
{
    const auto number = factSortKey(Field, catalog.facts(id));
    return number ? QString::number(*number) : QString();
}

QString eventCell(const Catalog& catalog, GameId id)
{
    const QString event = nameCell<&db::GameNames::event>(catalog, id);
    return event.isEmpty() ? nameCell<&db::GameNames::title>(catalog, id) : event;
}

QString placeCell(const Catalog& /*catalog*/, GameId id)
{
    return countText(db::numberOf(id) + 1);
}

QString resultCell(const Catalog& catalog, GameId id)
{
    // "B+2.5" says more than who won.
    if (const std::string_view tag = catalog.names().text(catalog.namesOf(id).result);
        tag.starts_with("B+") || tag.starts_with("W+"))
        return fromUtf8(tag).replace("Resign", "R").replace("Time", "T");
    const GameResult result = catalog.facts(id).result;
    if (!numbersInPairs(catalog, id))
        return result == GameResult::BlackWon   ? "B+"
               : result == GameResult::WhiteWon ? "W+"
               : result == GameResult::Draw     ? "="
                                                : "";
    return fromUtf8(resultText(result)).replace("1/2", "½").replace('-', "–");
}

template <Rank GameFacts::*Which>
QString rankCell(const Catalog& catalog, GameId id)
{
    return fromUtf8(rankText(catalog.facts(id).*Which));
}

QString komiCell(const Catalog& catalog, GameId id)
{
    return catalog.facts(id).komi ? fromUtf8(komiText(*catalog.facts(id).komi)) : QString();
}

QString dateCell(const Catalog& catalog, GameId id)
{
    return fromUtf8(dateText(catalog.facts(id).date));
}

QString ecoCell(const Catalog& catalog, GameId id)
{
    return fromUtf8(ecoText(catalog.facts(id).eco));
}

QString movesCell(const Catalog& catalog, GameId id)
{
    const GameFacts& facts = catalog.facts(id);
    return facts.hasLine ? QString::number(numbersInPairs(catalog, id) ? (facts.plies + 1) / 2 : facts.plies)
                         : QString();
}

constexpr Qt::AlignmentFlag left = Qt::AlignLeft;
constexpr Qt::AlignmentFlag right = Qt::AlignRight;

constexpr GameColumn allColumns[] = {
    {"number", "#", QT_TRANSLATE_NOOP("GameColumn", "Number"), SortField::Number, "8,888,888", 0, true, right,
     placeCell},
    {"white", QT_TRANSLATE_NOOP("GameColumn", "White"), nullptr, SortField::White, nullptr, 5, true, left,
     playerCell<&db::GameNames::white>},
    {"whiteelo", QT_TRANSLATE_NOOP("GameColumn", "Elo"), QT_TRANSLATE_NOOP("GameColumn", "White's Rating"),
     SortField::WhiteElo, "8888", 0, true, right, numberCell<SortField::WhiteElo>, &db::Overview::hasRatings},
    {"whiterank", QT_TRANSLATE_NOOP("GameColumn", "Rank"), QT_TRANSLATE_NOOP("GameColumn", "White's Rank"),
     SortField::WhiteRank, "30k", 0, true, right, rankCell<&GameFacts::whiteRank>, &db::Overview::hasRanks},
    {"black", QT_TRANSLATE_NOOP("GameColumn", "Black"), nullptr, SortField::Black, nullptr, 5, true, left,
     playerCell<&db::GameNames::black>},
    {"blackelo", "Elo", QT_TRANSLATE_NOOP("GameColumn", "Black's Rating"), SortField::BlackElo, "8888", 0, true, right,
     numberCell<SortField::BlackElo>, &db::Overview::hasRatings},
    {"blackrank", QT_TRANSLATE_NOOP("GameColumn", "Rank"), QT_TRANSLATE_NOOP("GameColumn", "Black's Rank"),
     SortField::BlackRank, "30k", 0, true, right, rankCell<&GameFacts::blackRank>, &db::Overview::hasRanks},
    {"result", QT_TRANSLATE_NOOP("GameColumn", "Result"), nullptr, SortField::Result, "W+88.5", 0, true,
     Qt::AlignHCenter, resultCell},
    {"komi", QT_TRANSLATE_NOOP("GameColumn", "Komi"), nullptr, SortField::Komi, "8.88", 0, true, right, komiCell,
     &db::Overview::hasKomi},
    {"moves", QT_TRANSLATE_NOOP("GameColumn", "Moves"), nullptr, SortField::Plies, "888", 0, true, right, movesCell},
    {"date", QT_TRANSLATE_NOOP("GameColumn", "Date"), nullptr, SortField::Date, "8888-88-88", 0, true, left, dateCell},
    {"event", QT_TRANSLATE_NOOP("GameColumn", "Event"), nullptr, SortField::Event, nullptr, 5, true, left, eventCell},
    {"site", QT_TRANSLATE_NOOP("GameColumn", "Site"), nullptr, SortField::Site, nullptr, 3, true, left,
     nameCell<&db::GameNames::site>},
    {"round", QT_TRANSLATE_NOOP("GameColumn", "Round"), nullptr, SortField::Round, "88.888", 0, false, left,
     nameCell<&db::GameNames::round>},
    {"eco", QT_TRANSLATE_NOOP("GameColumn", "ECO"), nullptr, SortField::Eco, "D88", 0, true, left, ecoCell,
     &db::Overview::hasEco},
    {"pieces", QT_TRANSLATE_NOOP("GameColumn", "Pieces"), QT_TRANSLATE_NOOP("GameColumn", "Pieces at the End"),
     SortField::Pieces, "888", 0, false, right, numberCell<SortField::Pieces>},
    {"variant", QT_TRANSLATE_NOOP("GameColumn", "Variant"), nullptr, SortField::Variant, "crazyhouse", 0, false, left,
     nameCell<&db::GameNames::variant>},
};

} // namespace

std::span<const GameColumn> gameColumns()
{
    return allColumns;
}

} // namespace kifolio::ui
