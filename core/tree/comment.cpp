#include "core/tree/comment.h"

#include "core/base/ascii.h"

namespace kifolio {
namespace {

/// The first whole command in the text, brackets included; empty if there is none.
std::string_view firstCommand(std::string_view text)
{
    // A name starts with a letter: "[%50 of games]" is someone's words.
    std::size_t open = text.find("[%");
    while (open != std::string_view::npos && open + 2 < text.size() && !isLetter(text[open + 2]))
        open = text.find("[%", open + 2);
    const std::size_t close = text.find(']', open);
    return close == std::string_view::npos ? std::string_view{} : text.substr(open, close + 1 - open);
}

} // namespace

std::vector<CommentCommand> commandsIn(std::string_view text)
{
    std::vector<CommentCommand> commands;
    for (std::string_view command; !(command = firstCommand(text)).empty();) {
        const std::string_view inside = command.substr(2, command.size() - 3);
        const auto nameSize = static_cast<std::size_t>(std::ranges::find_if(inside, isSpace) - inside.begin());
        commands.push_back({inside.substr(0, nameSize), trimmed(inside.substr(nameSize))});
        text = {command.end(), text.end()};
    }
    return commands;
}

std::string proseOf(std::string_view text)
{
    std::string prose;
    for (std::string_view command; !(command = firstCommand(text)).empty();) {
        prose.append(text.begin(), command.begin());
        text = {command.end(), text.end()};
        if (prose.ends_with(' ') && text.starts_with(' '))
            text.remove_prefix(1);
    }
    return std::string(trimmed(prose.append(text)));
}

} // namespace kifolio
