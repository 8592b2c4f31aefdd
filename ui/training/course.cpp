#include "ui/training/course.h"

#include "core/study/drills/game_cards.h"
#include "ui/collection/display_text.h"
#include "ui/training/card_sources.h"

#include <QCoreApplication>

#include <set>

namespace kifolio::ui {
namespace {

using training::Card;
using training::Convention;
using training::Problem;

Course courseOfCards(Course::Kind kind, const QString& title, std::size_t size, std::function<Card(std::size_t)> cardAt)
{
    return {.kind = kind,
            .title = title,
            .size = size,
            .load = [make = std::move(cardAt)](std::size_t index, std::optional<Convention>) {
                Card card = make(index);
                return Problem::from(card.game, Convention::Flags).map([&](Problem problem) {
                    return Exercise{std::move(card), std::move(problem)};
                });
            }};
}

} // namespace

Course problemCourse(const std::shared_ptr<const ProblemSet>& set)
{
    const auto load = [set](std::size_t index, std::optional<Convention> chosen) {
        return set->game(index).and_then([&](const Game& game) {
            return training::readProblem(game, chosen, set->convention()).map([&](Problem problem) {
                Card card = training::cardOf(problem, training::titleOf(game.info), sourceOf(*set, index));
                const bool isWorkedOut = problem.game().tree.size() > game.tree.size();
                return Exercise{std::move(card), std::move(problem), isWorkedOut};
            });
        });
    };
    return {Course::Kind::Problems, set->title(), set->size(), set->currentIndex(), load, set};
}

Course guessCourse(const Game& game, NodeId from, Side side, const std::string& source)
{
    const std::vector<NodeId> moves = training::movesToGuess(game, from, side);
    return courseOfCards(Course::Kind::Guess, QCoreApplication::translate("Course", "Guess the move"), moves.size(),
                         [whole = std::make_shared<const Game>(game), moves, source](std::size_t index) {
                             return training::guessCard(*whole, moves[index], source);
                         });
}

Course reviewCourse(std::vector<Card> cards)
{
    const auto due = std::make_shared<const std::vector<Card>>(std::move(cards));
    return courseOfCards(Course::Kind::Review, QCoreApplication::translate("Course", "Review"), due->size(),
                         [due](std::size_t index) { return (*due)[index]; });
}

Result<> refreshDrills(db::ProgressFile& progress, std::span<const SidedDrill> drills)
{
    const auto known = progress.dueDays();
    if (!known)
        return passOn(known);
    for (const auto& [drill, side] : drills) {
        std::vector<Card> cards;
        for (std::size_t index = 0; index < drill->size(); ++index) {
            if (known->contains(drill->key(index)))
                cards.push_back(drill->card(index));
        }
        if (Result<> refreshed = progress.refreshSource(drill->source(), cards); !refreshed)
            return refreshed;
    }
    return {};
}

Result<Course> drillCourse(db::ProgressFile& progress, const std::vector<SidedDrill>& drills, const QString& title,
                           training::Day today, int limit)
{
    const auto known = refreshDrills(progress, drills).and_then([&] { return progress.dueDays(); });
    if (!known)
        return passOn(known);
    struct Pick {
        const training::Drill* drill;
        std::size_t index;
        std::pair<training::Day, bool> urgency; ///< When it is due, and whether it is new.
    };
    std::vector<Pick> picks;
    std::set<Key> seen;
    for (const auto& [drill, side] : drills) {
        for (std::size_t index = 0; index < drill->size(); ++index) {
            const auto stored = known->find(drill->key(index));
            const bool isNew = stored == known->end();
            if (seen.insert(drill->key(index)).second)
                picks.push_back({drill.get(), index, {isNew ? today : std::max(stored->second, today), isNew}});
        }
    }
    std::ranges::stable_sort(picks, {}, &Pick::urgency);
    if (!picks.empty() && picks.front().urgency.first == today)
        std::erase_if(picks, [&](const Pick& pick) { return pick.urgency.first > today; });
    picks.resize(std::min<std::size_t>(picks.size(), limit));
    return courseOfCards(Course::Kind::Drill, title, picks.size(), [owners = drills, picks](std::size_t index) {
        return picks[index].drill->card(picks[index].index);
    });
}

} // namespace kifolio::ui
