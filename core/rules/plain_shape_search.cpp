#include "core/rules/plain_shape_search.h"

namespace kifolio {
namespace {

class PlainShapeSearch final : public LineSearch {
public:
    PlainShapeSearch(const Rules& rules, const Shape& shape) : rules_(rules), shape_(shape), forms_(formsOf(shape)) {}

    [[nodiscard]] std::optional<Hit> find(Line line) const override
    {
        const auto position = rules_.startPosition(line.start);
        if (!position)
            return std::nullopt;
        const std::vector<Step> steps = rules_.unpackLine(line);
        for (Ply ply = 0; ply < steps.size(); ++ply) {
            (*position)->apply(steps[ply]);
            const std::vector<ShapePlace> places = placesOf(forms_, (*position)->setup(), rules_.board().size);
            if (!places.empty())
                return follow(places, **position, steps, ply);
        }
        return std::nullopt;
    }

private:
    /// Plays on until one of the places is played in or changes.
    [[nodiscard]] Hit follow(std::span<const ShapePlace> places, Position& position, std::span<const Step> steps,
                             Ply ply) const
    {
        const BoardSize board = rules_.board().size;
        const Setup found = position.setup();
        Hit hit{ply};
        for (const Step& step : steps.subspan(ply + 1)) {
            position.apply(step);
            const Setup now = position.setup();
            for (const ShapePlace place : places) {
                if (step.move &&
                    (step.move->legs.empty() ? shape_.edges.all() : place.region.contains(step.move->legs.back().to)))
                    hit.next = step.move;
                else if (shapeIn(now, board, place.region) == shapeIn(found, board, place.region))
                    continue;
                hit.isTenuki = hit.isTenuki || (step.move && !hit.next);
                hit.orientation = orientationOf(shape_, place, board, hit.next);
                return hit;
            }
            hit.isTenuki = hit.isTenuki || step.move;
        }
        hit.orientation = orientationOf(shape_, places.front(), board, std::nullopt);
        return hit;
    }

    const Rules& rules_;
    Shape shape_;
    std::vector<ShapeForm> forms_;
};

} // namespace

std::unique_ptr<LineSearch> plainShapeSearch(const Rules& rules, const Shape& shape)
{
    return std::make_unique<PlainShapeSearch>(rules, shape);
}

} // namespace kifolio
