#include "core/go/goban.h"

#include <algorithm>
#include <utility>

namespace kifolio::go {

void Goban::clear(BoardSize size)
{
    size_ = size;
    contents_.assign((size.ranks + 2) * stride() + 1, Content::Border);
    for (std::uint8_t rank = 0; rank < size.ranks; ++rank)
        std::fill_n(contents_.begin() + pointOf({0, rank}), size.files, Content::Empty);
}

Goban::Removal Goban::play(Point point, Side side)
{
    removed_.clear();
    contents_[point] = stoneOf(side);
    for (const Point next : neighbours(point)) {
        if (contents_[next] == stoneOf(opponent(side)))
            removeIfSurrounded(next);
    }
    if (!removed_.empty())
        return {removed_};
    removeIfSurrounded(point);
    return {removed_, !removed_.empty()};
}

void Goban::removeIfSurrounded(Point start)
{
    const auto hasLiberty = [this](Point point) {
        const auto [left, right, below, above] = neighbours(point);
        return at(left) == Content::Empty || at(right) == Content::Empty || at(below) == Content::Empty ||
               at(above) == Content::Empty;
    };
    if (hasLiberty(start))
        return;
    // Stones that the search has reached pass for border meanwhile.
    const Content stone = std::exchange(contents_[start], Content::Border);
    const std::size_t first = removed_.size();
    removed_.push_back(start);
    bool lives = false;
    for (std::size_t i = first; i < removed_.size() && !lives; ++i) {
        for (const Point next : neighbours(removed_[i])) {
            if (contents_[next] != stone)
                continue;
            lives = lives || hasLiberty(next);
            contents_[next] = Content::Border;
            removed_.push_back(next);
        }
    }
    for (const Point point : std::span(removed_).subspan(first))
        contents_[point] = lives ? stone : Content::Empty;
    if (lives)
        removed_.resize(first);
}

std::vector<Point> Goban::regionAt(Point point) const
{
    std::vector<bool> isReached(pointLimit());
    std::vector<Point> region{point};
    isReached[point] = true;
    for (std::size_t i = 0; i < region.size(); ++i) {
        for (const Point next : neighbours(region[i])) {
            if (at(next) == at(point) && !isReached[next]) {
                isReached[next] = true;
                region.push_back(next);
            }
        }
    }
    return region;
}

std::size_t Goban::stoneCount() const
{
    return std::ranges::count_if(contents_, [](Content content) { return isStone(content); });
}

std::vector<PlacedPiece> Goban::stones() const
{
    std::vector<PlacedPiece> men;
    men.reserve(stoneCount());
    forEachSquare([&](Square square) {
        if (const Content content = at(pointOf(square)); isStone(content))
            men.push_back({square, {sideOf(content)}});
    });
    return men;
}

} // namespace kifolio::go
