#include "ui/library/duplicates_dialog.h"

#include "ui/collection/display_text.h"
#include "ui/collection/drafts.h"
#include "ui/search/query_terms.h"

#include <QAbstractTableModel>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QPushButton>
#include <QTreeView>

namespace kifolio::ui {

class DuplicatesModel : public QAbstractTableModel {
public:
    DuplicatesModel(db::DuplicateReview review, bool canRemove, QObject* parent)
        : QAbstractTableModel(parent), review_(std::move(review)), canRemove_(canRemove)
    {
        for (const db::Duplicate& duplicate : review_.duplicates)
            isTicked_.push_back(!duplicate.hasOwnNotes && !isDoubtful(duplicate));
    }

    [[nodiscard]] const db::Duplicate& at(const QModelIndex& index) const { return review_.duplicates[rowOf(index)]; }

    [[nodiscard]] db::GameSet ticked() const
    {
        db::GameSet games;
        for (std::size_t row = 0; row < isTicked_.size(); ++row) {
            if (isTicked_[row])
                games.insert(review_.duplicates[row].copy);
        }
        return games;
    }

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override
    {
        return parent.isValid() ? 0 : static_cast<int>(isTicked_.size());
    }

    [[nodiscard]] int columnCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : 3; }

    [[nodiscard]] Qt::ItemFlags flags(const QModelIndex& index) const override
    {
        return QAbstractTableModel::flags(index) | (index.column() == 0 ? Qt::ItemIsUserCheckable : Qt::NoItemFlags);
    }

    [[nodiscard]] QVariant headerData(int section, Qt::Orientation /*orientation*/, int role) const override
    {
        const QStringList titles{DuplicatesDialog::tr("Copy"), DuplicatesDialog::tr("Game that stays"),
                                 DuplicatesDialog::tr("The copy is")};
        return role == Qt::DisplayRole ? titles.value(section) : QVariant();
    }

    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override
    {
        if (role == Qt::CheckStateRole && index.column() == 0 && canRemove_)
            return isTicked_[rowOf(index)] ? Qt::Checked : Qt::Unchecked;
        if (!index.isValid() || (role != Qt::DisplayRole && role != Qt::ToolTipRole))
            return {};
        const db::Duplicate& pair = at(index);
        const QString text =
            index.column() == 2 ? difference(pair) : summary(index.column() == 0 ? pair.copy : pair.keeper);
        return role == Qt::ToolTipRole ? plainToolTip(text) : text;
    }

    bool setData(const QModelIndex& index, const QVariant& value, int role) override
    {
        if (!index.isValid() || role != Qt::CheckStateRole)
            return false;
        isTicked_[rowOf(index)] = value.toInt() == Qt::Checked;
        emit dataChanged(index, index);
        return true;
    }

private:
    static std::size_t rowOf(const QModelIndex& index) { return static_cast<std::size_t>(index.row()); }

    /// Two games between the same players in one year may well begin alike.
    [[nodiscard]] bool isDoubtful(const db::Duplicate& pair) const
    {
        const db::Catalog& catalog = *review_.catalog;
        const db::GameNames& copy = catalog.namesOf(pair.copy);
        const db::GameNames& keeper = catalog.namesOf(pair.keeper);
        const auto differ = [&](db::NameId one, db::NameId other) {
            const std::string_view ours = catalog.names().foldedText(one);
            const std::string_view theirs = catalog.names().foldedText(other);
            return !isPlaceholder(ours) && !isPlaceholder(theirs) && ours != theirs;
        };
        return catalog.facts(pair.copy).plies < catalog.facts(pair.keeper).plies && differ(copy.event, keeper.event) &&
               differ(copy.site, keeper.site);
    }

    [[nodiscard]] QString summary(db::GameId id) const
    {
        const db::Catalog& catalog = *review_.catalog;
        const db::GameNames& names = catalog.namesOf(id);
        const auto text = [&](db::NameId name) { return fromUtf8(catalog.names().text(name)); };
        return QString("%1 – %2 · %3 · %4")
            .arg(text(names.white), text(names.black), fromUtf8(dateText(catalog.facts(id).date)), text(names.event));
    }

