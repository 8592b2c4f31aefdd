#include "ui/board/hand_panel.h"

#include "core/variants/definitions.h"
#include "core/variants/unchecked.h"
#include "ui/board/board_painter.h"
#include "ui/board/board_view.h"
#include "ui/board/variant_boards.h"
#include "ui/document/game_cursor.h"
#include "ui/document/game_text.h"
#include "ui/theme/theme.h"

#include <QMouseEvent>
#include <QPainter>
#include <QtMath>

#include <algorithm>

namespace kifolio::ui {

HandPanel::HandPanel(GameCursor& cursor, BoardView& board) : cursor_(cursor), board_(board)
{
    setObjectName("hands");
    setAccessibleName(tr("Pieces in hand"));
    board.addTool(*this);
    connect(&cursor, &GameCursor::positionChanged, this, &HandPanel::showHands);
    connect(&board, &BoardView::shownSetupChanged, this, &HandPanel::showHands);
    connect(&board, &BoardView::boardGeometryChanged, this, qOverload<>(&QWidget::update));
    showHands();
}

QSize HandPanel::sizeHint() const
{
    return {44, 160};
}

void HandPanel::showHands()
{
    const Position* position = cursor_.position();
    const bool hasHands = position && lookOf(position->rules()).hasHands;
    piles_.clear();
    QStringList names;
    const Setup setup = !hasHands ? Setup() : board_.shownSetup() ? board_.shownSetup()->setup : position->setup();
    for (const Piece piece : setup.hands) {
        if (piles_.empty() || piles_.back().piece != piece)
            piles_.push_back({piece});
        ++piles_.back().count;
        names += tr("%1 %2").arg(sideText(&position->rules(), piece.side).toLower(),
                                 QString::fromStdString(position->rules().kindOf(piece.type).name));
    }
    setAccessibleDescription(names.join(", "));
    lift(std::nullopt);
    // Showing it before it has a parent would make it a window.
    if (!hasHands || parentWidget())
        setHidden(!hasHands);
}

QRectF HandPanel::rectOf(Piece piece) const
{
    const auto pile = std::ranges::find(piles_, piece, &Pile::piece);
    if (pile == piles_.end())
        return {};
    const auto place = std::count_if(piles_.begin(), pile, [&](const Pile& p) { return p.piece.side == piece.side; });
    const qreal side = std::min<qreal>(width(), qFloor(height() / (static_cast<qreal>(piles_.size()) + 0.5)));
    const bool isNear = (piece.side == Side::White) != board_.isFlipped();
    const qreal offset = side * static_cast<qreal>(place);
    return {(width() - side) / 2, isNear ? height() - offset - side : offset, side, side};
}

Side HandPanel::sideAt(QPointF point) const
{
    return (point.y() > height() / 2.0) != board_.isFlipped() ? Side::White : Side::Black;
}

void HandPanel::paintEvent(QPaintEvent* /*event*/)
{
    const auto places = board_.boardGeometry();
    if (!places)
        return;
    QPainter painter(this);
    BoardPainter board(painter, cursor_.position()->rules(), *places);
    painter.setPen(Qt::NoPen);
    const auto style = lookOf(cursor_.position()->rules()).style;
    painter.setBrush(style == VariantLook::Style::Chess ? theme().lightSquare : ruledBoardColour(style));
    painter.drawRoundedRect(rect(), 4, 4);
    for (const auto& [piece, count] : piles_) {
        const QRectF place = rectOf(piece);
        if (!drops_.empty() && Piece{drops_.front().side, *drops_.front().piece} == piece)
            painter.fillRect(place, theme().target);
        board.drawPiece(piece, place);
        if (count == 1)
            continue;
        const QRectF badge(width() - 18, place.bottom() - 16, 17, 15);
        painter.setPen(Qt::NoPen);
        painter.setBrush(QColor(0x1F5FAF));
        painter.drawRoundedRect(badge, 7, 7);
        painter.setPen(Qt::white);
        painter.drawText(badge, Qt::AlignCenter | Qt::TextDontClip, QString::number(count));
    }
}

void HandPanel::lift(std::optional<Piece> piece)
{
    draggedTo_.reset();
    drops_ = piece && !board_.shownSetup() ? cursor_.position()->legalMoves() : std::vector<Move>();
    std::erase_if(drops_, [&](const Move& move) {
        return move.legs.empty() || move.legs.front().from || move.side != piece->side || move.piece != piece->type;
    });
    const Position* position = piece && !board_.shownSetup() ? cursor_.position() : nullptr;
    if (position && isUnchecked(position->rules()) && piece->side == position->turn()) {
        drops_.clear();
        const Setup setup = position->setup();
        const BoardSize size = position->rules().board().size;
        for (int place = 0; place < size.files * size.ranks; ++place) {
            const Square square{static_cast<std::uint8_t>(place % size.files),
                                static_cast<std::uint8_t>(place / size.files)};
            if (!setup.at(square))
                drops_.push_back({piece->side, {{std::nullopt, square}}, piece->type});
        }
    }
    update();
    board_.update();
}

void HandPanel::mousePressEvent(QMouseEvent* event)
{
    const auto pile =
        std::ranges::find_if(piles_, [&](const Pile& one) { return rectOf(one.piece).contains(event->position()); });
    if (board_.shownSetup()) {

        emit pressedInSetup(pile == piles_.end() ? std::nullopt : std::optional(pile->piece), sideAt(event->position()),
                            event->button());
        return;
    }
    const bool lifts = pile != piles_.end() && event->button() == Qt::LeftButton;
    lift(lifts ? std::optional(pile->piece) : std::nullopt);
    board_.addTool(*this);
    board_.setFocus();
}

void HandPanel::mouseMoveEvent(QMouseEvent* event)
{
    if (drops_.empty())
        return;
    draggedTo_ = board_.mapFromGlobal(event->globalPosition());
    board_.update();
}

void HandPanel::mouseReleaseEvent(QMouseEvent* event)
{
    draggedTo_.reset();
    board_.update();
    if (!drops_.empty() && !rect().contains(event->position().toPoint()))
        dropOn(board_.boardGeometry()->squareAt(board_.mapFromGlobal(event->globalPosition())));
}

bool HandPanel::dropOn(std::optional<Square> square)
{
    const auto found = std::ranges::find(drops_, square, [](const Move& move) { return move.legs.front().to; });
    const std::optional<Move> move = found == drops_.end() ? std::nullopt : std::optional(*found);
    lift(std::nullopt);
    if (move)
        board_.play(*move);
    return move.has_value();
}

bool HandPanel::press(const BoardPointer& pointer)
{
    return !drops_.empty() && dropOn(pointer.event.button() == Qt::LeftButton ? pointer.square : std::nullopt);
}

bool HandPanel::keyPress(const QKeyEvent& event)
{
    if (drops_.empty() || event.key() != Qt::Key_Escape)
        return false;
    lift(std::nullopt);
    return true;
}

void HandPanel::paint(const BoardCanvas& canvas)
{
    for (const Move& move : drops_)
        canvas.board.drawTarget(move.legs.front().to, false);
    if (!draggedTo_)
        return;
    QRectF held = canvas.places.rectOf({});
    held.moveCenter(*draggedTo_);
    canvas.board.drawPiece({drops_.front().side, *drops_.front().piece}, held);
}

} // namespace kifolio::ui
