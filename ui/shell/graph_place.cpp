#include "ui/shell/graph_place.h"

#include "ui/board/board_panel.h"
#include "ui/shell/record_panel.h"

#include <QAction>
#include <QBoxLayout>
#include <QEvent>
#include <QFrame>

namespace kifolio::ui {
namespace {

QWidget* makeShelf(const QString& name, QMargins margins)
{
    auto* shelf = new QFrame;
    shelf->setObjectName(name);
    (new QVBoxLayout(shelf))->setContentsMargins(margins);
    shelf->hide();
    return shelf;
}

} // namespace

GraphPlace::GraphPlace(BoardPanel& board, RecordPanel& record, const QAction& editing)
    : board_(board), editing_(editing), underBoard_(makeShelf("underBoard", {})),
      underNotation_(makeShelf("underNotation", {8, 8, 8, 0}))
{
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    board.addBar(underBoard_);
    record.addBelowMoves(underNotation_);
    underBoard_->layout()->addWidget(this);
    board.installEventFilter(this);
    connect(&editing, &QAction::toggled, this, &GraphPlace::settle);
}

void GraphPlace::add(QWidget* widget)
{
    layout()->addWidget(widget);
    widget->installEventFilter(this);
    settle();
}

bool GraphPlace::eventFilter(QObject* watched, QEvent* event)
{
    if (watched == &board_ ? event->type() == QEvent::Resize
                           : event->type() == QEvent::ShowToParent || event->type() == QEvent::HideToParent)
        settle();
    return false;
}

void GraphPlace::settle()
{
    constexpr int tallEnough = 600;
    QWidget* shelf = board_.height() >= tallEnough && !editing_.isChecked() ? underBoard_ : underNotation_;
    if (parentWidget() != shelf) {
        parentWidget()->hide();
        shelf->layout()->addWidget(this);
    }
    const auto held = findChildren<QWidget*>(Qt::FindDirectChildrenOnly);
    for (QWidget* widget : held)
        widget->updateGeometry();
    shelf->setHidden(std::ranges::all_of(held, &QWidget::isHidden));
}

} // namespace kifolio::ui
