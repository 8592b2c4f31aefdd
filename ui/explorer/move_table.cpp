#include "ui/explorer/move_table.h"

#include <QHeaderView>
#include <QKeyEvent>

namespace kifolio::ui {

MoveTable::MoveTable(const QStringList& headings, int stretched)
{
    setHeaderLabels(headings);
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setMouseTracking(true);
    setFocusPolicy(Qt::TabFocus);
    header()->setStretchLastSection(false);
    header()->setSectionsMovable(false);
    header()->setSectionResizeMode(QHeaderView::Fixed);
    header()->setSectionResizeMode(stretched, QHeaderView::Stretch);
    connect(this, &QTreeWidget::clicked, this, [this](const QModelIndex& index) { emit rowChosen(index.row()); });
    connect(this, &QTreeWidget::entered, this, [this](const QModelIndex& index) { emit rowHovered(index.row()); });
    connect(this, &QTreeWidget::viewportEntered, this, [this] { emit rowHovered(std::nullopt); });
}

bool MoveTable::viewportEvent(QEvent* event)
{
    if (event->type() == QEvent::Leave)
        emit rowHovered(std::nullopt);
    return QTreeWidget::viewportEvent(event);
}

void MoveTable::keyPressEvent(QKeyEvent* event)
{
    if (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter)
        QTreeWidget::keyPressEvent(event);
    else if (currentIndex().isValid())
        emit rowChosen(currentIndex().row());
}

} // namespace kifolio::ui
