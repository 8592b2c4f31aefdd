#include "ui/training/own_games.h"

#include "core/study/drills/game_cards.h"

#include <set>

namespace kifolio::ui {

Result<std::vector<training::Card>> mistakesIn(const ProblemSet& games, const std::string& player, const Job& job)
{
    std::vector<training::Card> cards;
    const auto collect = [&](std::size_t, const Game& game) {
        for (const Side side : training::sidesPlayedBy(game.info, player))
            std::ranges::move(training::mistakeCards(game, side, games.path()), std::back_inserter(cards));
        return Result<>();
    };
    return games.forEach(collect, job).map([&] { return std::move(cards); });
}

Result<std::vector<training::Card>> slipsIn(const ProblemSet& games, const std::string& player,
                                            std::span<const SidedDrill> drills, const Job& job)
{
    std::vector<training::Card> cards;
    std::set<Key> seen;
    const auto collect = [&](std::size_t, const Game& game) {
        for (const Side played : training::sidesPlayedBy(game.info, player)) {
            for (const auto& [drill, side] : drills) {
                if (side.value_or(played) != played)
                    continue;
                for (const std::size_t slip : drill->slipsIn(game, played)) {
                    if (seen.insert(drill->key(slip)).second)
                        cards.push_back(drill->card(slip));
                }
            }
        }
        return Result<>();
    };
    return games.forEach(collect, job).map([&] { return std::move(cards); });
}

} // namespace kifolio::ui
