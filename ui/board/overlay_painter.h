#pragma once

#include "ui/board/board_geometry.h"
#include "ui/board/overlay.h"

#include <QBrush>

#include <set>

class QPainter;

namespace kifolio::ui {

/// Draws an overlay. A point gets one sign only: a letter, or else a label, a shape, a number or a move's mark.
class OverlayPainter {
public:
    OverlayPainter(QPainter& painter, const BoardGeometry& places, const Setup& setup, const Overlay& overlay);

    /// Takes the lines away from under text, and from the points that the view leaves out.
    void drawUnderPieces();
    void drawOverPieces();
    void drawTerritory(Square square, Side owner);

private:
    /// Says whether the point is shown and was still free for a sign.
    bool claim(Square square);
    [[nodiscard]] QBrush wood() const;
    [[nodiscard]] QColor inkOn(Square square) const;
    void drawText(Square square, const QString& text, const QColor& colour, qreal share);
    void drawLetter(Square square, const QString& letter);
    void drawShape(const Markup::Mark& mark);
    void drawNumber(const NumberedStone& stone);
    void drawLastPlaced(Square square);
    void drawNextMove(const Overlay::NextMove& move);
    void drawStroke(const Markup::Stroke& stroke, bool hasHead);

    QPainter& painter_;
    const BoardGeometry& places_;
    const Setup& setup_;
    const Overlay& overlay_;
    qreal side_;
    std::set<Square> claimed_;
};

} // namespace kifolio::ui
