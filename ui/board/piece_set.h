#pragma once

#include "core/rules/rules.h"
#include "ui/theme/board_theme.h"

#include <QPixmap>

namespace kifolio::ui {

/// Whether the kind is drawn by drawStone, and so has no picture here.
[[nodiscard]] inline bool isDrawnAsStone(const PieceKind& kind)
{
    return kind.name == "stone";
}

/// A square picture of a piece, this many device pixels wide, from a cache.
/// A kind for which the set has no drawing is a disc with its letter.
[[nodiscard]] QPixmap piecePicture(const PieceKind& kind, Side side, int pixels,
                                   const PieceLook& look = boardTheme().pieces);

/// Whether the folder has this kind, and every kind of the game's start too. Only then does it replace traditional
/// pieces, or a set for chess would take over five of shogi's. The answers are kept.
[[nodiscard]] bool isInWholeSet(const QString& folder, const Rules& rules, PieceType type);

/// The piece's SVG or PNG file in the folder, named like white-knight, XBoard's WhiteKnight or lichess's wN, in any
/// case. Empty if there is none.
[[nodiscard]] QString pieceFile(const QString& folder, const PieceKind& kind, Side side);
[[nodiscard]] bool isPieceReadable(const QString& folder, const PieceKind& kind, Side side);

} // namespace kifolio::ui
