#include "ui/games/game_columns.h"

#include "ui/collection/display_text.h"

#include <QtGlobal>

namespace kifolio::ui {
namespace {

using db::Catalog;
using db::GameId;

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

QString placeCell(const Catalog& /*catalog*/, GameId id)
{
    return countText(db::numberOf(id) + 1);
}

QString resultCell(const Catalog& catalog, GameId id)
{
    const GameResult result = catalog.facts(id).result;
    return fromUtf8(resultText(result)).replace("1/2", "½").replace('-', "–");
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
    return facts.hasLine ? QString::number((facts.plies + 1) / 2) : QString();
}

constexpr Qt::AlignmentFlag left = Qt::AlignLeft;
constexpr Qt::AlignmentFlag right = Qt::AlignRight;

constexpr GameColumn allColumns[] = {
    {"number", "#", QT_TRANSLATE_NOOP("GameColumn", "Number"), SortField::Number, "8,888,888", 0, true, right,
     placeCell},
    {"white", QT_TRANSLATE_NOOP("GameColumn", "White"), nullptr, SortField::White, nullptr, 5, true, left,
     playerCell<&db::GameNames::white>},
    {"whiteelo", QT_TRANSLATE_NOOP("GameColumn", "Elo"), QT_TRANSLATE_NOOP("GameColumn", "White's Rating"),
     SortField::WhiteElo, "8888", 0, true, right, numberCell<SortField::WhiteElo>},
    {"black", QT_TRANSLATE_NOOP("GameColumn", "Black"), nullptr, SortField::Black, nullptr, 5, true, left,
     playerCell<&db::GameNames::black>},
    {"blackelo", "Elo", QT_TRANSLATE_NOOP("GameColumn", "Black's Rating"), SortField::BlackElo, "8888", 0, true, right,
     numberCell<SortField::BlackElo>},
    {"result", QT_TRANSLATE_NOOP("GameColumn", "Result"), nullptr, SortField::Result, "½–½", 0, true, Qt::AlignHCenter,
     resultCell},
    {"moves", QT_TRANSLATE_NOOP("GameColumn", "Moves"), nullptr, SortField::Plies, "888", 0, true, right, movesCell},
    {"date", QT_TRANSLATE_NOOP("GameColumn", "Date"), nullptr, SortField::Date, "8888-88-88", 0, true, left, dateCell},
    {"event", QT_TRANSLATE_NOOP("GameColumn", "Event"), nullptr, SortField::Event, nullptr, 5, true, left,
     nameCell<&db::GameNames::event>},
    {"site", QT_TRANSLATE_NOOP("GameColumn", "Site"), nullptr, SortField::Site, nullptr, 3, true, left,
     nameCell<&db::GameNames::site>},
    {"round", QT_TRANSLATE_NOOP("GameColumn", "Round"), nullptr, SortField::Round, "88.888", 0, false, left,
     nameCell<&db::GameNames::round>},
    {"eco", QT_TRANSLATE_NOOP("GameColumn", "ECO"), nullptr, SortField::Eco, "D88", 0, true, left, ecoCell},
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
