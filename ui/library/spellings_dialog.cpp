#include "ui/library/spellings_dialog.h"

#include "core/text/fold.h"
#include "db/upkeep.h"
#include "ui/collection/display_text.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QStandardItemModel>
#include <QTreeView>

namespace kifolio::ui {

SpellingsDialog::SpellingsDialog(Browser& browser, QWidget* parent)
    : ReviewDialog(browser, tr("Player Spellings"), parent), aliases_(browser.listing()->catalog->aliases()),
      filter_(new QLineEdit), rows_(new QStandardItemModel(this)), player_(new QLineEdit),
      join_(new QPushButton(tr("&Join"))), separate_(new QPushButton(tr("Se&parate")))
{
    resize(720, 520);
    setSummary(tr("Select the spellings of one player and join them. Searching for any of them then finds all, and the "
                  "list shows one name. The games keep their own tags."));
    filter_->setObjectName("nameFilter");
    filter_->setAccessibleName(tr("Part of a name"));
    filter_->setPlaceholderText(tr("Type part of a name"));
    player_->setObjectName("listedAs");
    join_->setObjectName("join");
    separate_->setObjectName("separate");
    rows_->setHorizontalHeaderLabels({tr("Spelling"), tr("Games"), tr("Listed as")});
    table().setModel(rows_);
    table().setSelectionMode(QAbstractItemView::MultiSelection);
    table().setColumnWidth(0, 280);

    auto* caption = new QLabel(tr("&List as"));
    caption->setBuddy(player_);
    auto* row = new QHBoxLayout;
    for (QWidget* part : std::initializer_list<QWidget*>{caption, player_, join_, separate_})
        row->addWidget(part);
    page().insertWidget(1, filter_);
    page().insertLayout(3, row);
    buttons().setStandardButtons(QDialogButtonBox::Save | QDialogButtonBox::Cancel);
    buttons().button(QDialogButtonBox::Save)->setObjectName("save");
    for (QPushButton* button : findChildren<QPushButton*>())
        button->setAutoDefault(false);
    filter_->setFocus();

    connect(&buttons(), &QDialogButtonBox::accepted, this, &SpellingsDialog::accept);
    connect(filter_, &QLineEdit::textChanged, this, &SpellingsDialog::listSpellings);
    connect(table().selectionModel(), &QItemSelectionModel::selectionChanged, this, &SpellingsDialog::showChoice);
    connect(join_, &QPushButton::clicked, this, &SpellingsDialog::join);
    connect(separate_, &QPushButton::clicked, this, &SpellingsDialog::separate);
    showChoice();
    loading().start([catalog = browser.listing()->catalog](
                        const Job&) { return db::countNames(*catalog, QueryField::Values::Players); },
                    [this](std::vector<db::NameCount> names) {
                        names_ = std::move(names);
                        listSpellings();
                    });
}

void SpellingsDialog::accept()
{
    // Whoever selects spellings and presses Save means them to be joined.
    if (chosenSpellings().size() > 1)
        join();
    browser().collection()->run(tr("Saving spellings"), [aliases = aliases_](const db::Library& library, const Job&) {
        return db::saveAliases(library, aliases).map([] { return tr("The spellings were saved."); });
    });
    QDialog::accept();
}

void SpellingsDialog::listSpellings()
{
    constexpr int mostRows = 300;
    // Selected rows stay, so that "Korchnoi" and "Kortschnoj" can be found one after the other.
    const std::vector<std::string> chosen = chosenSpellings();
    for (int row = rows_->rowCount() - 1; row >= 0; --row) {
        if (!table().selectionModel()->isRowSelected(row))
            rows_->removeRow(row);
    }
    const std::string wanted = folded(filter_->text().trimmed().toStdString());
    for (auto name = names_.begin(); name != names_.end() && rows_->rowCount() < mostRows; ++name) {
        const auto alias = aliases_.find(name->text);
        const std::string player = alias == aliases_.end() ? "" : alias->second;
        const bool matches =
            name->folded.find(wanted) != std::string::npos || folded(player).find(wanted) != std::string::npos;
        if (matches && std::ranges::count(chosen, name->text) == 0) {
            rows_->appendRow({new QStandardItem(fromUtf8(name->text)), new QStandardItem(countText(name->games)),
                              new QStandardItem(fromUtf8(player))});
        }
    }
}

std::vector<std::string> SpellingsDialog::chosenSpellings() const
{
    std::vector<std::string> spellings;
    for (const QModelIndex& index : table().selectionModel()->selectedRows())
        spellings.push_back(index.data().toString().toStdString());
    return spellings;
}

void SpellingsDialog::join()
{
    if (const QString player = player_->text().trimmed(); !player.isEmpty())
        db::joinSpellings(aliases_, chosenSpellings(), player.toStdString());
    table().clearSelection();
    listSpellings();
}

void SpellingsDialog::separate()
{
    for (const std::string& spelling : chosenSpellings())
        std::erase_if(aliases_, [&](const auto& alias) { return alias.first == spelling || alias.second == spelling; });
    table().clearSelection();
    listSpellings();
}

void SpellingsDialog::showChoice()
{
    const std::vector<std::string> chosen = chosenSpellings();
    for (QWidget* part : std::initializer_list<QWidget*>{player_, join_, separate_})
        part->setEnabled(!chosen.empty());
    player_->setText(chosen.empty() ? QString() : fromUtf8(*std::ranges::max_element(chosen, {}, &std::string::size)));
}

} // namespace kifolio::ui
