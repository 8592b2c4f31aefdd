#include "ui/board/region_selection.h"

#include <utility>

namespace kifolio::ui {

bool RegionSelection::set(std::optional<BoardRegion> region)
{
    anchor_.reset();
    dragged_.reset();
    if (region) {
        std::erase_if(region->anything, [&](Square square) { return !region->contains(square); });
        std::ranges::sort(region->anything);
    }
    return std::exchange(region_, region) != region;
}

void RegionSelection::dragTo(Square square)
{
    if (!anchor_ || (!dragged_ && square == *anchor_))
        return;
    dragged_ = BoardRegion{*anchor_, *anchor_};
    dragged_->include(square);
}

bool RegionSelection::release()
{
    std::optional<BoardRegion> region = shown();
    if (!dragged_ && region && anchor_ && std::erase(region->anything, *anchor_) == 0)
        region->anything.push_back(*anchor_);
    return set(std::move(region));
}

} // namespace kifolio::ui
