#include "ui/board/board_view.h"

#include "core/variants/definitions.h"
#include "ui/board/board_tool.h"
#include "ui/document/game_cursor.h"
#include "ui/theme/fonts.h"

#include <QApplication>
#include <QMouseEvent>

#include <algorithm>
#include <utility>

namespace kifolio::ui {
namespace {

constexpr int slideMilliseconds = 120;
constexpr int legMilliseconds = 220;

Mark::Colour markColourFor(Qt::KeyboardModifiers modifiers)
{
    if (modifiers.testFlag(Qt::ShiftModifier))
        return modifiers.testFlag(Qt::ControlModifier) ? Mark::Colour::Yellow : Mark::Colour::Red;
    return modifiers.testFlag(Qt::ControlModifier) ? Mark::Colour::Blue : Mark::Colour::Green;
}

/// The legs that show a move, which is to be played in the position.
std::vector<Leg> shownLegs(const Move& move, const Position& position)
{
    std::vector<std::vector<Leg>> ways = position.gestures(move);
    return ways.empty() ? move.legs : ways.front();
}

std::vector<Leg> lastMoveOf(const GameCursor& cursor)
{
    const auto& move = cursor.game().tree.step(cursor.node()).move;
    const auto parent = cursor.game().tree.parent(cursor.node());
    if (!move || !cursor.position())
        return {};
    const bool hasOrigin = !move->legs.empty() && move->legs.front().from;
    return parent && hasOrigin ? shownLegs(*move, *positionAt(cursor.game(), *parent)) : move->legs;
}

/// The rectangle of the shown board around these squares of the game.
std::optional<BoardRegion> shownBounds(std::vector<Square> squares, const GameCursor& cursor)
{
    for (Square& square : squares)
        square = cursor.shownSquare(square);
    return squares.empty() ? std::nullopt : std::optional(BoardRegion::around(squares));
}

} // namespace

BoardView::BoardView(GameCursor& cursor, QWidget* parent) : QWidget(parent), cursor_(cursor)
{
    setAccessibleName(tr("Board"));
    setFocusPolicy(Qt::StrongFocus);
    setContextMenuPolicy(Qt::PreventContextMenu);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setMouseTracking(true);
    sliding_.setStartValue(0.0);
    connect(&sliding_, &QVariantAnimation::valueChanged, this, [this] { update(); });
    connect(&sliding_, &QVariantAnimation::finished, this, [this] { stages_.clear(); });
    connect(&guide_, &EntryGuide::answered, this, &BoardView::takeOffer);
    connect(&cursor_, &GameCursor::gameChanged, this, &BoardView::showGame);
    connect(&cursor_, &GameCursor::positionChanged, this, &BoardView::showPosition);
    connect(&cursor_, &GameCursor::gameEdited, this, &BoardView::showEdit);
    onFontsChanged(this, [this] { update(); });
    showGame();
    showPosition();
}

void BoardView::setFlipped(bool flipped)
{
    flipped_ = flipped;
    update();
    emit boardGeometryChanged();
}

void BoardView::setOptions(const BoardOptions& options)
{
    options_ = options;
    auto letters = std::move(overlay_.letters);
    renewOverlay();
    overlay_.letters = std::move(letters);
}

bool BoardView::hasLetterOn(Square square) const
{
    return std::ranges::count(overlay_.letters, square, &std::pair<Square, QString>::first) > 0;
}

void BoardView::setHintMove(std::optional<Move> move)
{
    hint_ = move && cursor_.position() && cursor_.position()->isLegal(*move) ? std::move(move) : std::nullopt;
    update();
}

std::optional<BoardGeometry> BoardView::boardGeometry() const
{
    if (!cursor_.position())
        return std::nullopt;
    BoardFraming framing = framing_;
    framing.part = zoom_.part() ? zoom_.part() : framing_.part;
    framing.hasMargin = lookOf(cursor_.position()->rules()).style != VariantLook::Style::Chess;
    return BoardGeometry(cursor_.shownBoard(), size(), devicePixelRatioF(), flipped_, framing);
}

BoardGeometry BoardView::gameGeometry() const
{
    return boardGeometry()->forGameTurned(cursor_.turned());
}

std::vector<Mark> BoardView::marks() const
{
    std::vector<Mark> all = recordedMarks_;

    if (markInHand_)
        all.push_back(*markInHand_);
    if (hint_) {
        for (const Leg& leg : shownLegs(*hint_, *cursor_.position()))
            all.push_back({leg.from.value_or(leg.to), leg.to, Mark::Colour::Blue});
    }
    return all;
}

void BoardView::showGame()
{
    framing_.part.reset();
    fitZoom();
    hovered_.reset();
    const bool isResized = std::exchange(shownSize_, cursor_.shownBoard().size) != cursor_.shownBoard().size;
    setTools(regionTool_ && offersRegion(), std::nullopt);
    setRegion(isResized ? std::nullopt : region());
    emit boardGeometryChanged();
}

void BoardView::renewOverlay()
{
    overlay_ = overlayAt(cursor_, options_);
    const BoardFraming framing{overlay_.hasCoordinates, shownBounds(overlay_.markup.view, cursor_)};
    update();
    if (std::exchange(framing_, framing) == framing)
        return;
    fitZoom();
    emit boardGeometryChanged();
}

void BoardView::showEdit()
{
    // The cursor has made its position anew, and a count refers to the old one.
    if (counting_)
        setScoring(false);
    setOptions(options_);
    if (const Position* position = cursor_.position())
        recordedMarks_ = marksIn(cursor_.game().tree.annotations(cursor_.node()), position->rules());
}

void BoardView::showPosition()
{
    const Position* position = cursor_.position();
    if (counting_)
        setScoring(false);
    renewOverlay();
    cancelEntry();
    shown_.reset();
    markInHand_.reset();
    hint_.reset();
    const Setup before = std::exchange(setup_, position ? position->setup() : Setup{});
    lastMove_ = lastMoveOf(cursor_);
    recordedMarks_ =
        position ? marksIn(cursor_.game().tree.annotations(cursor_.node()), position->rules()) : std::vector<Mark>{};
    setAccessibleDescription(position ? QString::fromStdString(position->rules().setupText(setup_)) : QString());
    if (!lastMove_.empty())
        changeZoom([this] { zoom_.reveal(cursor_.shownSquare(lastMove_.back().to)); });
    animateFrom(before);
}

void BoardView::animateFrom(const Setup& before)
{
    sliding_.stop();
    auto slides = cursor_.transition() && isVisible() ? cursor_.transition()->slides : std::vector<Transition::Slide>{};
    std::erase_if(slides, [this](const Transition::Slide& slide) { return slide.from == draggedFrom_; });
    stages_ = stagesOf(before, setup_, slides);
    if (stages_.empty())
        return;
    const auto count = static_cast<int>(stages_.size());
    sliding_.setDuration(count == 1 ? slideMilliseconds : count * legMilliseconds);
    sliding_.setEndValue(static_cast<qreal>(count));
    sliding_.start();
}

void BoardView::resizeEvent(QResizeEvent* /*event*/)
{
    fitZoom();
    emit boardGeometryChanged();
}

std::optional<Square> BoardView::squareUnderPointer() const
{
    const auto square = cursor_.position() ? gameGeometry().squareAt(pointer_) : std::nullopt;
    return square && overlay_.shows(*square) ? square : std::nullopt;
}

void BoardView::mousePressEvent(QMouseEvent* event)
{
    pointer_ = event->position();
    update();
    if (offerPress(*event))
        return;
    isPanning_ = event->button() == Qt::MiddleButton && zoom_.part();
    if (isPanning_ || shown_ || (event->button() == Qt::LeftButton && pressWithTool(event->modifiers())))
        return;
    const auto square = squareUnderPointer();
    const bool entering = entry_ && (!entry_->picked().empty() || !entry_->legs().empty());
    if (event->button() == Qt::LeftButton && !choices_.empty()) {
        choose();
    } else if (event->button() == Qt::LeftButton && square && !awaitingOffer_) {
        press(*square, event->modifiers());
        // A drag that has taken hold of no piece takes hold of the board.
        isPanning_ = entry_ && entry_->picked().empty();
    } else if (event->button() == Qt::RightButton && square && !entering) {
        markInHand_ = Mark{*square, *square, markColourFor(event->modifiers())};
    } else {
        cancelEntry();
    }
}

void BoardView::mouseDoubleClickEvent(QMouseEvent* event)
{
    mousePressEvent(event);
}

void BoardView::mouseMoveEvent(QMouseEvent* event)
{
    const QPointF way = event->position() - std::exchange(pointer_, event->position());
    if (cursor_.position()) {
        if (isPanning_)
            panBy(-way / boardGeometry()->squareSize());
        guide_.pointAt(squareUnderPointer());
        const BoardGeometry places = gameGeometry();
        for (BoardTool* tool : toolInUse_ ? std::vector{toolInUse_} : std::vector(tools_))
            tool->move({squareUnderPointer(), *event, places});
    }
    if (drag_ && (pointer_ - drag_->start).manhattanLength() >= QApplication::startDragDistance() / 2.0)
        drag_->hasMoved = true;
    if (markInHand_)
        markInHand_->to = squareUnderPointer().value_or(markInHand_->to);
    if (selection_.isPressed())
        selection_.dragTo(boardGeometry()->nearestSquare(pointer_));
    if (std::exchange(hovered_, squareUnderPointer()) != squareUnderPointer() || entry_ || markInHand_ || toolInUse_ ||
        selection_.isPressed())
        update();
}

void BoardView::leaveEvent(QEvent* /*event*/)
{
    for (BoardTool* tool : std::vector(tools_))
        tool->leave();
    hovered_.reset();
    update();
}

void BoardView::mouseReleaseEvent(QMouseEvent* event)
{
    pointer_ = event->position();
    isPanning_ = false;
    const auto square = squareUnderPointer();
    if (BoardTool* tool = std::exchange(toolInUse_, nullptr); tool && cursor_.position())
        tool->release({square, *event, gameGeometry()});
    if (selection_.isPressed() && selection_.release())
        emit regionChanged();
    if (const auto mark = std::exchange(markInHand_, std::nullopt); mark && square)
        saveMark({mark->from, *square, mark->colour});
    if (const auto drag = std::exchange(drag_, std::nullopt))
        endDrag(*drag, square, event->modifiers());
    update();
}

void BoardView::keyPressEvent(QKeyEvent* event)
{
    for (BoardTool* tool : std::vector(tools_)) {
        if (cursor_.position() && tool->keyPress(*event))
            return;
    }
    if (event->key() == Qt::Key_Escape) {
        if (!counting_)
            setRegion(std::nullopt);
        setTools(false, std::nullopt);
    }
    event->ignore();
}

} // namespace kifolio::ui
