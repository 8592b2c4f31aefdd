#include "ui/explorer/result_bar.h"

#include "ui/theme/theme.h"

#include <QPainter>
#include <QPainterPath>

#include <array>

namespace kifolio::ui {

void ResultBar::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    QStyledItemDelegate::paint(painter, option, index);
    const QVariantList counts = index.data(Qt::UserRole).toList();
    double total = 0;
    for (const QVariant& count : counts)
        total += count.toDouble();
    if (total == 0)
        return;

    const Theme& colours = theme();
    const std::array fills{colours.whiteWins, colours.draws, colours.blackWins};
    const std::array inks{colours.onWhiteWins, colours.onDraws, colours.onBlackWins};
    const QRectF bar = QRectF(option.rect).adjusted(6.5, 3.5, -2.5, -3.5);
    QPainterPath outline;
    outline.addRoundedRect(bar, 3, 3);
    QFont small = option.font;
    small.setPointSizeF(small.pointSizeF() * 0.82);
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setFont(small);
    painter->setClipPath(outline);
    QRectF part(bar.topLeft(), QSizeF(0, bar.height()));
    for (std::size_t i = 0; i < fills.size(); ++i) {
        const double share = counts.value(static_cast<qsizetype>(i)).toDouble() / total;
        part = {part.right(), part.top(), share * bar.width(), part.height()};
        painter->fillRect(part, fills.at(i));
        painter->setPen(inks.at(i));
        const QString number = QString::number(qRound(100 * share));
        const auto fits = [&](const QString& text) {
            return painter->fontMetrics().horizontalAdvance(text) + 4 <= part.width();
        };
        painter->drawText(part, Qt::AlignCenter, fits(number + '%') ? number + '%' : fits(number) ? number : QString());
    }
    painter->setClipping(false);
    painter->strokePath(outline, colours.outline);
    painter->restore();
}

} // namespace kifolio::ui
