#pragma once

#include "ui/board/board_tool.h"

#include <functional>

namespace kifolio::ui {

class SetupDraft;

/// What a left click does while a position is set up.
struct SetupBrush {
    enum class Kind { Hand, Piece, Eraser };
    Kind kind = Kind::Hand;
    Piece piece;
    bool operator==(const SetupBrush&) const = default;
};

/// The gestures that change a draft on the board.
class SetupTool : public BoardTool {
public:
    /// `redraw` is called when the tool's own picture, or lifted(), may have changed; `dropOff` when a piece is let
    /// go beside the board, with the point on the screen.
    SetupTool(SetupDraft& draft, std::function<void()> redraw, std::function<void(Piece, QPoint)> dropOff)
        : draft_(draft), redraw_(std::move(redraw)), dropOff_(std::move(dropOff))
    {
    }

    [[nodiscard]] SetupBrush brush() const { return brush_; }

    void setBrush(SetupBrush brush);
    /// The square whose piece is in the hand, and so is not to be drawn there.
    [[nodiscard]] std::optional<Square> lifted() const;

    bool press(const BoardPointer& pointer) override;
    void move(const BoardPointer& pointer) override;
    void release(const BoardPointer& pointer) override;
    void leave() override;
    bool keyPress(const QKeyEvent& event) override;
    [[nodiscard]] bool takesClicks() const override { return true; }
    void paint(const BoardCanvas& canvas) override;

private:
    struct Grip {
        Square from;
        QPointF start;
        bool wasSelected = false;
        bool copies = false;
        bool hasMoved = false;
    };

    /// What a press puts down, unless it takes hold of something.
    [[nodiscard]] std::optional<Piece> pieceFor(const QMouseEvent& event) const;
    void pressWithHand(Square square, const QMouseEvent& event);

    SetupDraft& draft_;
    std::function<void()> redraw_;
    std::function<void(Piece, QPoint)> dropOff_;
    SetupBrush brush_;
    std::optional<Grip> grip_;
    std::optional<Placement> stroke_; ///< The last one of a drag that paints.
    std::optional<Square> selected_;
    std::optional<Square> hovered_;
    QPointF pointer_;
};

} // namespace kifolio::ui
