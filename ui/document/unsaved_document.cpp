#include "ui/document/unsaved_document.h"

namespace kifolio::ui {

std::shared_ptr<GameDocument> unsavedDocument(const QString& editName, const Game& game)
{
    Game bare = game;
    bare.tree = {};
    auto document = std::make_shared<GameDocument>(std::move(bare));
    document->edit({editName}, [&](GameEditor& editor) {
        editor.setTree(game.tree);
        return std::nullopt;
    });
    return document;
}

} // namespace kifolio::ui
