#pragma once

#include "db/listing.h"

#include <QString>

namespace kifolio::ui {

struct GameColumn {
    const char* id; ///< Names it in the settings.
    const char* title;
    const char* menuName;
    SortField field;
    /// Text that a column of fixed width must fit; null for one that shares the spare room.
    const char* widestText;
    int share;
    bool isShownAtFirst;
    Qt::AlignmentFlag alignment;
    QString (*text)(const db::Catalog&, db::GameId);
    bool db::Overview::*needs = nullptr; ///< Without this, the column would be empty and is left out.
};

/// In the order in which they first appear. Titles are translated in the context "GameColumn".
[[nodiscard]] std::span<const GameColumn> gameColumns();

} // namespace kifolio::ui
