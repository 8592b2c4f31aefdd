#include "ui/book/line_tree.h"

#include "ui/book/report_dialog.h"
#include "ui/collection/display_text.h"

namespace kifolio::ui {

LineTree::LineTree(const char* name, const QString& purpose, const QStringList& headings)
{
    setUpLineTable(*this, name, purpose, QStringList{tr("Move")} + headings, static_cast<int>(headings.size()));
    setRootIsDecorated(true);
    connect(this, &QTreeWidget::itemExpanded, this, [this](QTreeWidgetItem* item) {
        if (item->childCount() == 0)
            grow(*item, forkOf(*item));
    });
    connect(this, &QTreeWidget::currentItemChanged, this, [this](const QTreeWidgetItem* item) {
        if (item)
            emit wayChosen(forkOf(*item).way);
    });
}

void LineTree::setSource(const Rules& rules, Source source)
{
    const QSignalBlocker quiet(this);
    clear();
    source_ = std::move(source);
    forks_ = {{{}, openings::startOf(rules)}};
    grow(*invisibleRootItem(), forks_.front());
}

void LineTree::grow(QTreeWidgetItem& parent, const Fork& fork)
{
    const auto position = fork.place->position();
    const auto [number, isReply] = position->moveNumber();
    for (const Twig& twig : source_(*fork.place)) {
        const QString label =
            QString::number(number) + (isReply ? "…" : ".") + fromUtf8(position->moveLabel(twig.move));
        QTreeWidgetItem* item = makeLineRow(*this, QStringList{label} + twig.cells);
        item->setData(0, Qt::UserRole, static_cast<qulonglong>(forks_.size()));
        if (!source_(*twig.next).empty())
            item->setChildIndicatorPolicy(QTreeWidgetItem::ShowIndicator);
        forks_.push_back({fork.way.then(twig.move), twig.next});
        parent.addChild(item);
    }
}

const LineTree::Fork& LineTree::forkOf(const QTreeWidgetItem& item) const
{
    return forks_[item.data(0, Qt::UserRole).toULongLong()];
}

} // namespace kifolio::ui
