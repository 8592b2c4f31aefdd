#pragma once

#include "ui/document/game_document.h"

namespace kifolio::ui {

/// For a game that a command has just made and no file has: its moves count as an edit, so closing it asks first.
[[nodiscard]] std::shared_ptr<GameDocument> unsavedDocument(const QString& editName, const Game& game);

} // namespace kifolio::ui
