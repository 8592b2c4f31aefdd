#include "ui/games/game_list_model.h"

#include "ui/collection/display_text.h"
#include "ui/document/game_text.h"
#include "ui/games/game_columns.h"
#include "ui/theme/icons.h"
#include "ui/theme/theme.h"

#include <QCoreApplication>

#include <cstring>

namespace kifolio::ui {

void GameListModel::setListing(std::shared_ptr<const Listing> listing)
{
    const int shown = rowCount();
    const auto size = static_cast<int>(listing->games.size());
    if (shown == 0 || size < shown ||
        std::memcmp(listing_->games.data(), listing->games.data(), std::span(listing_->games).size_bytes()) != 0) {
        beginResetModel();
        listing_ = std::move(listing);
        endResetModel();
        return;
    }
    if (size > shown)
        beginInsertRows({}, shown, size - 1);
    listing_ = std::move(listing);
    if (size > shown)
        endInsertRows();
    emit dataChanged(index(0, 0), index(shown - 1, columnCount() - 1));
}

void GameListModel::setRules(const Rules* rules)
{
    if (std::exchange(rules_, rules) != rules)
        emit headerDataChanged(Qt::Horizontal, 0, columnCount() - 1);
}

void GameListModel::setUnsaved(db::GameSet games)
{
    std::swap(unsaved_, games);
    if (unsaved_.ids() != games.ids() && rowCount() > 0)
        emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
}

std::optional<int> GameListModel::rowOf(db::GameId id) const
{
    const std::vector<db::Stretch> found = db::stretchesOf({&id, 1}, listing_->games, 1);
    return found.empty() ? std::nullopt : std::optional(static_cast<int>(found.front().first));
}

int GameListModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(listing_->games.size());
}

int GameListModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(gameColumns().size());
}

QVariant GameListModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const GameColumn& column = gameColumns()[static_cast<std::size_t>(index.column())];
    const db::GameId id = gameAt(index.row());
    const bool marksDamage = column.field == SortField::White && listing_->catalog->facts(id).isDamaged;
    const bool marksEdit = column.field == SortField::White && unsaved_.contains(id);
    switch (role) {
    case Qt::DisplayRole: return markedAsUnsaved(column.text(*listing_->catalog, id), marksEdit);
    case Qt::TextAlignmentRole: return static_cast<int>(column.alignment | Qt::AlignVCenter);
    case Qt::DecorationRole: return marksDamage ? icon("warning") : QVariant();
    case Qt::ToolTipRole:
        if (marksEdit)
            return tr("This game has unsaved changes.");
        if (marksDamage)
            return tr("Part of this game could not be read. Its whole text is kept.");
        return column.widestText ? QVariant() : plainToolTip(column.text(*listing_->catalog, id));
    case Qt::ForegroundRole: {
        const bool isMain =
            column.field == SortField::White || column.field == SortField::Black || column.field == SortField::Result;
        return isMain ? theme().text : theme().secondary;
    }
    default: return {};
    }
}

QVariant GameListModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal)
        return {};
    const GameColumn& column = gameColumns()[static_cast<std::size_t>(section)];
    const auto worded = [this](const char* text) {
        return withSideNames(QCoreApplication::translate("GameColumn", text), rules_);
    };
    switch (role) {
    case Qt::DisplayRole: return worded(column.title);
    case Qt::ToolTipRole: return worded(column.menuName ? column.menuName : column.title);
    case Qt::TextAlignmentRole: return static_cast<int>(column.alignment | Qt::AlignVCenter);
    default: return {};
    }
}

} // namespace kifolio::ui
