#pragma once

#include "core/tree/edit.h"

namespace kifolio {

/// Changes the first tag of this name, or adds one. An empty value removes them all.
void setTag(std::vector<Tag>& tags, std::string_view name, std::string_view value);

/// Gives the game these tags, and the result and rules that they mean. It refuses a name that the game's format cannot
/// hold, and a change of board or start under existing moves.
[[nodiscard]] Result<> setTags(GameEditor& editor, std::vector<Tag> tags);

/// A damaged game is written as its text, whatever is done to its tree. This makes it a whole game of what could be
/// read, with that text as its last comment. It fails for one that has no board.
[[nodiscard]] Result<> salvageDamaged(GameEditor& editor);

/// Replaces the game with the one that the text holds. It refuses a text with none, several or a damaged one.
[[nodiscard]] Result<> replaceWithText(GameEditor& editor, std::string_view text);

} // namespace kifolio
