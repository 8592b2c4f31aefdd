#pragma once

#include "core/rules/rules.h"
#include "core/variants/definitions.h"

#include <QImage>
#include <QPixmap>

#include <functional>

namespace kifolio::ui {

/// A picture for a kind that no set has: one put together from the pieces of chess, which `orthodox` gives by name and
/// size; a draughtsman, an arrow or a lion's mane; or else a disc with the kind's letter.
[[nodiscard]] QImage fairyPicture(const PieceKind& kind, Side side, int pixels,
                                  const std::function<QImage(const PieceKind&, int pixels)>& orthodox);

/// Whether some font has them.
[[nodiscard]] bool hasChineseCharacters();

/// The wedge of shogi or the disc of Xiangqi with its characters, from a cache. Without them, a wedge shows its moves
/// and a disc its letter.
[[nodiscard]] QPixmap traditionalPicture(const Rules& rules, Piece piece, bool pointsUp, int pixels);
/// The same as outlines in black and white, on any thread.
void printTraditionalPiece(QPainter& painter, const QRectF& rect, const Rules& rules, Piece piece, bool pointsUp);

} // namespace kifolio::ui
