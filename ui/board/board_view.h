#pragma once

#include "ui/board/board_geometry.h"
#include "ui/board/board_zoom.h"
#include "ui/board/counting.h"
#include "ui/board/entry_guide.h"
#include "ui/board/marks.h"
#include "ui/board/move_entry.h"
#include "ui/board/move_stages.h"
#include "ui/board/overlay.h"
#include "ui/board/region_selection.h"

#include <QVariantAnimation>
#include <QWidget>

#include <functional>

namespace kifolio::ui {

class BoardPainter;
class BoardTool;
class GameCursor;

/// A position that a board shows in place of the cursor's, in the game's own squares.
struct ShownSetup {
    Setup setup;
    std::vector<Leg> lastMove;
    std::vector<Square> checked;
};

/// Shows the cursor's position and plays the moves that are made on it, in whatever game the rules describe.
/// Letters, the region and the geometry are in the squares that the user sees; see GameCursor::shownSquare.
class BoardView : public QWidget {
    Q_OBJECT

public:
    explicit BoardView(GameCursor& cursor, QWidget* parent = nullptr);

    /// Adding a tool again makes it the first to be asked. The board does not own it.
    void addTool(BoardTool& tool);
    void removeTool(BoardTool& tool);
    /// Shows another position of the same rules, without the record's marks, until it is given nothing or the cursor's
    /// position changes. Meanwhile only tools get the mouse. The game stays as it is.
    void showSetup(std::optional<ShownSetup> shown);
    [[nodiscard]] const std::optional<ShownSetup>& shownSetup() const { return shown_; }

    /// Plays the user's move, unless a tool takes it.
    void play(const Move& move);

    /// Acts as if the user had clicked the square, with Ctrl held if the move goes on. The guide is not told.
    void click(Square square, bool goesOn);
    [[nodiscard]] EntryGuide& guide() { return guide_; }
    /// Whether plain clicks make moves now, as they do unless a tool has them or another position is shown.
    [[nodiscard]] bool takesMoves() const;

    [[nodiscard]] const BoardZoom& zoom() const { return zoom_; }
    /// Negative steps zoom out.
    void zoomBy(int steps);
    void showWholeBoard();
    /// Looks so many squares further right and down.
    void panBy(QPointF squares);

    [[nodiscard]] bool isFlipped() const { return flipped_; }
    void setFlipped(bool flipped);
    /// Shows a move as an arrow until the position changes.
    void setHintMove(std::optional<Move> move);

    [[nodiscard]] const BoardOptions& options() const { return options_; }
    void setOptions(const BoardOptions& options);
    /// Shows letters on points until the position changes.
    void setLetters(std::vector<std::pair<Square, QString>> letters);
    [[nodiscard]] bool hasLetterOn(Square square) const;
    [[nodiscard]] const Overlay& overlay() const { return overlay_; }

    /// Only a board of intersections has a region.
    [[nodiscard]] bool offersRegion() const;
    [[nodiscard]] bool hasRegionTool() const { return regionTool_; }
    /// With the tool, or with Shift held, a drag selects a region and a click in it toggles a point as "anything".
    void setRegionTool(bool on);
    /// It stays through moves and games, until Escape is pressed or the board is of another size.
    [[nodiscard]] std::optional<BoardRegion> region() const { return selection_.region(); }
    /// One that does not fit the board is taken as none.
    void setRegion(std::optional<BoardRegion> region);

    /// While scoring, clicks mark groups dead. It ends when the position changes, and never starts in a game that is
    /// not counted.
    void setScoring(bool on);
    /// While scoring, marks the groups of these stones dead.
    void setDeadStones(std::span<const Square> stones);
    /// Null unless scoring.
    [[nodiscard]] const Score* score() const { return counting_ ? &counting_->score() : nullptr; }

