#include "ui/setup/piece_tray.h"

#include "core/variants/piece_moves.h"
#include "ui/board/board_painter.h"
#include "ui/document/game_text.h"
#include "ui/theme/icons.h"
#include "ui/theme/theme.h"

#include <QAbstractButton>
#include <QButtonGroup>
#include <QGridLayout>
#include <QLineEdit>
#include <QMouseEvent>
#include <QPainter>
#include <QScrollArea>
#include <QScrollBar>

namespace kifolio::ui {
namespace {

constexpr int trayCell = 38;
/// With more kinds the tray is twice as wide, and with more than twice as many it scrolls and can be searched.
constexpr int kindsInAColumn = 10;

class TrayButton : public QAbstractButton {
public:
    TrayButton(const Rules& rules, SetupBrush brush, PieceTray& tray)
        : QAbstractButton(&tray), rules_(rules), brush_(brush), tray_(tray)
    {
        setCheckable(true);

        setFocusPolicy(Qt::TabFocus);
        setAttribute(Qt::WA_Hover);
        setMinimumHeight(trayCell - 8);
        setMaximumHeight(trayCell + 4);
        setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
    }

    [[nodiscard]] QSize sizeHint() const override { return {trayCell, trayCell}; }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        const bool isPiece = brush_.kind == SetupBrush::Kind::Piece;
        const QColor fill = isPiece ? theme().lightSquare : isChecked() ? theme().selection : theme().surface;
        painter.setBrush(underMouse() ? fill.darker(108) : fill);
        painter.setPen(isChecked() || hasFocus() ? QPen(theme().accent, 2, isChecked() ? Qt::SolidLine : Qt::DotLine)
                                                 : QPen(Qt::NoPen));
        painter.drawRoundedRect(rect().adjusted(1, 1, -1, -1), 5, 5);
        const int side = std::min(width(), height()) - (isPiece ? 6 : 14);
        const QRect middle((width() - side) / 2, (height() - side) / 2, side, side);
        if (isPiece)
            paintPiece(painter, middle);
        else
            icon().paint(&painter, middle, Qt::AlignCenter, QIcon::Normal, isChecked() ? QIcon::On : QIcon::Off);
    }

    void mouseMoveEvent(QMouseEvent* event) override
    {
        QAbstractButton::mouseMoveEvent(event);
        if (isDragging(*event) && !testAttribute(Qt::WA_SetCursor)) {
            QPixmap picture(QSize(trayCell, trayCell) * devicePixelRatioF());
            picture.setDevicePixelRatio(devicePixelRatioF());
            picture.fill(Qt::transparent);
            QPainter painter(&picture);
            paintPiece(painter, {0, 0, trayCell, trayCell});
            painter.end();
            setCursor(QCursor(picture));
        }
    }

    void mouseReleaseEvent(QMouseEvent* event) override
    {
        unsetCursor();
        QAbstractButton::mouseReleaseEvent(event);
        if (isDragging(*event))
            emit tray_.dropped(brush_.piece, mapToGlobal(event->pos()));
    }

private:
    [[nodiscard]] bool isDragging(const QMouseEvent& event) const
    {
        return brush_.kind == SetupBrush::Kind::Piece && !rect().contains(event.pos()) &&
               (event.buttons() | event.button()).testFlag(Qt::LeftButton);
    }

    void paintPiece(QPainter& painter, const QRect& place) const
    {
        BoardPainter(painter, rules_, BoardGeometry(rules_.board(), size(), 1, false)).drawPiece(brush_.piece, place);
    }

    const Rules& rules_;
    SetupBrush brush_;
    PieceTray& tray_;
};

} // namespace

