#include "ui/board/counting.h"

#include "core/formats/go_values.h"

#include <algorithm>
#include <iterator>

namespace kifolio::ui {

std::optional<Counting> Counting::of(const Position& position, const GameInfo& info, const Markup& markup)
{
    Counting counting(position, komiOf(info).value_or(Komi{}).points());
    const auto score = position.score({}, counting.komi_);
    if (!score)
        return std::nullopt;
    counting.score_ = *score;
    for (const auto& [square, piece] : position.setup().men) {
        const auto& hostile = piece.side == Side::White ? markup.blackTerritory : markup.whiteTerritory;
        if (std::ranges::binary_search(hostile, square) && !counting.isDead(square))
            counting.toggleGroup(square);
    }
    return counting;
}

bool Counting::isDead(Square square) const
{
    return std::ranges::binary_search(dead_, square);
}

void Counting::toggleGroup(Square square)
{
    std::vector<Square> dead;
    std::ranges::set_symmetric_difference(dead_, position_->groupAt(square), std::back_inserter(dead));
    dead_ = std::move(dead);
    score_ = *position_->score(dead_, komi_);
}

} // namespace kifolio::ui
