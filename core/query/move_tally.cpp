#include "core/query/move_tally.h"

#include <algorithm>

namespace kifolio {

GameTally GameTally::of(const GameFacts& facts, Side mover, bool swapsColours, bool isAfterTenuki)
{
    GameTally one{.afterTenuki = isAfterTenuki ? 1U : 0U};
    one.add(facts, swapsColours ? opponent(mover) : mover);
    if (swapsColours)
        std::swap(one.byResult[static_cast<std::size_t>(GameResult::WhiteWon)],
                  one.byResult[static_cast<std::size_t>(GameResult::BlackWon)]);
    return one;
}

void GameTally::add(const GameTally& other)
{
    std::ranges::transform(byResult, other.byResult, byResult.begin(), std::plus{});
    ratingSum += other.ratingSum;
    ratedGames += other.ratedGames;
    afterTenuki += other.afterTenuki;
    addYears(other.firstYear, other.lastYear);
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
        (games.afterTenuki > 0 ? tenuki : ended).add(games);
    else if (const auto row = std::ranges::find(rows, *move, &Row::move); row != rows.end())
        row->games.add(games);
    else
        rows.push_back({*move, {}, games});
}

void MoveTally::add(const Hit& hit, const GameFacts& facts)
{
    const auto move = hit.next ? std::optional(hit.orientation.map(*hit.next, facts.board)) : std::nullopt;
    add(move, GameTally::of(facts, move ? move->side : Side::Black, hit.orientation.swapsColours, hit.isTenuki));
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
