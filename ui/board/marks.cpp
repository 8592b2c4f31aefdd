#include "ui/board/marks.h"

#include "core/base/ascii.h"

#include <algorithm>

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

} // namespace

std::vector<Mark> marksIn(const Annotations& annotations, const Rules& rules)
{
    std::vector<Mark> marks;
    for (const Comment& comment : annotations.comments) {
        for (const CommentCommand& command : commandsIn(comment.text)) {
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

void toggleMark(std::vector<Mark>& marks, const Mark& mark)
{
    const bool wasThere = std::ranges::find(marks, mark) != marks.end();
    std::erase_if(marks, [&](const Mark& other) { return other.from == mark.from && other.to == mark.to; });
    if (!wasThere)
        marks.push_back(mark);
}

} // namespace kifolio::ui
