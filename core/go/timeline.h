#pragma once

#include "core/go/digest.h"
#include "core/rules/shape.h"

namespace kifolio::go {

/// A set of the places where a shape may lie, a bit each.
using PlaceSet = std::uint16_t;

/// By DigestWord::stone, the places in which that stone does not belong.
using Conflicts = std::array<PlaceSet, 2 * spotLimit>;

/// A digest laid out by point, to ask when each point held what. Reading another one uses the same storage.
class Timeline {
public:
    /// Stops after the step by which every place of `open` holds a stone that conflicts with it and stays for good.
    void read(std::string_view digest, BoardSize size, const Conflicts& conflicts, PlaceSet open);

    /// The number of steps read.
    [[nodiscard]] Ply length() const { return length_; }
    /// A bit for each file on which the side ever had a stone in this rank.
    [[nodiscard]] std::uint64_t everHeld(Side side, int rank) const
    {
        return held_[static_cast<std::size_t>(side)][rank];
    }
    [[nodiscard]] Side turnAfter(Ply ply) const { return steps_[ply].turn; }
    /// Its spot may be DigestWord::passSpot or noMoveSpot.
    [[nodiscard]] DigestWord moveAt(Ply ply) const { return steps_[ply].move; }

    /// The first ply from this one on at which the point holds that, or `never`.
    [[nodiscard]] Ply firstHolding(Spot spot, Shape::Point wanted, Ply ply) const
    {
        if (!wasHeld(spot))
            return wanted == Shape::Point::Empty ? ply : never;
        for (std::uint32_t i = first_[spot]; i != noStay; i = stays_[i].next) {
            const Stay& stay = stays_[i];
            if (stay.until <= ply)
                continue;
            if (wanted == pointOf(stay.side))
                return std::max(ply, stay.from);
            if (wanted == Shape::Point::Empty) {
                if (stay.from > ply)
                    return ply;
                ply = stay.until;
            }
        }
        return wanted == Shape::Point::Empty ? ply : never;
    }

    /// The first ply after this one at which a stone comes or goes in the region, or `never`.
    [[nodiscard]] Ply nextChange(Region region, Ply ply) const;

private:
    static constexpr std::uint32_t noStay = std::numeric_limits<std::uint32_t>::max();

    /// A stone's time on a point.
    struct Stay {
        Ply from;
        Ply until;
        std::uint32_t next; ///< The next on the same point.
        Side side;
    };
    struct StepEnd {
        DigestWord move;
        Side turn;
    };

    [[nodiscard]] bool wasHeld(Spot spot) const { return (held_[0][spot / 64] | held_[1][spot / 64]) >> spot % 64 & 1; }
    void addStay(std::uint32_t index, DigestWord word, Ply from, Ply until);

    std::array<std::array<std::uint64_t, 64>, 2> held_{};
    std::array<std::uint32_t, spotLimit> first_{}; ///< Like last_, meaningful only for a point that was held.
    std::array<std::uint32_t, spotLimit> last_{};
    std::vector<Stay> stays_;
    std::vector<StepEnd> steps_;
    Ply length_ = 0;
};

} // namespace kifolio::go
