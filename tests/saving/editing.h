#pragma once

#include "tests/saving/opened.h"
#include "tests/window/user.h"
#include "ui/collection/drafts.h"

#include <QMessageBox>

namespace kifolio::test {

inline ui::Browser& browserIn(const QWidget& window)
{
    return *window.findChild<ui::Browser*>();
}

inline void comment(const QWidget& window, const std::string& text)
{
    browserIn(window).cursor().edit("Comment", [&](GameEditor& editor) {
        setLastComment(editor, text);
        return std::nullopt;
    });
}

inline std::string shownComment(const QWidget& window)
{
    const GameTree& tree = browserIn(window).cursor().game().tree;
    return proseAt(tree.annotations(tree.mainLine().back()), Comment::Place::AfterMove);
}

/// The id of the collection's game that is on the board.
inline std::optional<std::uint32_t> shownGame(const QWidget& window)
{
    const std::optional<db::GameId> id = browserIn(window).drafts().shown()->game();
    return id ? std::optional(db::numberOf(*id)) : std::nullopt;
}

inline bool isAllSaved(const QWidget& window)
{
    return browserIn(window).drafts().unsaved().empty();
}

} // namespace kifolio::test
