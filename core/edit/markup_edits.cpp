#include "core/edit/markup_edits.h"

#include "core/formats/sgf_points.h"

#include <algorithm>
#include <array>

namespace kifolio {
namespace {

constexpr std::array<std::string_view, 4> shapeProperties{"CR", "SQ", "TR", "MA"};

bool isAmong(std::span<const Square> points, Square point)
{
    return std::ranges::find(points, point) != points.end();
}

/// Writes the properties whose meaning differs, so that the others keep their spelling.
void writeMarkup(Annotations& annotations, const Markup& old, const Markup& markup, BoardSize size)
{
    const auto writePoints = [&](std::string_view name, std::vector<Square> points) {
        std::ranges::sort(points);
        std::vector<std::string> values;
        values.reserve(points.size());
        for (const Square point : points)
            values.push_back(sgf::pointText(point, size));
        annotations.setValues(name, std::move(values));
    };
    const auto writeStrokes = [&](std::string_view name, std::span<const Markup::Stroke> strokes) {
        std::vector<std::string> values;
        for (const auto [from, to] : strokes)
            values.push_back(sgf::pointText(from, size) + ':' + sgf::pointText(to, size));
        annotations.setValues(name, std::move(values));
    };
    if (markup.marks != old.marks) {
        annotations.setValues("M", {});
        for (std::size_t shape = 0; shape < shapeProperties.size(); ++shape) {
            std::vector<Square> points;
            for (const Markup::Mark& mark : markup.marks) {
                if (mark.shape == static_cast<Markup::Shape>(shape))
                    points.push_back(mark.square);
            }
            writePoints(shapeProperties.at(shape), std::move(points));
        }
    }
    if (markup.labels != old.labels) {
        std::vector<std::string> values;
        values.reserve(markup.labels.size());
        for (const auto& [point, text] : markup.labels)
            values.push_back(sgf::pointText(point, size) + ':' + text);
        annotations.setValues("L", {});
        annotations.setValues("LB", std::move(values));
    }
    if (markup.lines != old.lines)
        writeStrokes("LN", markup.lines);
    if (markup.arrows != old.arrows)
        writeStrokes("AR", markup.arrows);
    if (markup.selected != old.selected) {
        annotations.setValues("RG", {});
        writePoints("SL", markup.selected);
    }
    if (markup.blackTerritory != old.blackTerritory)
        writePoints("TB", markup.blackTerritory);
    if (markup.whiteTerritory != old.whiteTerritory)
        writePoints("TW", markup.whiteTerritory);
    if (markup.dimmed != old.dimmed)
        writePoints("DD", markup.dimmed);
}

void changeMarkup(GameEditor& editor, NodeId node, auto change)
{
    const Game& game = editor.game();
    const Markup old = markupAt(game, node);
    Markup markup = old;
    change(markup);
    editor.annotate(node, [&](Annotations& annotations) {
        writeMarkup(annotations, old, markup, game.info.rules->board().size);
        // An empty value ends the dimming that the node would inherit.
        const auto parent = game.tree.parent(node);
        if (markup.dimmed.empty() && !old.dimmed.empty() && parent && !markupAt(game, *parent).dimmed.empty())
            annotations.setValues("DD", {""});
    });
}

void eraseShapesAndLabels(Markup& markup, std::span<const Square> points)
{
    std::erase_if(markup.marks, [&](const Markup::Mark& mark) { return isAmong(points, mark.square); });
    std::erase_if(markup.labels, [&](const Markup::Label& label) { return isAmong(points, label.square); });
}

void erasePoints(std::vector<Square>& list, std::span<const Square> points)
{
    std::erase_if(list, [&](Square point) { return isAmong(points, point); });
}

void toggleShapes(Markup& markup, Markup::Shape shape, std::span<const Square> points)
{
    const bool removes = std::ranges::all_of(points, [&](Square point) {
        return std::ranges::count(markup.marks, Markup::Mark{point, shape}) > 0;
    });
    eraseShapesAndLabels(markup, points);
    for (const Square point : removes ? points.first(0) : points)
        markup.marks.push_back({point, shape});
}

void togglePoints(std::vector<Square>& list, std::span<const Square> points)
{
    const bool removes = std::ranges::all_of(points, [&](Square point) { return isAmong(list, point); });
    erasePoints(list, points);
    if (!removes)
        list.insert(list.end(), points.begin(), points.end());
}

std::string firstUnused(const Markup& markup, auto textOf)
{
    int count = 0;
    while (std::ranges::count(markup.labels, textOf(count), &Markup::Label::text) > 0)
        ++count;
    return textOf(count);
}

} // namespace

void togglePointMarks(GameEditor& editor, NodeId node, PointMark mark, std::span<const Square> points)
{
    changeMarkup(editor, node, [&](Markup& markup) {
        switch (mark) {
        case PointMark::Circle: return toggleShapes(markup, Markup::Shape::Circle, points);
        case PointMark::Square: return toggleShapes(markup, Markup::Shape::Square, points);
        case PointMark::Triangle: return toggleShapes(markup, Markup::Shape::Triangle, points);
        case PointMark::Cross: return toggleShapes(markup, Markup::Shape::Cross, points);
        case PointMark::Selected: return togglePoints(markup.selected, points);
        case PointMark::Dimmed: return togglePoints(markup.dimmed, points);
        case PointMark::BlackTerritory:
            erasePoints(markup.whiteTerritory, points);
            return togglePoints(markup.blackTerritory, points);
        case PointMark::WhiteTerritory:
            erasePoints(markup.blackTerritory, points);
            return togglePoints(markup.whiteTerritory, points);
        }
    });
}

void setTerritory(GameEditor& editor, NodeId node, const Score& score)
{
    changeMarkup(editor, node, [&](Markup& markup) {
        markup.blackTerritory.clear();
        markup.whiteTerritory.clear();
        for (const auto& [square, owner, isTerritory] : score.owners) {
            if (isTerritory)
                (owner == Side::Black ? markup.blackTerritory : markup.whiteTerritory).push_back(square);
        }
    });
}

void setLabel(GameEditor& editor, NodeId node, Square point, std::string_view text)
{
    changeMarkup(editor, node, [&](Markup& markup) {
        eraseShapesAndLabels(markup, {&point, 1});
        if (!text.empty())
            markup.labels.push_back({point, std::string(text)});
    });
}

std::string nextLetter(const Markup& markup)
{
    return firstUnused(markup, [](int count) {
        constexpr int letters = 26;
        return static_cast<char>('A' + count % letters) + (count < letters ? "" : std::to_string(count / letters + 1));
    });
}

std::string nextNumber(const Markup& markup)
{
    return firstUnused(markup, [](int count) { return std::to_string(count + 1); });
}

void toggleStroke(GameEditor& editor, NodeId node, StrokeKind kind, Markup::Stroke stroke)
{
    changeMarkup(editor, node, [&](Markup& markup) {
        std::vector<Markup::Stroke>& strokes = kind == StrokeKind::Line ? markup.lines : markup.arrows;
        const Markup::Stroke same = kind == StrokeKind::Line ? Markup::Stroke{stroke.to, stroke.from} : stroke;
        if (std::erase(strokes, stroke) + std::erase(strokes, same) == 0 && stroke.from != stroke.to)
            strokes.push_back(stroke);
    });
}

void setView(GameEditor& editor, NodeId node, Square corner, Square opposite)
{
    const Game& game = editor.game();
    const BoardSize size = game.info.rules->board().size;
    const Square topLeft{std::min(corner.file, opposite.file), std::max(corner.rank, opposite.rank)};
    const Square bottomRight{std::max(corner.file, opposite.file), std::min(corner.rank, opposite.rank)};
    const auto parent = game.tree.parent(node);
    editor.annotate(node, [&](Annotations& annotations) {
        if (corner != opposite)
            annotations.setValues("VW", {sgf::pointText(topLeft, size) + ':' + sgf::pointText(bottomRight, size)});
        else if (parent && !markupAt(game, *parent).view.empty())
            annotations.setValues("VW", {""});
        else
            annotations.setValues("VW", {});
    });
}

void eraseMarkup(GameEditor& editor, NodeId node, std::span<const Square> points)
{
    changeMarkup(editor, node, [&](Markup& markup) {
        eraseShapesAndLabels(markup, points);
        for (auto* list : {&markup.selected, &markup.dimmed, &markup.blackTerritory, &markup.whiteTerritory})
            erasePoints(*list, points);
        for (auto* strokes : {&markup.lines, &markup.arrows}) {
            std::erase_if(*strokes, [&](Markup::Stroke stroke) {
                return isAmong(points, stroke.from) || isAmong(points, stroke.to);
            });
        }
    });
}

} // namespace kifolio
