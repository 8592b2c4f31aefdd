#include "ui/shell/sidebar.h"

#include "ui/collection/display_text.h"
#include "ui/shell/places.h"
#include "ui/theme/icons.h"

#include <QContextMenuEvent>
#include <QFileInfo>
#include <QMenu>

namespace kifolio::ui {
namespace {

constexpr int kindRole = Qt::UserRole;
constexpr int valueRole = Qt::UserRole + 1;

} // namespace

Sidebar::Sidebar(Places& places, QWidget* parent) : QListWidget(parent), places_(places)
{
    setObjectName("sidebar");
    setAccessibleName(tr("Libraries, recent files and saved searches"));
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setTextElideMode(Qt::ElideMiddle);
    setFocusPolicy(Qt::TabFocus);
    connect(this, &QListWidget::itemClicked, this, &Sidebar::choose);
    // Queued, because a click on an item can be what changes the places.
    connect(&places, &Places::changed, this, &Sidebar::refill, Qt::QueuedConnection);
    refill();
}

void Sidebar::setDue(int cards)
{
    if (std::exchange(due_, cards) != cards)
        refill();
}

void Sidebar::refill()
{
    clear();
    if (due_) {
        add(Kind::Heading, tr("Training"));
        add(Kind::Due, tr("Due: %1").arg(*due_), "cards");
    }
    add(Kind::Heading, tr("Libraries"));
    for (const QString& path : places_.libraries())
        add(Kind::Path, QFileInfo(path).completeBaseName(), "library", path);
    add(Kind::NewLibrary, tr("New library…"), "add");
    if (!places_.recentFiles().isEmpty())
        add(Kind::Heading, tr("Recent"));
    for (const QString& path : places_.recentFiles())
        add(Kind::Path, QFileInfo(path).fileName(), "file", path);
    if (!places_.books().isEmpty())
        add(Kind::Heading, tr("Books"));
    for (const QString& path : places_.books())
        add(Kind::Book, QFileInfo(path).fileName(), "book", path);
    const QMap<QString, QString> searches = places_.searches();
    if (!searches.isEmpty())
        add(Kind::Heading, tr("Saved searches"));
    for (const auto& [name, query] : searches.asKeyValueRange())
        add(Kind::Search, name, "star", query);
}

void Sidebar::add(Kind kind, const QString& text, const QString& iconName, const QString& value)
{
    auto* item = new QListWidgetItem(icon(iconName), text, this);
    item->setData(kindRole, static_cast<int>(kind));
    item->setData(valueRole, value);
    item->setToolTip(plainToolTip(value));
    if (kind == Kind::Heading) {
        QFont small = font();
        small.setPointSizeF(small.pointSizeF() * 0.9);
        small.setWeight(QFont::DemiBold);
        item->setFont(small);
        item->setFlags(Qt::NoItemFlags);
        item->setTextAlignment(Qt::AlignLeft | Qt::AlignBottom);
        item->setSizeHint({0, fontMetrics().height() + (count() == 1 ? 8 : 16)});
    }
}

void Sidebar::choose(const QListWidgetItem* item)
{
    clearSelection();
    const QString value = item->data(valueRole).toString();
    switch (static_cast<Kind>(item->data(kindRole).toInt())) {
    case Kind::Path: emit openRequested(value); break;
    case Kind::Book: emit bookRequested(value); break;
    case Kind::Search: emit searchRequested(value); break;
    case Kind::NewLibrary: emit newLibraryRequested(); break;
    case Kind::Due: emit reviewRequested(); break;
    case Kind::Heading: break;
    }
}

void Sidebar::forget(const QListWidgetItem* item)
{
    if (static_cast<Kind>(item->data(kindRole).toInt()) == Kind::Search)
        places_.saveSearch(item->text(), {});
    else
        places_.forget(item->data(valueRole).toString());
}

void Sidebar::contextMenuEvent(QContextMenuEvent* event)
{
    const QListWidgetItem* item = itemAt(event->pos());
    if (!item || item->data(valueRole).toString().isEmpty())
        return;
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(tr("&Remove from This List"), this, [this, chosen = QListWidgetItem(*item)] { forget(&chosen); });
    menu->popup(event->globalPos());
}

void Sidebar::keyPressEvent(QKeyEvent* event)
{
    if (currentItem() && (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter))
        choose(currentItem());
    else if (currentItem() && event->key() == Qt::Key_Delete)
        forget(currentItem());
    else
        QListWidget::keyPressEvent(event);
}

} // namespace kifolio::ui
