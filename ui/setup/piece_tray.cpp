#include "ui/setup/piece_tray.h"

#include "ui/board/board_painter.h"
#include "ui/theme/icons.h"
#include "ui/theme/theme.h"

#include <QAbstractButton>
#include <QGridLayout>
#include <QMouseEvent>
#include <QPainter>

namespace kifolio::ui {
namespace {

constexpr int trayCell = 38;

class TrayButton : public QAbstractButton {
public:
    TrayButton(const Rules& rules, SetupBrush brush, PieceTray& tray)
        : QAbstractButton(&tray), rules_(rules), brush_(brush), tray_(tray)
    {
        setCheckable(true);
        setAutoExclusive(true);
        setFocusPolicy(Qt::TabFocus);
        setAttribute(Qt::WA_Hover);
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

PieceTray::PieceTray(QWidget* parent) : QWidget(parent)
{
    setObjectName("pieceTray");
    setAccessibleName(tr("Pieces"));
}

void PieceTray::setRules(const Rules& rules)
{
    qDeleteAll(findChildren<QAbstractButton*>());
    delete layout();
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(0, 0, 0, 0);
    grid->setSpacing(1);
    const int kinds = static_cast<int>(rules.pieces().size());
    const bool isNarrow = kinds == 1;
    const Side first = rules.initialSetup().turn;
    if (!rules.allowsPlacements())
        add(rules, {SetupBrush::Kind::Hand}, 0, 0);
    for (int row = 1; row <= kinds; ++row) {
        const auto type = static_cast<PieceType>(kinds - row);
        add(rules, {SetupBrush::Kind::Piece, {first, type}}, row, 0);
        add(rules, {SetupBrush::Kind::Piece, {opponent(first), type}}, isNarrow ? 2 : row, isNarrow ? 0 : 1);
    }
    add(rules, {SetupBrush::Kind::Eraser}, isNarrow ? 3 : 0, isNarrow ? 0 : 1);
    grid->setRowStretch(grid->rowCount(), 1);
    findChild<QAbstractButton*>()->click();
}

void PieceTray::add(const Rules& rules, SetupBrush brush, int row, int column)
{
    auto* button = new TrayButton(rules, brush, *this);
    if (brush.kind == SetupBrush::Kind::Piece) {
        const QString name = QString::fromStdString(rules.kindOf(brush.piece.type).name);
        button->setText((brush.piece.side == Side::White ? tr("White %1") : tr("Black %1")).arg(name));
    } else {
        const bool isHand = brush.kind == SetupBrush::Kind::Hand;
        button->setText(isHand ? tr("Move pieces") : tr("Remove pieces"));
        button->setIcon(icon(isHand ? "pointer" : "remove"));
    }
    button->setToolTip(button->text());
    connect(button, &QAbstractButton::clicked, this, [this, brush] { emit brushChosen(brush); });
    static_cast<QGridLayout*>(layout())->addWidget(button, row, column);
    button->show();
}

} // namespace kifolio::ui
