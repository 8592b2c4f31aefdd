#include "ui/board/marks.h"

#include "core/base/ascii.h"
#include "core/edit/commands.h"

#include <QColor>

#include <algorithm>
#include <ranges>

namespace kifolio::ui {
namespace {

/// Reads "Ge4" or "Re2e4". The names of squares differ in length on large boards, so every split is tried.
std::optional<Mark> parseMark(std::string_view text, const Rules& rules)
{
    const std::size_t colourIndex =
        text.empty() ? std::string_view::npos : std::string_view("GRBY").find(toUpper(text[0]));
    if (colourIndex == std::string_view::npos)
        return std::nullopt;
    const auto colour = static_cast<Mark::Colour>(colourIndex);
    text.remove_prefix(1);
    if (const auto square = rules.parseSquare(text))
        return Mark{*square, *square, colour};
    for (std::size_t size = 1; size < text.size(); ++size) {
        const auto from = rules.parseSquare(text.substr(0, size));
        if (const auto to = from ? rules.parseSquare(text.substr(size)) : std::nullopt)
            return Mark{*from, *to, colour};
    }
    return std::nullopt;
}

Mark::Colour nearestMarkColour(std::string_view name)
{
    // Scid's colours are Tk's, and its default is red.
    const int hue = QColor(QString::fromUtf8(name)).hue();
    if (hue < 20 || hue >= 300)
        return Mark::Colour::Red;
    return hue < 75 ? Mark::Colour::Yellow : hue < 170 ? Mark::Colour::Green : Mark::Colour::Blue;
}

/// Reads Scid's "arrow,e2,e4,green", "circle,d5,red" and "d5".
std::optional<Mark> parseDrawing(std::string_view text, const Rules& rules)
{
    std::vector<Square> squares;
    std::string_view colour;
    for (const std::string_view part : split(text, ',')) {
        constexpr std::string_view shapes[] = {"arrow", "circle", "full", "disk", "square"};
        if (const auto square = rules.parseSquare(trimmed(part)))
            squares.push_back(*square);
        else if (!squares.empty())
            colour = trimmed(part);
        else if (std::ranges::find(shapes, trimmed(part)) == std::end(shapes))
            return std::nullopt;
    }
    if (squares.empty() || squares.size() > 2)
        return std::nullopt;
    return Mark{squares.front(), squares.back(), nearestMarkColour(colour)};
}

void removeDrawings(std::string& text, const Rules& rules)
{
    const std::string whole = text;
    const std::vector<CommentCommand> commands = commandsIn(whole);
    for (const CommentCommand& command : std::views::reverse(commands)) {
        if (command.name != "draw" || !parseDrawing(command.value, rules))
            continue;
        const auto start = static_cast<std::size_t>(command.name.data() - whole.data()) - 2;
        const std::size_t end = whole.find(']', start) + 1;
        text.erase(start, end - start + (end < text.size() && text[end] == ' ' ? 1 : 0));
    }
}

} // namespace

std::vector<Mark> marksIn(const Annotations& annotations, const Rules& rules)
{
    std::vector<Mark> marks;
    for (const Comment& comment : annotations.comments) {
        for (const CommentCommand& command : commandsIn(comment.text)) {
            if (const auto mark = command.name == "draw" ? parseDrawing(command.value, rules) : std::nullopt)
                marks.push_back(*mark);
            if (command.name != "csl" && command.name != "cal")
                continue;
            for (const std::string_view item : split(command.value, ',')) {
                if (const auto mark = parseMark(trimmed(item), rules))
                    marks.push_back(*mark);
            }
        }
    }
    return marks;
}

void toggleMark(Annotations& annotations, const Mark& mark, const Rules& rules)
{
    std::vector<Mark> marks = marksIn(annotations, rules);
    const bool wasThere = std::ranges::find(marks, mark) != marks.end();
    std::erase_if(marks, [&](const Mark& other) { return other.from == mark.from && other.to == mark.to; });
    if (!wasThere)
        marks.push_back(mark);

    std::string circles;
    std::string arrows;
    for (const auto& [from, to, colour] : marks) {
        std::string& list = from == to ? circles : arrows;
        list.append(list.empty() ? "" : ",").append(1, "GRBY"[static_cast<int>(colour)]);
        list.append(rules.squareName(from)).append(from == to ? "" : rules.squareName(to));
    }
    for (Comment& comment : annotations.comments)
        removeDrawings(comment.text, rules);
    setCommand(annotations, "cal", arrows);
    setCommand(annotations, "csl", circles);
}

} // namespace kifolio::ui
