#pragma once

#include "ui/collection/browser.h"

#include <QAbstractTableModel>

namespace kifolio::ui {

/// A listing as a table of gameColumns(). Cells are made when they are asked for, so its size costs nothing.
class GameListModel : public QAbstractTableModel {
    Q_OBJECT

public:
    using QAbstractTableModel::QAbstractTableModel;

    /// If the listing only adds to the end of the last one, views keep their selection and place.
    void setListing(std::shared_ptr<const Listing> listing);

    /// The headings use this game's words for the sides. It may be null.
    void setRules(const Rules* rules);

    /// These are marked.
    void setUnsaved(db::GameSet games);

    [[nodiscard]] const std::shared_ptr<const Listing>& listing() const { return listing_; }
    [[nodiscard]] db::GameId gameAt(int row) const { return listing_->games[static_cast<std::size_t>(row)]; }
    [[nodiscard]] std::optional<int> rowOf(db::GameId id) const;

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    std::shared_ptr<const Listing> listing_ = std::make_shared<Listing>();
    db::GameSet unsaved_;
    const Rules* rules_ = nullptr;
};

} // namespace kifolio::ui
