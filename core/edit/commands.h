#pragma once

#include "core/tree/game_tree.h"

// A comment holds words for the reader and [%commands] for programs. Changing the one leaves the other.
namespace kifolio {

/// The value of the node's first command with this name.
[[nodiscard]] std::optional<std::string> commandValue(const Annotations& annotations, std::string_view name);
/// Replaces or adds the command, or with an empty value removes it. A "]" would end it, and becomes ")".
void setCommand(Annotations& annotations, std::string_view name, std::string_view value);

/// The words of the comments in this place, an empty line between those of two.
[[nodiscard]] std::string proseAt(const Annotations& annotations, Comment::Place place);
/// Makes one comment of the place's commands and this text. The text may have commands of its own: while it is being
/// typed, `replaced` is what it was last time, so that those do not pile up.
void setProse(Annotations& annotations, Comment::Place place, std::string_view text, std::string_view replaced = {});

/// Adds a comment in its order among the others.
void insertComment(Annotations& annotations, Comment comment);

} // namespace kifolio
