#include "ui/training/card_sources.h"

#include "core/base/ascii.h"
#include "db/export.h"

namespace kifolio::ui {
namespace {

constexpr std::pair<std::string_view, std::optional<Side>> drillEndings[] = {
    {" (white)", Side::White}, {" (black)", Side::Black}, {" (both)", std::nullopt}};

struct CardSource {
    std::filesystem::path path;
    db::GameId game{};
    bool isDrill = false;
    std::optional<Side> side;
};

/// Nothing for a whole repertoire, which has no game's number.
std::optional<CardSource> parseSource(std::string_view text)
{
    const auto* ending =
        std::ranges::find_if(drillEndings, [&](const auto& each) { return text.ends_with(each.first); });
    const bool isDrill = ending != std::end(drillEndings);
    text.remove_suffix(isDrill ? ending->first.size() : 0);
    const std::size_t mark = text.rfind('#');
    const auto number = mark == std::string_view::npos ? std::nullopt : toNumber<std::uint32_t>(text.substr(mark + 1));
    if (!number)
        return std::nullopt;
    return CardSource{text.substr(0, mark), db::GameId{*number}, isDrill, isDrill ? ending->second : std::nullopt};
}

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
    const auto sources = progress.sources();
    if (!sources)
        return passOn(sources);
    const auto known = progress.dueDays();
    if (!known)
        return passOn(known);
    std::vector<training::Card> problems;
    std::vector<SidedDrill> drills;
    for (const std::string& text : *sources) {
        const std::optional<CardSource> source = parseSource(text);
        const bool isElsewhere = source && source->path != set.path();
        // A file that has gone may be this one, renamed.
        if (std::error_code error; !source || (isElsewhere && (exists(source->path, error) || error)))
            continue;
        // A game that has gone leaves its cards as they are.
        const Result<Game> game = set.savedGame(source->game);
        if (!game)
            continue;
        const std::string name = fmt::format("{}#{}", set.path(), db::numberOf(source->game));
        if (source->isDrill) {
            SidedDrill each = drillOf({*game}, source->side, name, {});
            std::set<Key> keys;
            for (std::size_t index = 0; index < each.drill->size(); ++index) {
                if (known->contains(each.drill->key(index)))
                    keys.insert(each.drill->key(index));
            }
            // A tree without any of the cards is another game that has got the same number.
            const Result<bool> isSame =
                isElsewhere ? progress.moveSource(text, each.drill->source(), keys) : !keys.empty();
            if (!isSame)
                return passOn(isSame);
            if (*isSame)
                drills.push_back(std::move(each));
        } else if (const auto problem = set.problemOf(*game); problem && problem->hasSolution()) {
            problems.push_back(training::cardOf(*problem, training::titleOf(game->info), name));
        }
    }
    return progress.refresh(problems).and_then([&] { return refreshDrills(progress, drills); });
}

} // namespace kifolio::ui
