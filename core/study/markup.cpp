#include "core/study/markup.h"

#include "core/formats/sgf_points.h"

#include <algorithm>

namespace kifolio {
namespace {

using Values = std::span<const std::string>;

std::vector<Square> pointsIn(Values values, BoardSize size)
{
    std::vector<Square> points;
    for (const std::string& value : values) {
        const std::vector<Square> more = sgf::parsePoints(value, size);
        points.insert(points.end(), more.begin(), more.end());
        // Compacting on the way bounds the memory that overlapping rectangles take.
        if (points.size() > 2U * size.files * size.ranks || &value == &values.back()) {
            std::ranges::sort(points);
            points.erase(std::ranges::unique(points).begin(), points.end());
        }
    }
    return points;
}

Values inheritedValues(const GameTree& tree, NodeId node, std::string_view name)
{
    for (std::optional at = node; at; at = tree.parent(*at)) {
        if (const Values values = tree.annotations(*at).values(name); !values.empty())
            return values;
    }
    return {};
}

std::vector<Square> viewIn(Values values, BoardSize size)
{
    if (values.size() == 2 && values[0].size() == 2 && values[1].size() == 2)
        return pointsIn(std::array{values[0] + ':' + values[1]}, size);
    return pointsIn(values, size);
}

/// The parts of a value before and after its first colon.
std::pair<std::string_view, std::string_view> halvesOf(std::string_view value)
{
    const std::size_t colon = value.find(':');
    return {value.substr(0, colon), colon == std::string_view::npos ? "" : value.substr(colon + 1)};
}

std::vector<Markup::Stroke> strokesIn(Values values, BoardSize size)
{
    std::vector<Markup::Stroke> strokes;
    for (const std::string& value : values) {
        const auto from = sgf::parsePoint(halvesOf(value).first, size);
        const auto to = sgf::parsePoint(halvesOf(value).second, size);
        if (from && to && from != to)
            strokes.push_back({*from, *to});
    }
    return strokes;
}

std::vector<Markup::Label> labelsIn(const Annotations& annotations, BoardSize size)
{
    std::vector<Markup::Label> labels;
    int count = 0;
    for (const std::string& value : annotations.values("L")) {
        if (const auto point = sgf::parsePoint(value, size))
            labels.push_back({*point, std::string(1, static_cast<char>('a' + count++ % 26))});
    }
    for (const std::string& value : annotations.values("LB")) {
        const auto [where, text] = halvesOf(value);
        if (const auto point = sgf::parsePoint(where, size); point && !text.empty())
            labels.push_back({*point, std::string(text)});
    }
    return labels;
}

} // namespace

Markup markupAt(const Game& game, NodeId node)
{
    if (!game.info.rules)
        return {};
    const BoardSize size = game.info.rules->board().size;
    const Annotations& own = game.tree.annotations(node);
    Markup markup{.labels = labelsIn(own, size),
                  .lines = strokesIn(own.values("LN"), size),
                  .arrows = strokesIn(own.values("AR"), size),
                  .selected = pointsIn(own.values(own.values("SL").empty() ? "RG" : "SL"), size),
                  .blackTerritory = pointsIn(own.values("TB"), size),
                  .whiteTerritory = pointsIn(own.values("TW"), size),
                  .dimmed = pointsIn(inheritedValues(game.tree, node, "DD"), size),
                  .view = viewIn(inheritedValues(game.tree, node, "VW"), size)};
    for (const auto& [name, shape] : {std::pair{"CR", Markup::Shape::Circle},
                                      {"SQ", Markup::Shape::Square},
                                      {"TR", Markup::Shape::Triangle},
                                      {"MA", Markup::Shape::Cross},
                                      {"M", Markup::Shape::Cross}}) {
        for (const Square point : pointsIn(own.values(name), size))
            markup.marks.push_back({point, shape});
    }
    if (const Values name = own.values("N"); !name.empty())
        markup.name = name.front();
    if (const Values figure = own.values("FG"); !figure.empty())
        markup.figure = halvesOf(figure.front()).second;
    return markup;
}

} // namespace kifolio