    [[nodiscard]] QString difference(const db::Duplicate& pair) const
    {
        const std::uint32_t copy = review_.catalog->facts(pair.copy).plies;
        const std::uint32_t keeper = review_.catalog->facts(pair.keeper).plies;
        if (pair.hasOwnNotes)
            return DuplicatesDialog::tr("annotated differently");
        if (isDoubtful(pair))
            return DuplicatesDialog::tr("shorter, from another event");
        return copy == keeper ? DuplicatesDialog::tr("the same moves")
                              : DuplicatesDialog::tr("cut short: %1 of %2 plies").arg(copy).arg(keeper);
    }

    db::DuplicateReview review_;
    bool canRemove_;
    std::vector<bool> isTicked_;
};

DuplicatesDialog::DuplicatesDialog(Browser& browser, QWidget* parent)
    : ReviewDialog(browser, tr("Duplicates"), parent),
      remove_(buttons().addButton(tr("&Remove"), QDialogButtonBox::AcceptRole))
{
    remove_->setObjectName("remove");
    remove_->setEnabled(false);
    resize(1200, height());
    connect(&buttons(), &QDialogButtonBox::accepted, this, &DuplicatesDialog::accept);
    connect(&table(), &QTreeView::clicked, this, [this, &browser](const QModelIndex& index) {
        browser.openGame(index.column() == 1 ? copies_->at(index).keeper : copies_->at(index).copy);
    });
    loading().start([library = browser.library()](const Job& job) { return db::reviewDuplicates(*library, job); },
                    [this](Result<db::DuplicateReview> review) {
                        review ? showReview(std::move(*review)) : setSummary(errorText(review.error()));
                    });
}

void DuplicatesDialog::showReview(db::DuplicateReview review)
{
    const bool isLibrary = browser().collection()->isLibrary();
    for (db::Duplicate& pair : review.duplicates) {
        const DraftPtr draft = browser().drafts().of(*browser().collection(), pair.copy);
        pair.hasOwnNotes |= draft && draft->isUnsaved();
    }
    const QString found = tr("Copies with the same surnames and moves, and no conflict of date or round: %1.")
                              .arg(countText(review.duplicates.size()));
    setSummary(review.duplicates.empty() ? tr("There are no duplicates.")
               : isLibrary
                   ? tr("%1 Those annotated differently, or shorter and from another event, are not ticked.").arg(found)
                   : tr("%1 The file is not changed: hide them, then save the list.").arg(found));
    copies_ = new DuplicatesModel(std::move(review), isLibrary, this);
    table().setModel(copies_);
    table().header()->setStretchLastSection(false);
    table().header()->setSectionResizeMode(QHeaderView::Stretch);
    table().header()->setSectionResizeMode(2, QHeaderView::ResizeToContents);
    connect(copies_, &QAbstractItemModel::dataChanged, this, &DuplicatesDialog::showCount);
    showCount();
}

void DuplicatesDialog::showCount()
{
    const std::size_t count = copies_->ticked().size();
    const bool isLibrary = browser().collection()->isLibrary();
    remove_->setText(isLibrary ? tr("&Remove %1").arg(gamesText(count)) : tr("&Hide the Copies"));
    remove_->setEnabled(isLibrary ? count > 0 : copies_->rowCount({}) > 0);
}

void DuplicatesDialog::accept()
{
    Collection& collection = *browser().collection();
    if (collection.isLibrary()) {
        collection.run(tr("Removing duplicates"),
                       [games = copies_->ticked()](const db::Library& library, const Job& job) {
                           return db::deleteGames(library, games, job).map([&] {
                               return tr("Removed %1.").arg(gamesText(games.size()));
                           });
                       });
    } else {
        browser().setQuery(leavingOutDuplicates(browser().state().query, true));
    }
    QDialog::accept();
}

} // namespace kifolio::ui
