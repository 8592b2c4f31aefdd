#pragma once

#include <QStyledItemDelegate>

namespace kifolio::ui {

/// Paints a cell whose Qt::UserRole is a list of White's wins, draws and Black's wins as one bar with percentages.
class ResultBar : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
};

} // namespace kifolio::ui
