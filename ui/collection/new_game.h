#pragma once

#include "core/tree/game.h"
#include "ui/collection/collection.h"

// Games that are not in a collection yet.
namespace kifolio::ui {

/// What a game of this kind should not be saved without: PGN's seven tags, with today's date.
[[nodiscard]] std::vector<Tag> usualTags(const GameInfo& game);

/// ".pgn" or ".sgf", whichever suits a new file of such games.
[[nodiscard]] QString fileEndingFor(const GameInfo& game);

/// An empty game that the collection can hold, like the shown one if it can hold that.
[[nodiscard]] Game newGameFor(const Collection& collection, const GameInfo& shown);

/// Whether it has an end to add a game to, which a folder has not.
[[nodiscard]] bool takesNewGames(const Collection& collection);
/// Whether it is a copy that the program made for showing, such as the samples, and may remove or write anew.
[[nodiscard]] bool isThrowaway(const QString& path);

} // namespace kifolio::ui
