#include "core/query/move_tally.h"

#include <algorithm>

namespace kifolio {

void GameTally::add(const GameTally& other)
{
    std::ranges::transform(byResult, other.byResult, byResult.begin(), std::plus{});
    ratingSum += other.ratingSum;
    ratedGames += other.ratedGames;
    lastYear = std::max(lastYear, other.lastYear);
}

std::optional<std::uint32_t> GameTally::averageRating() const
{
    if (ratedGames == 0)
        return std::nullopt;
    return static_cast<std::uint32_t>((ratingSum + ratedGames / 2) / ratedGames);
}

void MoveTally::add(const std::optional<Move>& move, const GameTally& games)
{
    total.add(games);
    if (!move)
        return;
    if (const auto row = std::ranges::find(rows, *move, &Row::move); row != rows.end())
        row->games.add(games);
    else
        rows.push_back({*move, {}, games});
}

void MoveTally::finish(const Position& position)
{
    for (Row& row : rows)
        row.text = position.moveText(row.move);
    std::ranges::sort(rows, [](const Row& a, const Row& b) {
        return a.games.games() != b.games.games() ? a.games.games() > b.games.games() : a.text < b.text;
    });
}

} // namespace kifolio
