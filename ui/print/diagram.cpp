#include "ui/print/diagram.h"

#include "core/edit/judgements.h"

namespace kifolio::ui {
namespace {

/// The first and the last line to show of one direction.
std::pair<std::uint8_t, std::uint8_t> linesAround(int low, int high, int lines, int least)
{
    constexpr int room = 2;
    const int fromStart = std::max(least, high + 1 + room);
    const int fromEnd = std::max(least, lines - low + room);
    if (std::min(fromStart, fromEnd) * 4 > lines * 3)
        return {0, lines - 1};
    return fromStart <= fromEnd ? std::pair{0, fromStart - 1} : std::pair{lines - fromEnd, lines - 1};
}

} // namespace

bool isPlayedOnLines(const Rules& rules)
{
    return rules.board().grid == BoardSpec::Grid::Intersections && rules.hasShapes();
}

Diagram diagramAt(const Game& game, NodeId node, const DiagramOptions& options)
{
    const Rules& rules = *game.info.rules;
    const Annotations& annotations = game.tree.annotations(node);
    Diagram diagram{.rules = &rules,
                    .setup = positionAt(game, node)->setup(),
                    .marks = marksIn(annotations, rules),
                    .part = BoardRegion::whole(rules.board().size),
                    .hasCoordinates = options.coordinates || showsCoordinates(game.tree, node),
                    .isFlipped = options.isFlipped || std::ranges::count(annotations.nags, flippedDiagramNag) > 0};
    if (!isPlayedOnLines(rules))
        return diagram;
    diagram.markup = markupAt(game, node);
    diagram.numbers = numberedStones(game, node, options.moveNumbers);
    if (!diagram.markup.view.empty())
        diagram.part = BoardRegion::around(diagram.markup.view);
    return diagram;
}

BoardRegion partAround(std::span<const Square> points, BoardSize size, int least)
{
    if (points.empty())
        return BoardRegion::whole(size);
    const BoardRegion bounds = BoardRegion::around(points);
    const auto [left, right] = linesAround(bounds.low.file, bounds.high.file, size.files, least);
    const auto [bottom, top] = linesAround(bounds.low.rank, bounds.high.rank, size.ranks, least);
    return {{left, bottom}, {right, top}};
}

std::vector<Square> markedPoints(const Markup& markup)
{
    std::vector<Square> points = markup.selected;
    std::ranges::transform(markup.labels, std::back_inserter(points), &Markup::Label::square);
    std::ranges::transform(markup.marks, std::back_inserter(points), &Markup::Mark::square);
    for (const auto* strokes : {&markup.lines, &markup.arrows}) {
        for (const Markup::Stroke& stroke : *strokes)
            points.insert(points.end(), {stroke.from, stroke.to});
    }
    return points;
}

bool isMarkedAsDiagram(const Annotations& annotations)
{
    const auto hasMark = [](const Comment& comment) {
        return comment.place != Comment::Place::BeforeMove &&
               (comment.text.find("[#]") != std::string::npos || comment.text.find("[%diagram") != std::string::npos);
    };
    return hasJudgement(annotations, diagramNag) || std::ranges::any_of(annotations.nags, isDiagramNag) ||
           std::ranges::any_of(annotations.comments, hasMark);
}

bool isDiagramNag(Nag nag)
{
    return nag == diagramNag || nag == Nag{220} || nag == flippedDiagramNag;
}

} // namespace kifolio::ui
