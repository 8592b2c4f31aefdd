#pragma once

#include "ui/board/board_geometry.h"

#include <QPointer>

class QKeyEvent;
class QMouseEvent;
class QPainter;

namespace kifolio::ui {

class BoardPainter;
class BoardView;

/// A mouse event on a board. The square and the geometry are in the game's own squares, however it is shown.
struct BoardPointer {
    std::optional<Square> square; ///< Nothing off the board.
    const QMouseEvent& event;
    const BoardGeometry& places;
};

/// What a tool paints with, in the game's own squares.
struct BoardCanvas {
    QPainter& painter;
    BoardPainter& board;
    const BoardGeometry& places;
};

/// Adds gestures or drawing to a BoardView, which asks its tools before it acts itself, the last added first.
/// A tool is consulted only while the game has a position. Either may be destroyed before the other.
class BoardTool {
public:
    BoardTool() = default;
    virtual ~BoardTool();
    BoardTool(const BoardTool&) = delete;
    BoardTool& operator=(const BoardTool&) = delete;

    /// True takes the gesture: this tool alone then gets the moves and the release, and a half-entered move is dropped.
    virtual bool press(const BoardPointer& /*pointer*/) { return false; }
    /// It comes in place of the second press.
    virtual bool doubleClick(const BoardPointer& pointer) { return press(pointer); }
    /// Outside any tool's gesture, all tools are told.
    virtual void move(const BoardPointer& /*pointer*/) {}
    virtual void release(const BoardPointer& /*pointer*/) {}
    /// The pointer has left the widget.
    virtual void leave() {}
    /// True takes the key.
    virtual bool keyPress(const QKeyEvent& /*event*/) { return false; }
    /// A move that the user has entered on the board, by mouse or keys. True keeps it from being played.
    virtual bool takeMove(const Move& /*move*/) { return false; }
    /// Whether plain clicks are the tool's now, so that the board promises no move under the pointer.
    [[nodiscard]] virtual bool takesClicks() const { return false; }
    /// Paints over the pieces and marks. The board repaints after each event of a gesture; at other times, update it.
    virtual void paint(const BoardCanvas& /*canvas*/) {}

private:
    friend class BoardView;
    QPointer<QObject> host_;
};

} // namespace kifolio::ui
