#include "core/go/scoring.h"

namespace kifolio::go {
namespace {

std::optional<Side> soleNeighbour(const Goban& goban, std::span<const Point> region)
{
    std::optional<Side> found;
    for (const Point point : region) {
        for (const Point next : goban.neighbours(point)) {
            if (!isStone(goban.at(next)))
                continue;
            if (found && found != sideOf(goban.at(next)))
                return std::nullopt;
            found = sideOf(goban.at(next));
        }
    }
    return found;
}

/// The goban with territory filled by its owner's stones, and neutral points by border.
Goban withRegionsFilled(const Goban& goban)
{
    Goban filled = goban;
    goban.forEachSquare([&](Square square) {
        if (filled.at(goban.pointOf(square)) != Content::Empty)
            return;
        const std::vector<Point> region = goban.regionAt(goban.pointOf(square));
        const std::optional<Side> owner = soleNeighbour(goban, region);
        for (const Point point : region)
            filled.set(point, owner ? stoneOf(*owner) : Content::Border);
    });
    return filled;
}

} // namespace

Score scoreOf(Goban goban, Prisoners prisoners, std::span<const Square> dead, Score::Method method, double komi)
{
    Score score{.method = method};
    const auto countOf = [&](Side side) -> Score::Count& { return side == Side::White ? score.white : score.black; };
    for (const Square square : dead) {
        if (!goban.size().contains(square) || !isStone(goban.at(goban.pointOf(square))))
            continue;
        ++countOf(opponent(sideOf(goban.at(goban.pointOf(square))))).prisoners;
        goban.set(goban.pointOf(square), Content::Empty);
    }
    const Goban filled = withRegionsFilled(goban);
    goban.forEachSquare([&](Square square) {
        const Point point = goban.pointOf(square);
        if (!isStone(filled.at(point)))
            return;
        const Side owner = sideOf(filled.at(point));
        const bool isTerritory = goban.at(point) == Content::Empty;
        ++(isTerritory ? countOf(owner).territory : countOf(owner).stones);
        score.owners.push_back({square, owner, isTerritory});
    });
    for (const Side side : {Side::White, Side::Black}) {
        Score::Count& count = countOf(side);
        count.prisoners += prisoners.at(static_cast<std::size_t>(side));
        count.total = count.territory + (method == Score::Method::Area ? count.stones : count.prisoners);
    }
    score.white.total += komi;
    return score;
}

} // namespace kifolio::go
