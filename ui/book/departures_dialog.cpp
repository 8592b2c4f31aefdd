#include "ui/book/departures_dialog.h"

#include "db/book_build.h"
#include "ui/book/repertoire_actions.h"
#include "ui/collection/display_text.h"
#include "ui/document/game_cursor.h"
#include "ui/document/game_text.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QTreeWidget>

namespace kifolio::ui {

using repertoire::Departure;

DeparturesDialog::DeparturesDialog(Browser& browser, const QSettings& settings, QWidget* parent)
    : ReportDialog(browser, tr("Who Left the Repertoire"), parent), settings_(settings),
      rules_(*browser.cursor().game().info.rules), library_(browser.library()), listing_(browser.listing()),
      side_(new QComboBox), table_(new QTreeWidget)
{
    side_->setObjectName("side");
    side_->addItems({sideText(&rules_, Side::White), sideText(&rules_, Side::Black)});
    const bool isBlack = repertoireFiles(settings, Side::White).empty() ||
                         (browser.state().query.startsWith("black") && !repertoireFiles(settings, Side::Black).empty());
    side_->setCurrentIndex(isBlack ? 1 : 0);
    auto* label =
        new QLabel(tr("Compare the %1 in the list with &my repertoire as").arg(gamesText(listing_->games.size())));
    label->setBuddy(side_);
    controls().addWidget(label);
    controls().addWidget(side_);
    controls().addStretch();
    setUpLineTable(*table_, "departures", tr("Where the games left the repertoire"),
                   {tr("Line"), tr("Left by"), tr("Repertoire"), tr("Games"), tr("Score")}, 2);
    table_->setRootIsDecorated(true);
    body().addWidget(table_);
    connect(side_, &QComboBox::currentIndexChanged, this, &DeparturesDialog::findDepartures);
    connect(table_, &QTreeWidget::itemExpanded, this, [this](QTreeWidgetItem* item) { listGames(*item); });
    connect(table_, &QTreeWidget::currentItemChanged, this, &DeparturesDialog::choose);
    findDepartures();
}

void DeparturesDialog::findDepartures()
{
    const auto side = static_cast<Side>(side_->currentIndex());
    table_->clear();
    setSummary(tr("Playing through the games…"));
    const auto search = [rules = &rules_, side, files = repertoireFiles(settings_, side), library = library_,
                         listing = listing_](const Job& job) -> Result<std::vector<Departure>> {
        const auto own = repertoire::Repertoire::open(*rules, side, files, job);
        if (!own)
            return passOn(own);
        if (own->isEmpty())
            return tl::unexpected(Error{
                tr("No file is your repertoire for this colour. Mark one in Study › My Repertoires").toStdString()});
        repertoire::Departures departures(*own);
        const auto add = [&](db::GameId id, const openings::BookGame& game) { departures.add(numberOf(id), game); };
        return db::forEachBookGame(*library, db::GameSet(listing->games).ids(), job, add).map([&] {
            return departures.take();
        });
    };
    work().start(search, [this, side](Result<std::vector<Departure>> found) {
        if (!found)
            return setSummary(errorText(found.error()) + '.', true);
        found_ = std::move(*found);
        list(side);
    });
}

void DeparturesDialog::list(Side side)
{
    constexpr std::size_t mostListed = 2000;
    const QString own = sideText(&rules_, side);
    const QString other = sideText(&rules_, opponent(side));
    const QStringList kinds{own, other, tr("Line ends"), tr("Game ends")};
    std::array<std::uint64_t, 4> counts{};
    for (const Departure& one : found_)
        counts[static_cast<std::size_t>(one.kind)] += one.games.games();
    setSummary(
        tr("%1 left it first in %2 and %3 in %4. It was followed to its end in %5, and %6 ended inside it.")
            .arg(own, gamesText(counts[0]), other, gamesText(counts[1]), gamesText(counts[2]), gamesText(counts[3])) +
        (found_.size() > mostListed ? ' ' + tr("The %1 commonest places are listed.").arg(countText(mostListed))
                                    : QString()));
    for (const Departure& one : std::span(found_).first(std::min(mostListed, found_.size()))) {
        constexpr qsizetype mostExpected = 3;
        const auto position = placeAfter(rules_, one.way)->position();
        QStringList expected;
        for (const Move& move : one.expected)
            expected += fromUtf8(position->moveLabel(move));
        QTreeWidgetItem* item = makeLineRow(
            *table_, {fromUtf8(wayText(rules_, one.played ? one.way.then(*one.played) : one.way)),
                      kinds[static_cast<int>(one.kind)],
                      expected.mid(0, mostExpected).join(", ") + (expected.size() > mostExpected ? ", …" : ""),
                      countText(one.games.games()), scoreText(one.games, side)});
        item->setToolTip(2, expected.join(", "));
        item->setChildIndicatorPolicy(QTreeWidgetItem::ShowIndicator);
        table_->addTopLevelItem(item);
    }
}

void DeparturesDialog::listGames(QTreeWidgetItem& item)
{
    if (item.childCount() > 0)
        return;
    const db::Catalog& catalog = *listing_->catalog;
    for (const auto& [number, plies] : found_[table_->indexOfTopLevelItem(&item)].examples) {
        const db::GameNames& names = catalog.namesOf(db::GameId{number});
        const GameFacts& facts = catalog.facts(db::GameId{number});
        QTreeWidgetItem* row = makeLineRow(
            *table_,
            {fromUtf8(fmt::format("{} – {}  {}  {}", catalog.playerName(names.white), catalog.playerName(names.black),
                                  resultText(facts.result), dateText(facts.date)))});
        item.addChild(row);
        row->setFirstColumnSpanned(true);
    }
}

void DeparturesDialog::choose(QTreeWidgetItem* item)
{
    if (!item)
        return;
    const Departure& departure = found_[table_->indexOfTopLevelItem(item->parent() ? item->parent() : item)];
    if (!item->parent() || browser().library() != library_) {
        showOnBoard(rules_, departure.played ? departure.way.then(*departure.played) : departure.way);
        return;
    }
    const auto [number, plies] = departure.examples[item->parent()->indexOfChild(item)];
    const auto goThere = [this, id = db::GameId{number}, ply = plies + (departure.played ? 1 : 0)] {
        const std::vector<NodeId> line = browser().cursor().game().tree.mainLine();
        if (browser().state().game == id)
            browser().cursor().goTo(line[std::min(ply, line.size() - 1)]);
    };
    disconnect(&browser(), &Browser::gameOpened, this, nullptr);
    connect(&browser(), &Browser::gameOpened, this, goThere, Qt::SingleShotConnection);
    browser().openGame(db::GameId{number});
}

} // namespace kifolio::ui
