#include "core/go/shape_search.h"

#include "core/go/notation.h"
#include "core/go/timeline.h"

#include <algorithm>
#include <bit>

namespace kifolio::go {
namespace {

struct WantedPoint {
    Spot offset; ///< From the form's origin.
    Shape::Point content;
};

/// A form on one size of board.
struct FittedForm {
    const ShapeForm* form;
    Region origins;
    std::vector<WantedPoint> points; ///< The stones first; points that may hold anything are left out.
    std::size_t stoneCount = 0;
};

FittedForm fitted(const ShapeForm& form, BoardSize board)
{
    FittedForm fit{&form, originsOf(form, board)};
    const BoardSize size = form.shape.region.size;
    for (std::uint8_t rank = 0; rank < size.ranks; ++rank) {
        for (std::uint8_t file = 0; file < size.files; ++file) {
            if (const Shape::Point content = form.shape.at({file, rank}); content != Shape::Point::Anything)
                fit.points.push_back({spotOf({file, rank}), content});
        }
    }
    const auto isWantedStone = [](WantedPoint point) { return point.content != Shape::Point::Empty; };
    std::ranges::stable_partition(fit.points, isWantedStone);
    fit.stoneCount = std::ranges::count_if(fit.points, isWantedStone);
    return fit;
}

/// A bit for each file from which, in this rank, every stone of the form stood at some time.
std::uint64_t likelyOrigins(const FittedForm& fit, int rank, const Timeline& timeline)
{
    std::uint64_t files = ((std::uint64_t{1} << fit.origins.size.files) - 1) << fit.origins.origin.file;
    for (std::size_t i = 0; i < fit.stoneCount; ++i) {
        const auto [offset, content] = fit.points[i];
        files &= timeline.everHeld(static_cast<Side>(content), rank + offset / 64) >> offset % 64;
        // Testing after every stone costs more in mispredicted branches than it saves.
        if (i % 8 == 7 && files == 0)
            break;
    }
    return files;
}

/// The first ply below `limit` at which the form stands at the origin, or `never`. Each point in turn puts the ply
/// off until it holds what it should, until a whole round agrees.
Ply firstStanding(const FittedForm& fit, Spot origin, Ply limit, const Timeline& timeline)
{
    for (Ply ply = 0; ply < limit;) {
        const Ply tried = ply;
        for (const auto [offset, content] : fit.points) {
            ply = timeline.firstHolding(static_cast<Spot>(origin + offset), content, ply);
            if (ply >= limit)
                return never;
        }
        if (ply != tried)
            continue;
        if (fit.form->shape.turn.value_or(timeline.turnAfter(ply)) == timeline.turnAfter(ply))
            return ply;
        ++ply;
    }
    return never;
}

class DigestSearch final : public LineSearch {
public:
    DigestSearch(const Rules& rules, const Shape& shape) : rules_(rules), shape_(shape), forms_(formsOf(shape))
    {
        for (const ShapeForm& form : forms_) {
            if (originsOf(form, rules.board().size).size != BoardSize{})
                fits_.push_back(fitted(form, rules.board().size));
        }
        if (std::ranges::all_of(fits_, [](const FittedForm& fit) { return fit.origins.size == BoardSize{1, 1}; }))
            noteConflicts();
    }

    [[nodiscard]] std::optional<Hit> find(Line line) const override
    {
        thread_local std::string digest;
        writeDigest(rules_, line, digest);
        return findInDigest(digest);
    }

    [[nodiscard]] std::optional<Hit> findInDigest(std::string_view digest) const override
    {
        if (fits_.empty())
            return std::nullopt;
        thread_local const auto storage = std::make_unique<Timeline>();
        Timeline& timeline = *storage;
        timeline.read(digest, rules_.board().size, conflicts_, places_);
        Sighting best;
        for (const FittedForm& fit : fits_) {
            for (int rank = fit.origins.origin.rank; rank < fit.origins.origin.rank + fit.origins.size.ranks; ++rank) {
                for (std::uint64_t files = likelyOrigins(fit, rank, timeline); files; files &= files - 1)
                    tryPlace(fit, static_cast<Spot>(rank * 64 + std::countr_zero(files)), timeline, best);
            }
        }
        return best.ply == never ? std::nullopt : std::optional(hitOf(best, timeline));
    }

private:
    struct Sighting {
        Ply ply = never;
        Ply end = never; ///< When the place is next played in or changes.
        ShapePlace place;
    };

    /// A corner or a whole board has one place a form, and most games soon spoil them all.
    void noteConflicts()
    {
        places_ = 0;
        for (std::size_t i = 0; i < fits_.size(); ++i) {
            const auto place = static_cast<PlaceSet>(1U << i);
            places_ |= place;
            for (const auto [offset, content] : fits_[i].points) {
                const auto spot = static_cast<Spot>(spotOf(fits_[i].origins.origin) + offset);
                for (const Side side : {Side::White, Side::Black}) {
                    if (content != pointOf(side))
                        conflicts_[DigestWord::of({}, side, spot).stone()] |= place;
                }
            }
        }
    }

    [[nodiscard]] bool isPlayedIn(Region region, DigestWord move) const
    {
        return move.spot() == DigestWord::passSpot ? shape_.edges.all() : region.contains(squareAt(move.spot()));
    }

    void tryPlace(const FittedForm& fit, Spot origin, const Timeline& timeline, Sighting& best) const
    {
        const Ply ply = firstStanding(fit, origin, best.ply == never ? timeline.length() : best.ply + 1, timeline);
        if (ply == never)
            return;
        const Region region{squareAt(origin), fit.form->shape.region.size};
        Ply end = timeline.nextChange(region, ply);
        // A pass or a suicide changes nothing.
        const Ply last = std::min({end, timeline.length(), ply == best.ply ? best.end : never});
        for (Ply next = ply + 1; next < last && next < end; ++next) {
            if (isPlayedIn(region, timeline.moveAt(next)))
                end = next;
        }
        if (std::pair(ply, end) < std::pair(best.ply, best.end))
            best = {ply, end, {fit.form, region}};
    }

    [[nodiscard]] Hit hitOf(const Sighting& sighting, const Timeline& timeline) const
    {
        Hit hit{sighting.ply};
        for (Ply ply = sighting.ply + 1; ply < timeline.length() && ply <= sighting.end && !hit.isTenuki; ++ply) {
            const DigestWord move = timeline.moveAt(ply);
            hit.isTenuki = move.spot() != DigestWord::noMoveSpot && !isPlayedIn(sighting.place.region, move);
        }
        if (sighting.end < timeline.length() && isPlayedIn(sighting.place.region, timeline.moveAt(sighting.end))) {
            const DigestWord move = timeline.moveAt(sighting.end);
            hit.next = moveAt(move.side(), move.spot() == DigestWord::passSpot ? std::nullopt
                                                                               : std::optional(squareAt(move.spot())));
        }
        hit.orientation = orientationOf(shape_, sighting.place, rules_.board().size, hit.next);
        return hit;
    }

    const Rules& rules_;
    Shape shape_;
    std::vector<ShapeForm> forms_;
    std::vector<FittedForm> fits_;
    Conflicts conflicts_{};
    PlaceSet places_ = 1; ///< Without conflicts, this one stands for all and is never ruled out.
};

} // namespace

std::unique_ptr<LineSearch> makeShapeSearch(const Rules& rules, const Shape& shape)
{
    return std::make_unique<DigestSearch>(rules, shape);
}

} // namespace kifolio::go
