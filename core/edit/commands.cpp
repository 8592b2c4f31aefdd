#include "core/edit/commands.h"

#include "core/base/ascii.h"

namespace kifolio {
namespace {

/// The command with its brackets, in the text that it was found in.
std::string_view wholeCommand(std::string_view text, const CommentCommand& command)
{
    const auto start = static_cast<std::size_t>(command.name.data() - text.data()) - 2;
    return text.substr(start, text.find(']', start) + 1 - start);
}

/// Puts the replacement where the first command of this name is and removes the others. Empties what it has put.
void replaceCommands(std::string& text, std::string_view name, std::string& replacement)
{
    std::string changed;
    std::string_view rest = text;
    for (const CommentCommand& command : commandsIn(text)) {
        if (command.name != name)
            continue;
        const std::string_view whole = wholeCommand(text, command);
        changed.append(rest.begin(), whole.begin()).append(std::exchange(replacement, {}));
        rest = {whole.end(), rest.end()};
        if (changed.ends_with(' ') && rest.starts_with(' '))
            rest.remove_prefix(1);
    }
    text = std::string(trimmed(changed.append(rest)));
}

} // namespace

std::optional<std::string> commandValue(const Annotations& annotations, std::string_view name)
{
    for (const Comment& comment : annotations.comments) {
        for (const CommentCommand& command : commandsIn(comment.text)) {
            if (command.name == name)
                return std::string(command.value);
        }
    }
    return std::nullopt;
}

void setCommand(Annotations& annotations, std::string_view name, std::string_view value)
{
    std::string command(trimmed(value));
    std::ranges::replace(command, ']', ')');
    if (!command.empty())
        command = "[%" + std::string(name) + ' ' + command + ']';
    for (Comment& comment : annotations.comments)
        replaceCommands(comment.text, name, command);
    std::erase_if(annotations.comments, [](const Comment& comment) { return comment.text.empty(); });
    if (command.empty())
        return;
    const auto after = std::ranges::find(annotations.comments, Comment::Place::AfterMove, &Comment::place);
    if (after == annotations.comments.end())
        insertComment(annotations, {.text = std::move(command)});
    else
        after->text.insert(0, command + ' ');
}

std::string proseAt(const Annotations& annotations, Comment::Place place)
{
    std::string prose;
    for (const Comment& comment : annotations.comments) {
        if (const std::string more = comment.place == place ? proseOf(comment.text) : ""; !more.empty())
            prose.append(prose.empty() ? "" : "\n\n").append(more);
    }
    return prose;
}

void setProse(Annotations& annotations, Comment::Place place, std::string_view text, std::string_view replaced)
{
    std::string whole;
    for (const Comment& comment : annotations.comments) {
        for (const CommentCommand& command : commandsIn(comment.place == place ? std::string_view(comment.text) : "")) {
            if (const std::string_view kept = wholeCommand(comment.text, command); replaced.find(kept) == replaced.npos)
                whole.append(kept).push_back(' ');
        }
    }
    std::erase_if(annotations.comments, [&](const Comment& comment) { return comment.place == place; });
    whole.append(trimmed(text));
    if (!whole.empty())
        insertComment(annotations, {place, std::string(trimmed(whole))});
}

void insertComment(Annotations& annotations, Comment comment)
{
    const auto later =
        std::ranges::find_if(annotations.comments, [&](const Comment& other) { return other.place > comment.place; });
    annotations.comments.insert(later, std::move(comment));
}

} // namespace kifolio
