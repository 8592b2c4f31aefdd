#include "db/search.h"

#include "core/query/evaluate.h"
#include "core/text/fold.h"
#include "db/duplicate_scan.h"
#include "db/position_lookup.h"
#include "db/position_tally.h"

#include <set>

namespace kifolio::db {
namespace {

using TextField = TextTerm::Field;

bool readsRows(const TextTerm& term)
{
    return term.field == TextField::Comment || term.field == TextField::Tag;
}

/// Terms that must read many games go last, when the others have ruled most of them out.
int costOf(const Query& query)
{
    if (const auto* combination = std::get_if<Combination>(&query.node)) {
        int cost = 0;
        for (const Query& part : combination->parts)
            cost = std::max(cost, costOf(part));
        return cost;
    }
    if (const auto* term = std::get_if<PositionTerm>(&query.node))
        return term->inVariations || !isIndexed(*term->searches.front()) ? 2 : 1;
    const auto* text = std::get_if<TextTerm>(&query.node);
    return text && readsRows(*text) ? 3 : 0;
}

/// For each name, whether it passes a test.
class NameMarks {
public:
    template <typename Test>
    NameMarks(const NameTable& names, Test test) : marks_(names.size() + 1)
    {
        for (std::uint32_t id = 0; id < names.size(); ++id)
            marks_[id] = test(NameId{id}) ? 1 : 0;
    }

    unsigned operator[](NameId id) const { return marks_[std::min(static_cast<std::size_t>(id), marks_.size() - 1)]; }

private:
    std::vector<std::uint8_t> marks_;
};

constexpr std::size_t factFields = static_cast<std::size_t>(FactTerm::Field::Damaged) + 1;

/// With the field as a constant, the test of a game is a few instructions without a branch.
template <FactTerm::Field Field>
[[gnu::flatten]] GameSet gamesAcceptedBy(const FactTerm& asked, const GameSet& within, const Catalog& catalog)
{
    const FactTerm term{Field, asked.low, asked.high};
    return within.whereWords([&](GameId first) {
        const GameFacts* facts = &catalog.facts(first);
        std::uint64_t passed = 0;
#pragma GCC unroll 8
        for (int place = 63; place >= 0; --place)
            passed = 2 * passed + std::uint64_t{term.accepts(facts[place])};
        return passed;
    });
}

template <std::size_t... Fields>
GameSet gamesAccepted(const FactTerm& term, const GameSet& within, const Catalog& catalog,
                      std::index_sequence<Fields...> /*all*/)
{
    constexpr std::array byField{gamesAcceptedBy<static_cast<FactTerm::Field>(Fields)>...};
    return byField.at(static_cast<std::size_t>(term.field))(term, within, catalog);
}

/// Each operator() gives the games of `within` for which a term holds.
class IndexedEvaluation {
public:
    IndexedEvaluation(Snapshot& snapshot, const Job& job) : snapshot_(snapshot), catalog_(*snapshot.catalog), job_(job)
    {
    }

    GameSet operator()(const Query& query, const GameSet& within)
    {
        stopIfAsked(job_);
        return std::visit([&](const auto& term) { return (*this)(term, within); }, query.node);
    }

    GameSet operator()(const Combination& combination, const GameSet& within)
    {
        if (combination.parts.size() == 1 && combination.kind != Combination::Kind::None)
            return (*this)(combination.parts.front(), within);
        std::vector<std::reference_wrapper<const Query>> parts(combination.parts.begin(), combination.parts.end());
        std::ranges::stable_sort(parts, {}, costOf);
        GameSet left = within;
        for (const Query& part : parts) {
            if (combination.kind == Combination::Kind::All)
                left = (*this)(part, left);
            else
                left.remove((*this)(part, left));
        }
        if (combination.kind != Combination::Kind::Any)
            return left;
        GameSet found = within;
        found.remove(left);
        return found;
    }

    GameSet operator()(const TextTerm& term, const GameSet& within)
    {
        if (readsRows(term)) {
            const auto mayHold = [&](GameId id) {
                return term.field == TextField::Tag || catalog_.facts(id).isAnnotated || catalog_.facts(id).isDamaged;
            };
            return matchPlainly({term}, within.where(mayHold));
        }
        const NameTable& names = catalog_.names();
        const NameMarks marks(names, [&](NameId id) { return term.accepts(names.foldedText(id)); });
        const NameMarks players = catalog_.aliases().empty() ? marks : playersMatching(term);
        const auto where = [&](auto test) {
            return within.where([&](GameId id) { return test(catalog_.namesOf(id)) != 0; });
        };
        switch (term.field) {
        case TextField::White: return where([&](const GameNames& game) { return players[game.white]; });
        case TextField::Black: return where([&](const GameNames& game) { return players[game.black]; });
        case TextField::Event: return where([&](const GameNames& game) { return marks[game.event]; });
        case TextField::Site: return where([&](const GameNames& game) { return marks[game.site]; });
        case TextField::Player:
            return where([&](const GameNames& game) { return players[game.white] | players[game.black]; });
        case TextField::Winner:
            return within.where([&](GameId id) {
                const GameResult result = catalog_.facts(id).result;
                return (players[catalog_.namesOf(id).white] && result == GameResult::WhiteWon) ||
                       (players[catalog_.namesOf(id).black] && result == GameResult::BlackWon);
            });
        default:
            return where([&](const GameNames& game) {
                return players[game.white] | players[game.black] | marks[game.event] | marks[game.site];
            });
        }
    }

