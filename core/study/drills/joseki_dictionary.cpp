#include "core/study/drills/joseki_dictionary.h"

#include "core/rules/symmetry.h"
#include "core/study/problems/tree_walk.h"

namespace kifolio::training {
namespace {

/// Between the corner and the lower left one, either way.
Symmetry mirrorOf(Corner corner)
{
    return {corner.isRight, corner.isTop, false};
}

/// Stands for the quarter's stones once they are mirrored to the lower left, and then turned in this way.
Key cornerKey(const Setup& setup, BoardSize size, Corner corner, Orientation way)
{
    const Region quarter = quarterOf(corner, size);
    Key key = 0;
    for (const auto& [square, piece] : setup.men) {
        if (quarter.contains(square))
            key +=
                keys::of(keys::Feature::Man, {way.map(piece.side)}, way.map(mirrorOf(corner).map(square, size), size));
    }
    return key;
}

std::optional<Square> pointPlayed(const Step& step)
{
    return step.move && !step.move->legs.empty() ? std::optional(step.move->legs.back().to) : std::nullopt;
}

} // namespace

Corner cornerOf(Square square, BoardSize board)
{
    return {square.file >= board.files / 2, square.rank >= board.ranks / 2};
}

Region quarterOf(Corner corner, BoardSize board)
{
    const Square inner{static_cast<std::uint8_t>((board.files - 1) / 2),
                       static_cast<std::uint8_t>((board.ranks - 1) / 2)};
    return Region::between(mirrorOf(corner).map({0, 0}, board), mirrorOf(corner).map(inner, board));
}

JosekiDictionary::JosekiDictionary(Game game, const Job& job) : game_(std::move(game))
{
    if (!game_.info.rules || !game_.info.rules->hasShapes())
        return;
    const BoardSize size = game_.info.rules->board().size;
    // A line's corner is that of its first stone, or of its last new diagram.
    std::vector<std::optional<Corner>> corners(game_.tree.size());
    walkPositions(game_, [&](NodeId node, const Position& position) {
        const Setup setup = position.setup();
        std::optional<Corner>& corner = corners[indexOf(node)];
        if (const auto parent = game_.tree.parent(node); parent && game_.tree.step(node).placements.empty())
            corner = corners[indexOf(*parent)];
        if (!corner && !setup.men.empty()) {
            corner = std::ranges::max(allCorners, {}, [&](Corner candidate) {
                return std::ranges::count_if(
                    setup.men, [&](const PlacedPiece& man) { return cornerOf(man.square, size) == candidate; });
            });
        }
        places_.push_back({cornerKey(setup, size, corner.value_or(Corner{}), {}), node, corner.value_or(Corner{})});
        return !job.isStopped();
    });
    std::ranges::stable_sort(places_, {}, &Place::key);
}

JosekiDictionary::Entry JosekiDictionary::lookUp(const Position& position, Corner corner) const
{
    const BoardSize size = position.rules().board().size;
    if (places_.empty() || !position.rules().hasShapes() || size != game_.info.rules->board().size)
        return {};
    Setup setup = position.setup();
    const Entry entry = find(setup, position, corner);
    // A stone on a middle line is in two quarters or four, and is more likely a move elsewhere.
    const auto isInMiddle = [&](const PlacedPiece& man) {
        return 2 * man.square.file == size.files - 1 || 2 * man.square.rank == size.ranks - 1;
    };
    return !entry.node && std::erase_if(setup.men, isInMiddle) > 0 ? find(setup, position, corner) : entry;
}

JosekiDictionary::Entry JosekiDictionary::find(const Setup& setup, const Position& position, Corner corner) const
{
    Entry entry;
    const BoardSize size = position.rules().board().size;
    const auto hasComment = [&](NodeId node) { return !game_.tree.annotations(node).comments.empty(); };
    for (const bool swapsColours : {false, true}) {
        for (const bool transposes : {false, true}) {
            if (transposes && size.files != size.ranks)
                continue;
            const Orientation way{{.transposes = transposes}, swapsColours};
            for (const Place& place :
                 std::ranges::equal_range(places_, cornerKey(setup, size, corner, way), {}, &Place::key)) {
                if (!entry.node || (!hasComment(*entry.node) && hasComment(place.node))) {
                    entry.node = place.node;
                    entry.swapsColours = swapsColours;
                }
                addContinuations(entry, place, position, corner, way);
            }
        }
    }
    return entry;
}

void JosekiDictionary::addContinuations(Entry& entry, const Place& place, const Position& position, Corner corner,
                                        Orientation way) const
{
    const BoardSize size = position.rules().board().size;
    const Setup setup = position.setup();
    for (const NodeId child : game_.tree.children(place.node)) {
        const Step& step = game_.tree.step(child);
        if (!step.move)
            continue;
        Move move{way.map(step.move->side)};
        if (const auto point = pointPlayed(step)) {
            const Corner from = place.key == 0 ? cornerOf(*point, size) : place.corner;
            const Square square = mirrorOf(corner).map(way.map(mirrorOf(from).map(*point, size), size), size);
            // Real dictionaries have such moves, and nobody can follow them.
            if (setup.at(square))
                continue;
            move.legs.push_back({std::nullopt, square});
        }
        if (std::ranges::count(entry.continuations, move, &Continuation::move) == 0)
            entry.continuations.push_back({std::move(move), child, moveClass(game_.tree, child)});
    }
}

} // namespace kifolio::training
