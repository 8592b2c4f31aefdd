#include "core/repertoire/preparation.h"

#include <algorithm>

namespace kifolio::repertoire {
namespace {

constexpr auto gameCount = [](const auto& one) { return one.games.games(); };

/// The ways that reach one position.
struct Arrival {
    PlacePtr place;
    Gap gap;
    double likeliest = 0;

    void add(const PlacePtr& reached, Gap by, double chanceOfItsWay)
    {
        const double chance = gap.chance + by.chance;
        if (!place || chanceOfItsWay > likeliest)
            *this = {reached, std::move(by), chanceOfItsWay};
        gap.chance = chance;
    }
};

} // namespace

void PlayerTree::add(const openings::BookGame& game)
{
    auto line = openingMoves(*rules_, game);
    if (!line)
        return;
    total_.add(game.facts, side_);
    const std::size_t namingPlies = game.facts.eco != 0 ? 6 : 4;
    std::vector<Key> seen;
    PlacePtr place = openings::startOf(*rules_);
    Way beginning;
    Key begun = place->key();
    for (const Move& move : std::span(*line).first(std::min(plies, line->size()))) {
        const auto code = place->codeOf(move);
        if (!code)
            break;
        if (std::ranges::find(seen, place->key()) == seen.end()) {
            seen.push_back(place->key());
            auto& played = positions_[place->key()];
            const auto known = std::ranges::find(played, *code, &std::pair<openings::MoveCode, GameTally>::first);
            (known != played.end() ? *known : played.emplace_back(*code, GameTally{})).second.add(game.facts, side_);
        }
        place = place->after(move);
        if (beginning.moves.size() < namingPlies) {
            beginning.moves.push_back(move);
            begun = place->key();
        }
    }
    Group& group = groups_[{game.facts.eco, game.facts.eco != 0 ? 0 : begun}];
    group.games.add(game.facts, side_);
    ++group.beginnings.try_emplace(begun, 0, std::move(beginning)).first->second.first;
}

std::vector<PlayerTree::Played> PlayerTree::moves(const Place& place) const
{
    std::vector<Played> found;
    if (const auto known = positions_.find(place.key()); known != positions_.end()) {
        for (const auto& [code, games] : known->second) {
            if (const auto move = place.moveOf(code))
                found.push_back({*move, place.after(*move), games});
        }
    }
    std::ranges::stable_sort(found, std::greater{}, gameCount);
    return found;
}

std::vector<PlayerTree::Opening> PlayerTree::favourites() const
{
    std::vector<Opening> found;
    for (const auto& [name, group] : groups_) {
        const auto commonest =
            std::ranges::max_element(group.beginnings, {}, [](const auto& one) { return one.second.first; });
        found.push_back({name.first != 0 ? ecoText(name.first) : "", commonest->second.second, group.games});
    }
    std::ranges::stable_sort(found, std::greater{}, gameCount);
    return found;
}

std::optional<double> scoreOf(const GameTally& games, Side side)
{
    const std::uint32_t decided = games.games() - games.count(GameResult::Unknown);
    const std::uint32_t wins = games.count(side == Side::White ? GameResult::WhiteWon : GameResult::BlackWon);
    return decided == 0 ? std::nullopt : std::optional((100.0 * wins + 50.0 * games.count(GameResult::Draw)) / decided);
}

Preparation prepare(std::string player, PlayerTree tree, const Repertoire& repertoire)
{
    // The chances flow on a ply at a time, and join where ways transpose.
    std::map<Key, Arrival> reached;
    std::map<Key, Arrival> gaps;
    const PlacePtr start = openings::startOf(tree.rules());
    reached[start->key()].add(start, {{}, 1, tree.total()}, 1);
    for (std::size_t ply = 0; ply <= PlayerTree::plies; ++ply) {
        for (const auto& [key, arrival] : std::exchange(reached, {})) {
            const auto goOn = [&, &from = arrival](const Move& move, const PlacePtr& next, double share,
                                                   const GameTally& games) {
                reached[next->key()].add(next, {from.gap.way.then(move), from.gap.chance * share, games},
                                         from.likeliest * share);
            };
            if (arrival.place->turn() == tree.side()) {
                const std::vector<PlayerTree::Played> moves = tree.moves(*arrival.place);
                double games = 0;
                for (const PlayerTree::Played& played : moves)
                    games += played.games.games();
                for (const PlayerTree::Played& played : moves)
                    goOn(played.move, played.next, played.games.games() / games, played.games);
                continue;
            }
            const std::vector<Branch> branches = repertoire.branches(*arrival.place);
            if (branches.empty() && !arrival.place->position()->legalMoves().empty())
                gaps[key].add(arrival.place, arrival.gap, arrival.likeliest);
            for (const Branch& branch : branches)
                goOn(branch.move, branch.next, branch.share, {});
        }
    }
    std::vector<PlayerTree::Opening> favourites = tree.favourites();
    Preparation preparation{std::move(player), std::move(tree), std::move(favourites), {}, 1};
    for (auto& [key, arrival] : gaps) {
        preparation.covered = std::max(0.0, preparation.covered - arrival.gap.chance);
        preparation.gaps.push_back(std::move(arrival.gap));
    }
    std::ranges::stable_sort(preparation.gaps, std::greater{}, &Gap::chance);
    return preparation;
}

} // namespace kifolio::repertoire
