#pragma once

#include "core/openings/builder.h"
#include "core/openings/recipe.h"
#include "db/library.h"

namespace kifolio::db {

/// Stores that are open already, by the path of the library, file or folder that each stands for.
using OpenStores = std::map<std::filesystem::path, std::shared_ptr<Library>>;

/// Follows the recipe: counts the games of its sources, then makes its edits. Game files that are not among `stores`
/// are streamed, and `onWarning` hears of their faults.
[[nodiscard]] Result<openings::BuiltBook> buildBook(const openings::Recipe& recipe, const OpenStores& stores = {},
                                                    const Job& job = {},
                                                    const std::function<void(const std::string&)>& onWarning = {});

/// Hands over the main lines of these games in the order given, quickest if that is ascending.
[[nodiscard]] Result<> forEachBookGame(const Library& library, std::span<const GameId> games, const Job& job,
                                       const std::function<void(GameId, openings::BookGame)>& visit);

} // namespace kifolio::db