    GameSet operator()(const FactTerm& term, const GameSet& within) const
    {
        return gamesAccepted(term, within, catalog_, std::make_index_sequence<factFields>{});
    }

    GameSet operator()(const VariantTerm& term, const GameSet& within) const
    {
        const NameMarks marks(catalog_.names(), [&](NameId id) { return catalog_.names().text(id) == term.variant; });
        return within.where([&](GameId id) { return marks[catalog_.namesOf(id).variant] != 0; });
    }

    GameSet operator()(const DuplicateTerm& /*term*/, const GameSet& within)
    {
        GameSet copies;
        for (const DuplicatePair pair : scanForDuplicates(snapshot_, job_))
            copies.insert(GameId{pair.copy});
        copies.intersect(within);
        return copies;
    }

    GameSet operator()(const PositionTerm& term, const GameSet& within)
    {
        GameSet found;
        const auto onHit = [&](GameId id, const Hit&) { found.insert(id); };
        const auto onGroup = [&](const GameGroup& group) {
            found.makeRoomFor(within);
            group.games.addTo(found, within);
        };
        for (const auto& search : term.searches)
            lookUp(snapshot_, *search, within, job_, onHit, onGroup);
        if (term.inVariations) {
            const auto mayHold = [&](GameId id) { return catalog_.facts(id).hasVariations && !found.contains(id); };
            found.add(matchPlainly({term}, within.where(mayHold)));
        }
        return found;
    }

private:
    /// Any spelling of a player finds the games under all of them.
    [[nodiscard]] NameMarks playersMatching(const TextTerm& term) const
    {
        std::set<std::string_view> players;
        for (const auto& [spelling, player] : catalog_.aliases()) {
            if (term.accepts(folded(spelling)) || term.accepts(folded(player)))
                players.insert(player);
        }
        return {catalog_.names(), [&](NameId id) {
                    return term.accepts(catalog_.names().foldedText(id)) || players.contains(catalog_.playerName(id));
                }};
    }

    GameSet matchPlainly(const Query& query, const GameSet& candidates)
    {
        GameSet found;
        snapshot_.rows.forEachGame(candidates.ids(), [&](const FoundGame& row, const GameNames&) {
            stopIfAsked(job_);
            if (matches(query, row.game))
                found.insert(GameId{row.number});
        });
        return found;
    }

    Snapshot& snapshot_;
    const Catalog& catalog_;
    const Job& job_;
};

/// `within` may be from an earlier catalog, and hold games that have gone since.
const GameSet& presentGames(const Catalog& catalog, const GameSet* within, GameSet& storage)
{
    if (!within)
        return catalog.games();
    storage = *within;
    storage.intersect(catalog.games());
    return storage;
}

} // namespace

Result<Selection> search(const Library& library, const Query& query, const GameSet* within, const Job& job)
{
    return readFrom(library, [&](Snapshot& snapshot) {
        GameSet storage;
        return Selection{snapshot.catalog,
                         IndexedEvaluation(snapshot, job)(query, presentGames(*snapshot.catalog, within, storage))};
    });
}

Result<MoveTally> explore(const Library& library, const Position& position, const GameSet* within, const Job& job)
{
    const PositionSearch wanted(position);
    if (wanted.shape())
        return explore(library, wanted, within, job);
    return readFrom(library, [&](Snapshot& snapshot) {
        GameSet storage;
        MoveTally tally =
            tallyPosition(snapshot, wanted, position.turn(), presentGames(*snapshot.catalog, within, storage), job);
        tally.finish(position);
        return tally;
    });
}

Result<MoveTally> explore(const Library& library, const PositionSearch& wanted, const GameSet* within, const Job& job)
{
    return readFrom(library, [&](Snapshot& snapshot) {
        const Catalog& catalog = *snapshot.catalog;
        GameSet storage;
        MoveTally tally;
        forEachShapeHit(snapshot, wanted, presentGames(catalog, within, storage), job,
                        [&](GameId id, const Hit& hit) { tally.add(hit, catalog.facts(id)); });
        tally.finish(**wanted.rules().startPosition());
        return tally;
    });
}

Result<Game> growJosekiTree(const Library& library, const PositionSearch& wanted, JosekiLimits limits,
                            const GameSet* within, const Job& job)
{
    return readFrom(library, [&](Snapshot& snapshot) {
        const Catalog& catalog = *snapshot.catalog;
        GameSet storage;
        std::vector<GameId> games;
        forEachShapeHit(snapshot, wanted, presentGames(catalog, within, storage), job,
                        [&](GameId id, const Hit&) { games.push_back(id); });
        JosekiTree tree(wanted.rules(), std::get<Shape>(wanted.pattern()), limits);
        std::uint64_t done = 0;
        snapshot.rows.forEachLine(games, [&](GameId id, const Rules* rules, Line line) {
            stopIfAsked(job);
            if (const std::optional<Hit> hit = wanted.find(rules, line))
                tree.add(*rules, line, *hit, catalog.facts(id));
            if (++done % 1024 == 0)
                job.report(done, done, games.size());
        });
        return tree.game();
    });
}

} // namespace kifolio::db