PieceTray::PieceTray(QWidget* parent)
    : QWidget(parent), group_(new QButtonGroup(this)), tools_(new QHBoxLayout), filter_(new QLineEdit),
      scroller_(new QScrollArea), grid_(new QGridLayout(new QWidget))
{
    setObjectName("pieceTray");
    setAccessibleName(tr("Pieces"));
    filter_->setObjectName("pieceFilter");
    filter_->setAccessibleName(tr("Find a piece"));
    filter_->setPlaceholderText(tr("Find a piece"));
    grid_->setAlignment(Qt::AlignTop | Qt::AlignLeft);
    tools_->setAlignment(Qt::AlignLeft);
    scroller_->setWidget(grid_->parentWidget());
    scroller_->setWidgetResizable(true);
    scroller_->setFrameShape(QFrame::NoFrame);
    scroller_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    scroller_->setFocusPolicy(Qt::NoFocus);
    auto* column = new QVBoxLayout(this);
    column->addLayout(tools_);
    column->addWidget(filter_);
    column->addWidget(scroller_, 1);
    for (QLayout* part : std::initializer_list<QLayout*>{column, tools_, grid_}) {
        part->setContentsMargins(0, 0, 0, 0);
        part->setSpacing(1);
    }
    connect(filter_, &QLineEdit::textEdited, this, &PieceTray::arrangePieces);
}

QSize PieceTray::sizeHint() const
{
    const int bar = filter_->isHidden() ? 0 : scroller_->verticalScrollBar()->sizeHint().width();
    return {columns_ * (trayCell + 1) + bar, trayCell};
}

void PieceTray::setRules(const Rules& rules, const Setup& setup)
{
    qDeleteAll(group_->buttons());
    pieces_.clear();
    std::vector<PieceType> types;
    for (std::size_t index = rules.pieces().size(); index-- > 0;) {
        if (standsOnBoard(rules, static_cast<PieceType>(index)))
            types.push_back(static_cast<PieceType>(index));
    }
    const Setup initial = rules.initialSetup();
    if (types.size() > kindsInAColumn) {
        std::ranges::reverse(types);
        std::ranges::stable_partition(types, [&](PieceType type) {
            const auto isOfType = [type](const PlacedPiece& man) { return man.piece.type == type; };
            return std::ranges::any_of(setup.men, isOfType) || std::ranges::any_of(initial.men, isOfType);
        });
    }
    columns_ = rules.allowsPlacements() ? 1 : types.size() > kindsInAColumn ? 4 : 2;
    filter_->clear();
    filter_->setHidden(types.size() / 2 <= kindsInAColumn);
    if (!rules.allowsPlacements())
        tools_->addWidget(add(rules, {SetupBrush::Kind::Hand}));
    for (const PieceType type : types) {
        for (const Side side : {initial.turn, opponent(initial.turn)})
            pieces_.append(add(rules, {SetupBrush::Kind::Piece, {side, type}}));
    }
    tools_->addWidget(add(rules, {SetupBrush::Kind::Eraser}));
    arrangePieces();
    updateGeometry();
    group_->buttons().front()->click();
}

void PieceTray::arrangePieces()
{
    while (QLayoutItem* item = grid_->takeAt(0))
        delete item;
    for (QAbstractButton* button : std::as_const(pieces_)) {
        const bool fits = button->toolTip().contains(filter_->text().trimmed(), Qt::CaseInsensitive);
        if (const int place = grid_->count(); fits)
            grid_->addWidget(button, place / columns_, place % columns_);
        button->setVisible(fits);
    }
}

QAbstractButton* PieceTray::add(const Rules& rules, SetupBrush brush)
{
    auto* button = new TrayButton(rules, brush, *this);
    if (brush.kind == SetupBrush::Kind::Piece) {
        const PieceKind& kind = rules.kindOf(brush.piece.type);
        const QString name = QString::fromStdString(kind.name);
        button->setText(tr("%1 %2").arg(sideText(&rules, brush.piece.side), name));
        const QString tip = filter_->isHidden()
                                ? button->text()
                                : tr("%1 (%2)").arg(button->text(), QString::fromStdString(kind.letter));
        button->setToolTip(QString("<p style='white-space:pre'>%1</p>").arg(tip.toHtmlEscaped()));
    } else {
        const bool isHand = brush.kind == SetupBrush::Kind::Hand;
        button->setText(isHand ? tr("Move pieces") : tr("Remove pieces"));
        button->setIcon(icon(isHand ? "pointer" : "remove"));
        button->setToolTip(button->text());
        button->show();
    }
    connect(button, &QAbstractButton::clicked, this, [this, brush] { emit brushChosen(brush); });
    group_->addButton(button);
    return button;
}

} // namespace kifolio::ui
