#include "db/listing.h"

#include <unordered_map>

namespace kifolio::db {
namespace {

constexpr std::uint32_t unknownRank = UINT32_MAX;

NameId GameNames::*columnOf(SortField field)
{
    switch (field) {
    case SortField::White: return &GameNames::white;
    case SortField::Black: return &GameNames::black;
    case SortField::Event: return &GameNames::event;
    case SortField::Site: return &GameNames::site;
    case SortField::Round: return &GameNames::round;
    default: return &GameNames::variant;
    }
}

std::size_t slotOf(NameId id, const NameTable& names)
{
    return static_cast<std::size_t>(id) < names.size() ? static_cast<std::size_t>(id) : 0;
}

/// By name: its place among the names that these games have in the field. Equal names share a place.
std::vector<std::uint32_t> rankNames(const Catalog& catalog, std::span<const GameId> games, SortField field)
{
    const auto column = columnOf(field);
    std::vector<bool> isUsed(catalog.names().size());
    for (const GameId id : games)
        isUsed[slotOf(catalog.namesOf(id).*column, catalog.names())] = true;
    std::vector<std::pair<std::string, std::uint32_t>> keys;
    const bool isPlayer = field == SortField::White || field == SortField::Black;
    for (std::uint32_t id = 0; id < isUsed.size(); ++id) {
        if (!isUsed[id])
            continue;
        if (auto key = textSortKey(field, isPlayer ? catalog.playerName(NameId{id}) : catalog.names().text(NameId{id})))
            keys.emplace_back(std::move(*key), id);
    }
    std::ranges::sort(keys);
    std::vector<std::uint32_t> ranks(isUsed.size(), unknownRank);
    for (std::uint32_t i = 0, rank = 0; i < keys.size(); ++i) {
        rank = i > 0 && keys[i].first == keys[i - 1].first ? rank : i;
        ranks[keys[i].second] = rank;
    }
    return ranks;
}

} // namespace

std::vector<GameId> sorted(const Selection& selection, SortOrder order)
{
    const Catalog& catalog = *selection.catalog;
    std::vector<GameId> games = selection.games.ids();
    if (order.field == SortField::Number) {
        if (order.descending)
            std::ranges::reverse(games);
        return games;
    }
    const bool byText = sortsByText(order.field);
    const std::vector<std::uint32_t> ranks =
        byText ? rankNames(catalog, games, order.field) : std::vector<std::uint32_t>{};
    std::vector<std::uint64_t> keys(games.size());
    std::ranges::transform(games, keys.begin(), [&](GameId id) {
        const std::uint32_t rank = byText ? ranks[slotOf(catalog.namesOf(id).*columnOf(order.field), catalog.names())]
                                          : factSortKey(order.field, catalog.facts(id)).value_or(unknownRank);
        return std::uint64_t{order.descending && rank != unknownRank ? unknownRank - 1 - rank : rank} << 32 |
               numberOf(id);
    });
    std::ranges::sort(keys);
    std::ranges::transform(keys, games.begin(),
                           [](std::uint64_t key) { return GameId{static_cast<std::uint32_t>(key)}; });
    return games;
}

std::vector<Stretch> stretchesOf(std::span<const GameId> wanted, std::span<const GameId> list, std::size_t most)
{
    const GameSet games(wanted);
    const auto isWanted = [&](GameId id) { return games.contains(id); };
    std::vector<Stretch> stretches;
    std::size_t left = wanted.size();
    for (auto end = list.begin(); left > 0 && stretches.size() <= most;) {
        const auto first = std::find_if(end, list.end(), isWanted);
        if (first == list.end())
            break;
        end = std::find_if_not(first, list.end(), isWanted);
        stretches.push_back(
            {static_cast<std::size_t>(first - list.begin()), static_cast<std::size_t>(end - list.begin())});
        left -= static_cast<std::size_t>(end - first);
    }
    return stretches.size() <= most ? stretches : std::vector<Stretch>{};
}

Overview overviewOf(const Catalog& catalog)
{
    constexpr int sampleSize = 1000;
    Overview overview{catalog.summary()};
    std::map<std::tuple<NameId, int, int>, int> kinds;
    int sampled = 0;
    int most = 0;
    for (GameId id{}; numberOf(id) < catalog.unindexed().end && sampled < sampleSize; id = GameId{numberOf(id) + 1}) {
        if (!catalog.games().contains(id) || !catalog.facts(id).hasLine)
            continue;
        ++sampled;
        const BoardSize board = catalog.facts(id).board;
        if (++kinds[{catalog.namesOf(id).variant, board.files, board.ranks}] > most) {
            ++most;
            overview.typicalGame = id;
        }
    }
    return overview;
}

std::vector<NameCount> countNames(const Catalog& catalog, QueryField::Values kind)
{
    const NameTable& names = catalog.names();
    std::vector<std::uint32_t> uses(names.size());
    for (const GameId id : catalog.games().ids()) {
        const GameNames& game = catalog.namesOf(id);
        if (kind == QueryField::Values::Players) {
            ++uses[slotOf(game.white, names)];
            ++uses[slotOf(game.black, names)];
        } else {
            ++uses[slotOf(kind == QueryField::Values::Events ? game.event : game.site, names)];
        }
    }
    std::vector<NameCount> counts;
    std::unordered_map<std::string_view, std::size_t> places;
    for (std::uint32_t id = 0; id < uses.size(); ++id) {
        const std::string_view text = names.text(NameId{id});
        if (uses[id] == 0 || isPlaceholder(text))
            continue;
        const auto [place, isNew] = places.try_emplace(text, counts.size());
        if (isNew)
            counts.push_back({std::string(text), std::string(names.foldedText(NameId{id}))});
        counts[place->second].games += uses[id];
    }
    std::ranges::stable_sort(counts, std::greater{}, &NameCount::games);
    return counts;
}

} // namespace kifolio::db