    /// Nothing for a game without a position.
    [[nodiscard]] std::optional<BoardGeometry> boardGeometry() const;
    /// The record's marks, the one being drawn, and the hint.
    [[nodiscard]] std::vector<Mark> marks() const;
    [[nodiscard]] QSize sizeHint() const override { return {480, 480}; }
    [[nodiscard]] QSize minimumSizeHint() const override { return {160, 160}; }

signals:
    /// The board has another size, place or orientation.
    void boardGeometryChanged();
    void shownSetupChanged();
    /// Sent when a gesture is over, not during a drag.
    void regionChanged();
    /// The region tool or scoring was switched, or the score is another.
    void toolChanged();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Drag {
        Square from;
        QPointF start;
        bool wasPicked = false; ///< Before this press, so that a plain click lets go of it.
        bool hasMoved = false;
    };

    /// A move whose piece the guide is to name.
    struct Promotion {
        Move move;
        bool isForced = false;
    };

    void showGame();
    void animateFrom(const Setup& before);
    void fitZoom();
    void changeZoom(const std::function<void()>& change);
    void showPosition();
    void showEdit();
    void renewOverlay();
    /// Says whether a tool has taken the gesture.
    bool offerPress(const QMouseEvent& event);
    void saveMark(const Mark& mark);
    void setTools(bool regionTool, std::optional<Counting> counting);
    /// Addressed by the game's own squares.
    [[nodiscard]] BoardGeometry gameGeometry() const;
    [[nodiscard]] std::optional<Square> ghostSquare() const;
    bool pressWithTool(Qt::KeyboardModifiers modifiers);
    void cancelEntry();
    [[nodiscard]] std::optional<Square> squareUnderPointer() const;
    [[nodiscard]] MoveEntry::Manner mannerFor(Square square, Qt::KeyboardModifiers modifiers) const;
    void press(Square square, Qt::KeyboardModifiers modifiers);
    void endDrag(const Drag& drag, std::optional<Square> square, Qt::KeyboardModifiers modifiers);
    void pick(Square square, MoveEntry::Manner manner, bool dragged);
    void takeOffer();
    [[nodiscard]] QRectF choiceRect(std::size_t index) const;
    void choose();

    void paintGame(QPainter& painter, BoardPainter& board, const BoardGeometry& places) const;
    void paintHighlights(BoardPainter& board) const;
    void paintPieces(BoardPainter& board, const BoardGeometry& places) const;
    void paintOverlay(QPainter& painter, const BoardGeometry& places) const;
    void paintEntry(BoardPainter& board) const;
    void paintChoices(BoardPainter& board) const;
    void paintScrollMarks(QPainter& painter, const BoardGeometry& places) const;

    GameCursor& cursor_;
    bool flipped_ = false;
    Setup setup_;
    std::vector<Leg> lastMove_;
    std::vector<Mark> recordedMarks_;

    std::optional<Mark> markInHand_;
    std::optional<Move> hint_;

    std::vector<BoardTool*> tools_; ///< The first to be asked comes first.
    BoardTool* toolInUse_ = nullptr;
    std::optional<ShownSetup> shown_;

    BoardOptions options_;
    Overlay overlay_;
    BoardFraming framing_;
    BoardSize shownSize_;
    RegionSelection selection_;
    bool regionTool_ = false;
    std::optional<Counting> counting_;

    std::optional<MoveEntry> entry_;
    std::vector<Move> choices_; ///< Complete moves that differ in their piece, such as promotions.
    EntryGuide guide_;
    std::optional<Promotion> awaitingOffer_;
    std::optional<Drag> drag_;
    std::optional<Square> draggedFrom_; ///< Of the piece that is being played, which needs no slide.
    QPointF pointer_;
    std::optional<Square> hovered_;
    int wheelAngle_ = 0;

    BoardZoom zoom_;
    bool isPanning_ = false;

    std::vector<MoveStage> stages_;
    QVariantAnimation sliding_; ///< From 0 to the number of stages.
};

} // namespace kifolio::ui
