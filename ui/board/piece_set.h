#pragma once

#include "core/rules/rules.h"

#include <QPixmap>

namespace kifolio::ui {

/// Whether the kind is drawn by drawStone, and so has no picture here.
[[nodiscard]] inline bool isDrawnAsStone(const PieceKind& kind)
{
    return kind.name == "stone";
}

/// A square picture of a piece, this many device pixels wide, from a cache.
/// A kind for which the set has no drawing is a disc with its letter.
[[nodiscard]] QPixmap piecePicture(const PieceKind& kind, Side side, int pixels);

} // namespace kifolio::ui
