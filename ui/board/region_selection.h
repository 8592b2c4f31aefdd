#pragma once

#include "ui/board/board_region.h"

namespace kifolio::ui {

/// Makes a region from the pointer's gestures: a drag spans a new one, and a click inside toggles "anything".
class RegionSelection {
public:
    /// As of the last finished gesture.
    [[nodiscard]] const std::optional<BoardRegion>& region() const { return region_; }
    /// With the drag that is under way.
    [[nodiscard]] const std::optional<BoardRegion>& shown() const { return dragged_ ? dragged_ : region_; }
    [[nodiscard]] bool isPressed() const { return anchor_.has_value(); }

    /// Ends any gesture, and says whether the region is another now.
    bool set(std::optional<BoardRegion> region);
    void press(Square square) { anchor_ = square; }
    void dragTo(Square square);
    /// Says whether the region is another now.
    bool release();

private:
    std::optional<BoardRegion> region_;
    std::optional<BoardRegion> dragged_;
    std::optional<Square> anchor_;
};

} // namespace kifolio::ui
