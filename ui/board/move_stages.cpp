#include "ui/board/move_stages.h"

#include <cstdlib>

namespace kifolio::ui {
namespace {

/// As in draughts: whatever lay on the line that the piece has crossed, and is gone in the end.
void removeJumped(Setup& standing, const Setup& after, const Transition::Slide& slide)
{
    const int files = slide.to.file - slide.from.file;
    const int ranks = slide.to.rank - slide.from.rank;
    const int length = std::max(std::abs(files), std::abs(ranks));
    for (int step = 1; step < length && files % length == 0 && ranks % length == 0; ++step) {
        const Square square{static_cast<std::uint8_t>(slide.from.file + step * files / length),
                            static_cast<std::uint8_t>(slide.from.rank + step * ranks / length)};
        if (!after.at(square))
            standing.place({square, std::nullopt});
    }
}

} // namespace

std::vector<MoveStage> stagesOf(const Setup& before, const Setup& after, std::span<const Transition::Slide> slides)
{
    std::vector<MoveStage> stages;
    Setup standing = before;
    const Transition::Slide* last = nullptr;
    for (const Transition::Slide& slide : slides) {
        const bool meetsLast = last && last->to == slide.from;
        const bool goesOn = meetsLast && last->piece == slide.piece;
        // An amazon's arrow is a new piece; the rook whose square the king takes in castling is not.
        const bool isShot = meetsLast && !goesOn && !before.at(slide.from);
        if (goesOn || isShot) {
            for (const Transition::Slide& done : stages.back().slides) {
                removeJumped(standing, after, done);
                standing.place({done.to, done.piece});
            }
        }
        if (!last || goesOn || isShot)
            stages.emplace_back();
        if (!isShot)
            standing.place({slide.from, std::nullopt});
        stages.back().standing = standing;
        stages.back().slides.push_back(slide);
        last = &slide;
    }
    // A plain move is too quick for a victim to be seen going.
    if (stages.size() == 1) {
        stages.front().standing = after;
        for (const Transition::Slide& slide : slides)
            stages.front().standing.place({slide.to, std::nullopt});
    }
    return stages;
}

} // namespace kifolio::ui
