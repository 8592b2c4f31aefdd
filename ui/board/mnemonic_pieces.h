#pragma once

#include "core/variants/piece_moves.h"

class QPainter;

namespace kifolio::ui {

/// Paints, on a square whose side is 100, a tile that shows how the piece moves: a dot for a step, a stroke for a
/// slide, a diamond for a leap. The stronger the piece, the larger the tile, and the strongest are coloured.
/// `pixels` is that square's real size, which tells how much detail it can bear.
void paintMnemonicPiece(QPainter& painter, const PieceKind& kind, const MoveSummary& moves, Side side, bool pointsUp,
                        int pixels);

} // namespace kifolio::ui
