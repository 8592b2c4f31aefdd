#include "ui/search/piece_picker.h"

#include "core/query/position_terms.h"
#include "ui/board/board_painter.h"
#include "ui/collection/display_text.h"
#include "ui/theme/theme.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QLabel>
#include <QMouseEvent>
#include <QPainter>
#include <QPushButton>
#include <QVBoxLayout>

namespace kifolio::ui {
namespace {

BoardGeometry placesIn(const QWidget& widget, const Rules& rules)
{
    return {rules.board(), widget.size(), widget.devicePixelRatioF(), false};
}

} // namespace

PickingBoard::PickingBoard(const Rules& rules, Setup setup, QWidget* parent)
    : QWidget(parent), rules_(rules), setup_(std::move(setup))
{
    setAccessibleName(tr("Pieces to look for"));
    setCursor(Qt::PointingHandCursor);
}

QPoint PickingBoard::centreOf(Square square) const
{
    return placesIn(*this, rules_).rectOf(square).center().toPoint();
}

void PickingBoard::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    const BoardGeometry places = placesIn(*this, rules_);
    BoardPainter board(painter, rules_, places);
    board.drawGrid();
    board.drawCoordinates();
    for (const auto& [square, piece] : setup_.men) {
        const bool isChosen = chosen_.at(square).has_value();
        painter.setOpacity(isChosen ? 1 : 0.35);
        if (isChosen)
            board.tint(square, theme().lastMove);
        board.drawPiece(piece, places.rectOf(square));
    }
}

void PickingBoard::mousePressEvent(QMouseEvent* event)
{
    if (const auto square = placesIn(*this, rules_).squareAt(event->position())) {
        chosen_.place({*square, chosen_.at(*square) ? std::nullopt : setup_.at(*square)});
        update();
        emit choiceChanged();
    }
}

PiecePicker::PiecePicker(const Rules& rules, const Setup& setup, QWidget* parent) : QDialog(parent)
{
    setWindowTitle(tr("Find These Pieces"));
    auto* board = new PickingBoard(rules, setup, this);
    auto* flipped = new QCheckBox(tr("Also with the &colours flipped"));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    QPushButton* find = buttons->button(QDialogButtonBox::Ok);
    find->setText(tr("&Find"));
    find->setEnabled(false);
    connect(board, &PickingBoard::choiceChanged, find, [=] { find->setEnabled(!board->chosen().men.empty()); });
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(buttons, &QDialogButtonBox::accepted, this, [this, &rules, board, flipped] {
        emit chosen(fromUtf8(termFor(rules, board->chosen(), Likeness::ThesePieces)) +
                    (flipped->isChecked() ? " colours:any" : ""));
        accept();
    });

    auto* page = new QVBoxLayout(this);
    page->setContentsMargins(16, 16, 16, 16);
    page->setSpacing(8);
    page->addWidget(new QLabel(tr("Click the pieces that must stand where they are.")));
    page->addWidget(board, 1);
    page->addWidget(flipped);
    page->addWidget(buttons);
}

} // namespace kifolio::ui
