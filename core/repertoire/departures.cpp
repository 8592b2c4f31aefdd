#include "core/repertoire/departures.h"

#include <algorithm>

namespace kifolio::repertoire {

std::optional<std::vector<Move>> openingMoves(const Rules& rules, const openings::BookGame& game)
{
    if (!openings::covers(rules, game.rules))
        return std::nullopt;
    if (!game.start.empty() && !openings::hasUsualStart(newGame(*game.rules, game.start)))
        return std::nullopt;
    std::vector<Move> moves;
    for (Step& step : game.rules->unpackLine({game.start, game.steps})) {
        if (!step.placements.empty())
            return moves.empty() ? std::nullopt : std::optional(std::move(moves));
        if (step.move)
            moves.push_back(std::move(*step.move));
    }
    return moves;
}

void Departures::add(std::uint32_t number, const openings::BookGame& game)
{
    const auto moves = openingMoves(repertoire_.rules(), game);
    if (!moves)
        return;
    PlacePtr place = openings::startOf(repertoire_.rules());
    auto move = moves->begin();
    for (; move != moves->end() && repertoire_.holds(*place, *move); ++move)
        place = place->after(*move);

    const auto code = move == moves->end() ? std::nullopt : place->codeOf(*move);
    auto known = indexes_.find({place->key(), code});
    if (known == indexes_.end()) {
        const std::vector<Branch> branches = repertoire_.branches(*place);
        // Where a line ends it does not matter what was played next.
        const bool isLeft = code && !branches.empty();
        const auto [group, isNew] = indexes_.try_emplace({place->key(), isLeft ? code : std::nullopt}, found_.size());
        known = indexes_.try_emplace({place->key(), code}, group->second).first;
        if (isNew) {
            using enum Departure::Kind;
            const Departure::Kind kind = branches.empty()                      ? LineEnded
                                         : !isLeft                             ? GameEnded
                                         : place->turn() == repertoire_.side() ? User
                                                                               : Opponent;
            Departure& added = found_.emplace_back(Departure{kind, {{}, {moves->begin(), move}}});
            if (isLeft) {
                added.played = *move;
                std::ranges::transform(branches, std::back_inserter(added.expected), &Branch::move);
            }
        }
    }
    Departure& departure = found_[known->second];
    departure.games.add(game.facts, repertoire_.side());
    if (departure.examples.size() < Departure::mostExamples)
        departure.examples.emplace_back(number, move - moves->begin());
}

std::vector<Departure> Departures::take()
{
    std::ranges::stable_sort(found_, std::greater{}, [](const Departure& one) { return one.games.games(); });
    indexes_.clear();
    return std::exchange(found_, {});
}

} // namespace kifolio::repertoire
