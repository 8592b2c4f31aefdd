#pragma once

#include "core/engines/search.h"

#include <QStringList>

#include <array>

namespace kifolio::ui {

class GameCursor;

enum class LineColumn : std::uint8_t { Depth, SelectiveDepth, Score, Time, Nodes, Speed, TablebaseHits, Moves };

struct LineColumnSpec {
    LineColumn column;
    const char* id;
    const char* heading; ///< This and the name are to be translated in the context LineColumn.
    const char* name;
};

inline constexpr std::array<LineColumnSpec, 8> lineColumns{{
    {LineColumn::Depth, "depth", QT_TRANSLATE_NOOP("LineColumn", "Depth"), QT_TRANSLATE_NOOP("LineColumn", "Depth")},
    {LineColumn::SelectiveDepth, "selectiveDepth", QT_TRANSLATE_NOOP("LineColumn", "Sel."),
     QT_TRANSLATE_NOOP("LineColumn", "Selective Depth")},
    {LineColumn::Score, "score", QT_TRANSLATE_NOOP("LineColumn", "Score"), QT_TRANSLATE_NOOP("LineColumn", "Score")},
    {LineColumn::Time, "time", QT_TRANSLATE_NOOP("LineColumn", "Time"), QT_TRANSLATE_NOOP("LineColumn", "Time")},
    {LineColumn::Nodes, "nodes", QT_TRANSLATE_NOOP("LineColumn", "Nodes"), QT_TRANSLATE_NOOP("LineColumn", "Nodes")},
    {LineColumn::Speed, "speed", QT_TRANSLATE_NOOP("LineColumn", "Speed"), QT_TRANSLATE_NOOP("LineColumn", "Speed")},
    {LineColumn::TablebaseHits, "tablebaseHits", QT_TRANSLATE_NOOP("LineColumn", "TB"),
     QT_TRANSLATE_NOOP("LineColumn", "Tablebase Hits")},
    {LineColumn::Moves, "moves", QT_TRANSLATE_NOOP("LineColumn", "Line"), QT_TRANSLATE_NOOP("LineColumn", "Line")},
}};

/// Empty for the moves, and for what the engine has not said.
[[nodiscard]] QString figureText(const EngineLine& line, LineColumn column);

/// A text for each move from the cursor's position, with its number where notation has one.
[[nodiscard]] QStringList moveTexts(const std::vector<Move>& moves, const GameCursor& cursor, bool hasFigurines);

} // namespace kifolio::ui
