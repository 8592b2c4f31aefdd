#include "ui/training/card_sources.h"

#include "core/base/ascii.h"
#include "db/export.h"
#include <ranges>

namespace kifolio::ui {
namespace {

constexpr std::pair<std::string_view, std::optional<Side>> drillEndings[] = {
    {" (white)", Side::White}, {" (black)", Side::Black}, {" (both)", std::nullopt}};

} // namespace

std::string sourceOf(const ProblemSet& set, std::size_t index)
{
    const std::optional<db::GameId> id = set.id(index);
    return id ? fmt::format("{}#{}", set.path(), db::numberOf(*id)) : "";
}

SidedDrill drillOf(std::vector<Game> trees, std::optional<Side> side, const std::string& source, const Job& job)
{
    const auto* ending = std::ranges::find_if(drillEndings, [&](const auto& each) { return each.second == side; });
    const std::string name = source.empty() ? source : source + std::string(ending->first);
    return {std::make_shared<const training::Drill>(std::move(trees), side, name, job), side};
}

Result<> refreshCardsFrom(db::ProgressFile& progress, const ProblemSet& set)
{
    const std::string prefix = set.path() + '#';
    const auto sources = progress.sourcesStartingWith(prefix);
    if (!sources)
        return passOn(sources);
    std::vector<training::Card> problems;
    std::vector<SidedDrill> drills;
    for (std::string_view source : *sources) {
        const auto* ending =
            std::ranges::find_if(drillEndings, [&](const auto& each) { return source.ends_with(each.first); });
        const bool isDrill = ending != std::end(drillEndings);
        source.remove_suffix(isDrill ? ending->first.size() : 0);
        const auto number = toNumber<std::uint32_t>(source.substr(prefix.size()));
        // A game that has gone leaves its cards as they are.
        const Result<Game> game = number ? set.savedGame(db::GameId{*number}) : failure("");
        if (game && isDrill)
            drills.push_back(drillOf({*game}, ending->second, std::string(source), {}));
        else if (const auto problem = game.and_then([&](const Game& read) { return set.problemOf(read); });
                 problem && problem->hasSolution())
            problems.push_back(training::cardOf(*problem, training::titleOf(game->info), std::string(source)));
    }
    const auto known = progress.dueDays();
if (!known) return passOn(known);
// A tree without any of the cards is another game that has got the same number.
std::erase_if(drills, [&](const SidedDrill& each) {
return std::ranges::none_of(std::views::iota(std::size_t{0}, each.drill->size()), [&](std::size_t index) { return known->contains(each.drill->key(index)); });
});
return progress.refresh(problems).and_then([&] { return refreshDrills(progress, drills); });
}

} // namespace kifolio::ui
