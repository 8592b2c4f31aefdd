#include "core/go/timeline.h"

#include <algorithm>
#include <bit>

namespace kifolio::go {

inline void Timeline::addStay(std::uint32_t index, DigestWord word, Ply from, Ply until)
{
    const Spot spot = word.spot();
    stays_[index] = {from, until, noStay, word.side()};
    if (wasHeld(spot))
        stays_[last_[spot]].next = index;
    else
        first_[spot] = index;
    last_[spot] = index;
    held_[static_cast<std::size_t>(word.side())][spot / 64] |= std::uint64_t{1} << spot % 64;
}

void Timeline::read(std::string_view digest, BoardSize size, const Conflicts& conflicts, PlaceSet open)
{
    using Kind = DigestWord::Kind;
    for (auto& ranks : held_)
        std::fill_n(ranks.begin(), size.ranks, 0);
    if (stays_.size() < digest.size() / 2) {
        stays_.resize(digest.size() / 2);
        steps_.resize(digest.size() / 2);
    }
    Ply ply = 0;
    std::uint32_t stayCount = 0;
    Side turn = Side::Black;
    bool isTurnGiven = false;
    for (ByteReader reader(digest); reader.remaining() >= 2;) {
        const std::uint8_t low = reader.byte();
        const DigestWord word{static_cast<std::uint16_t>(low | reader.byte() << 8)};
        if (word.kind() == Kind::Turn) {
            turn = word.side();
            isTurnGiven = true;
            continue;
        }
        if (word.kind() != Kind::Barren) {
            if (word.spot() >= size.ranks * 64) // Only a damaged index has such a stone.
                break;
            addStay(stayCount++, word, ply, word.leaves() ? ply + reader.number<Ply>() : never);
            if (!word.leaves())
                open &= static_cast<PlaceSet>(~conflicts[word.stone()]);
            if (word.kind() == Kind::Placed)
                continue;
        }
        if (!isTurnGiven && word.spot() != DigestWord::noMoveSpot)
            turn = opponent(word.side());
        isTurnGiven = false;
        steps_[ply++] = {word, turn};
        if (open == 0)
            break;
    }
    length_ = ply;
}

Ply Timeline::nextChange(Region region, Ply ply) const
{
    const std::uint64_t files = ((std::uint64_t{1} << region.size.files) - 1) << region.origin.file;
    Ply change = never;
    for (int rank = region.origin.rank; rank < region.origin.rank + region.size.ranks; ++rank) {
        for (std::uint64_t held = (held_[0][rank] | held_[1][rank]) & files; held; held &= held - 1) {
            std::uint32_t i = first_[rank * 64 + std::countr_zero(held)];
            while (i != noStay && stays_[i].until <= ply)
                i = stays_[i].next;
            if (i != noStay)
                change = std::min(change, stays_[i].from > ply ? stays_[i].from : stays_[i].until);
        }
    }
    return change;
}

} // namespace kifolio::go
