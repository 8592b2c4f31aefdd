#include "ui/book/prepare_dialog.h"

#include "core/base/ascii.h"
#include "core/openings/book_file.h"
#include "core/query/parser.h"
#include "core/text/fold.h"
#include "db/book_build.h"
#include "db/upkeep.h"
#include "ui/book/book_form.h"
#include "ui/book/line_tree.h"
#include "ui/book/repertoire_actions.h"
#include "ui/collection/display_text.h"
#include "ui/collection/file_choice.h"
#include "ui/collection/new_game.h"
#include "ui/document/game_cursor.h"
#include "ui/document/game_text.h"
#include "ui/search/query_completer.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QHeaderView>
#include <QLineEdit>
#include <QPushButton>
#include <QRegularExpression>
#include <QTabWidget>

namespace kifolio::ui {
namespace {

QStringList commonestFirst(const std::map<std::string_view, std::uint32_t>& counts)
{
    std::vector<std::pair<std::string_view, std::uint32_t>> sorted(counts.begin(), counts.end());
    std::ranges::stable_sort(sorted, std::greater{}, &std::pair<std::string_view, std::uint32_t>::second);
    QStringList names;
    for (const auto& [name, count] : sorted)
        names += fromUtf8(name);
    return names;
}

/// One file has both "Carlsen,M" and "Carlsen, Magnus".
std::string queryForOpponent(QString name, Side side)
{
    const std::string tight = quotedValue(name.replace(", ", ",").toStdString());
    const std::string spaced = quotedValue(name.replace(",", ", ").toStdString());
    return fmt::format("{0}:{1} or {0}:{2}", side == Side::White ? "white" : "black", tight, spaced);
}

/// "Anand" is also a part of "Praggnanandhaa". If some players have the name as a whole word, only they are meant.
std::vector<db::GameId> gamesOfOpponent(const db::Selection& found, const std::string& name, Side side)
{
    const db::Catalog& catalog = *found.catalog;
    const std::string word = folded(name);
    const auto hasWord = [&](db::GameId id) {
        const db::GameNames& names = catalog.namesOf(id);
        const db::NameId player = side == Side::White ? names.white : names.black;
        // The second spelling is the one that the player is listed as.
        const std::string text =
            fmt::format(" {} {} ", catalog.names().foldedText(player), folded(catalog.playerName(player)));
        for (std::size_t at = text.find(word, 1); at != std::string::npos; at = text.find(word, at + 1)) {
            if (!isLetter(text[at - 1]) && !isLetter(text[at + word.size()]))
                return true;
        }
        return false;
    };
    const std::vector<db::GameId> all = found.games.ids();
    std::vector<db::GameId> meant;
    // After a comma comes a first name, which may be cut short.
    if (word.find(',') == std::string::npos)
        std::ranges::copy_if(all, std::back_inserter(meant), hasWord);
    return meant.empty() ? all : meant;
}

QString yearText(std::uint16_t year)
{
    return year == 0 ? QString() : QString::number(year);
}

} // namespace

PrepareDialog::PrepareDialog(Browser& browser, QSettings& settings, QWidget* parent)
    : ReportDialog(browser, tr("Prepare for an Opponent"), parent), settings_(settings),
      rules_(*browser.cursor().game().info.rules), collectionTitle_(browser.collection()->title()),
      library_(browser.library()), filter_(browser.filter()), name_(new QLineEdit), side_(new QComboBox),
      isFiltered_(new QCheckBox(tr("Only in the &search"))), pages_(new QTabWidget), gaps_(new QTreeWidget),
      openings_(new QTreeWidget),
      tree_(new LineTree("opponentTree", tr("The opponent's moves"), {tr("Games"), tr("Their score"), tr("Last")})),
      save_(buttons().addButton(tr("Sa&ve Preparation…"), QDialogButtonBox::ActionRole))
{
    makeControls();
    makeTables();
    makeGapButtons();
    save_->setObjectName("savePreparation");
    save_->setAutoDefault(false);
    save_->setEnabled(false);
    connect(save_, &QPushButton::clicked, this, &PrepareDialog::save);
    setSummary(tr("Name a player of %1, and the colour that they will have.").arg(browser.collection()->title()));
    name_->setFocus();
    if (browser.collection()->isPartial() && !browser.collection()->isIdle())
        waitForIndex();
}

void PrepareDialog::waitForIndex()
{
    isWaiting_ = true;
    connect(&browser(), &Browser::statusChanged, this, [this] {
        if (!isWaiting_ || browser().library() != library_ || !browser().collection()->isIdle() ||
            browser().isSearching())
            return;
        isWaiting_ = false;
        filter_ = browser().filter();
        prepare();
    });
}

void PrepareDialog::makeControls()
{
    name_->setObjectName("opponent");
    name_->setAccessibleName(tr("Opponent"));
    name_->setPlaceholderText(tr("Opponent; a surname finds all its spellings"));
    side_->setObjectName("side");
    side_->setAccessibleName(tr("The opponent's colour"));
    for (const Side side : {Side::White, Side::Black})
        side_->addItem(tr("has %1").arg(sideText(&rules_, side)));
    side_->setCurrentIndex(
        repertoireFiles(settings_, Side::Black).empty() && !repertoireFiles(settings_, Side::White).empty() ? 1 : 0);
    isFiltered_->setEnabled(!browser().state().query.isEmpty());
    isFiltered_->setToolTip(plainToolTip(browser().state().query));
    auto* start = new QPushButton(tr("&Prepare"));
    start->setDefault(true);
    controls().addWidget(name_, 1);
    controls().addWidget(side_);
    controls().addWidget(isFiltered_);
    controls().addWidget(start);
    connect(start, &QPushButton::clicked, this, &PrepareDialog::prepare);
    connect(new QueryCompleter(*name_, browser(), QueryField::Values::Players), &QueryCompleter::completed, this,
            &PrepareDialog::prepare);
    connect(side_, &QComboBox::currentIndexChanged, this, &PrepareDialog::prepare);
    connect(isFiltered_, &QCheckBox::toggled, this, &PrepareDialog::prepare);
}

void PrepareDialog::makeTables()
{
    setUpLineTable(*gaps_, "gaps", tr("Positions in which your repertoire has no move"),
                   {tr("You have no move after"), tr("Chance"), tr("Games"), tr("Their score")}, 3);
    gaps_->headerItem()->setToolTip(1,
                                    tr("If you follow your repertoire and they play as they have, by any move order"));
    setUpLineTable(*openings_, "openings", tr("The opponent's openings"),
                   {tr("Usual first moves"), tr("ECO"), tr("Games"), tr("Their score"), tr("Last")}, 3);
    pages_->setObjectName("findings");
    pages_->addTab(gaps_, tr("&Gaps"));
    pages_->addTab(openings_, tr("Their &Openings"));
    pages_->addTab(tree_, tr("Their &Tree"));
    body().addWidget(pages_);
    const auto showGap = [this](QTreeWidgetItem* item) {
        if (!item)
            return;
        showOnBoard(rules_, findings_->preparation.gaps[gaps_->indexOfTopLevelItem(item)].way);
        gapBoard_ = browser().cursor().document();
        emit sideTaken(opponent(findings_->preparation.tree.side()));
    };
    connect(gaps_, &QTreeWidget::currentItemChanged, this, showGap);
    // A second click takes back the moves that were tried.
    connect(gaps_, &QTreeWidget::itemClicked, this, showGap);
    connect(openings_, &QTreeWidget::currentItemChanged, this, [this](QTreeWidgetItem* item) {
        if (item)
            showOnBoard(rules_, findings_->preparation.favourites[openings_->indexOfTopLevelItem(item)].way);
    });
    connect(tree_, &LineTree::wayChosen, this, [this](const openings::Way& way) { showOnBoard(rules_, way); });
}

void PrepareDialog::prepare()
{
    const auto side = static_cast<Side>(side_->currentIndex());
    const auto query = parseQuery(queryForOpponent(name_->text().trimmed(), side));
    if (name_->text().trimmed().isEmpty() || !query)
        return;
    if (isWaiting_)
        return setSummary(tr("Waiting until all of %1 has been read…").arg(collectionTitle_));
    setSummary(tr("Playing through the games…"));
    const auto study = [rules = &rules_, name = name_->text().trimmed().toStdString(), side, wanted = *query,
                        files = repertoireFiles(settings_, opponent(side)), library = library_,
                        within = isFiltered_->isChecked() ? filter_ : nullptr](
                           const Job& job) -> Result<std::shared_ptr<const Findings>> {
        const auto own = repertoire::Repertoire::open(*rules, opponent(side), files, job);
        const auto found = db::search(*library, wanted, within ? &within->games : nullptr, job);
        if (!own || !found)
            return tl::unexpected(own ? found.error() : own.error());
        const auto games = db::withoutCopies(*library, gamesOfOpponent(*found, name, side), job);
        if (!games)
            return passOn(games);
        repertoire::PlayerTree tree(*rules, side);
        std::map<std::string_view, std::uint32_t> spellings;
        const auto add = [&](db::GameId id, const openings::BookGame& game) {
            const db::GameNames& names = found->catalog->namesOf(id);
            ++spellings[found->catalog->playerName(side == Side::White ? names.white : names.black)];
            tree.add(game);
        };
        return db::forEachBookGame(*library, *games, job, add).map([&] {
            const QStringList names = commonestFirst(spellings);
            return std::make_shared<const Findings>(Findings{
                repertoire::prepare(names.value(0).toStdString(), std::move(tree), *own), !own->isEmpty(), names});
        });
    };
    work().start(study, [this, asked = name_->text()](const Result<std::shared_ptr<const Findings>>& findings) {
        if (!findings)
            return setSummary(errorText(findings.error()) + '.', true);
        gaps_->clear();
        openings_->clear();
        if (!findings_ || findings_->preparation.player != (*findings)->preparation.player ||
            findings_->preparation.tree.side() != (*findings)->preparation.tree.side())
            added_.clear();
        findings_ = *findings;
        enableLineButtons();
        showFindings();
        // The next thing to do is to choose a gap, unless the user is busy with something else.
        const bool hasAsked = focusWidget() == name_ && name_->text() == asked;
        if (isActiveWindow() && gaps_->isVisible() && gaps_->topLevelItemCount() > 0 &&
            (hasAsked || focusWidget() == gaps_)) {
            gaps_->setCurrentItem(gaps_->topLevelItem(0));
            gaps_->setFocus();
        }
    });
}

void PrepareDialog::showFindings()
{
    constexpr std::size_t mostListed = 1000;
    constexpr qsizetype mostNames = 4;
    const repertoire::Preparation& found = findings_->preparation;
    const Side side = found.tree.side();
    const GameTally& all = found.tree.total();
    tree_->setSource(rules_, [findings = findings_, side](const openings::Place& place) {
        std::vector<LineTree::Twig> twigs;
        for (const auto& [move, next, games] : findings->preparation.tree.moves(place))
            twigs.push_back({move, next, {countText(games.games()), scoreText(games, side), yearText(games.lastYear)}});
        return twigs;
    });
    save_->setEnabled(all.games() > 0);
    if (all.games() == 0)
        return setSummary(tr("%1 has no game of this player with this colour.").arg(collectionTitle_), true);

    for (const repertoire::Gap& gap : std::span(found.gaps).first(std::min(mostListed, found.gaps.size()))) {
        gaps_->addTopLevelItem(
            makeLineRow(*gaps_, {gap.way.moves.empty() ? tr("The start") : fromUtf8(wayText(rules_, gap.way)),
                                 shareText(gap.chance), countText(gap.games.games()), scoreText(gap.games, side)}));
    }
    for (const auto& [eco, way, games] :
         std::span(found.favourites).first(std::min(mostListed, found.favourites.size()))) {
        openings_->addTopLevelItem(
            makeLineRow(*openings_, {fromUtf8(wayText(rules_, way)), fromUtf8(eco), countText(games.games()),
                                     scoreText(games, side), yearText(games.lastYear)}));
    }
    openings_->setColumnHidden(
        1, std::ranges::all_of(found.favourites, &std::string::empty, &repertoire::PlayerTree::Opening::eco));
    const bool isWhite = side == Side::White;
    const QString names =
        findings_->names.mid(0, mostNames).join("; ") + (findings_->names.size() > mostNames ? "; …" : "");
    QString summary = tr("%1: %2, won %3, drawn %4, lost %5")
                          .arg(names, gamesText(all.games()),
                               countText(all.count(isWhite ? GameResult::WhiteWon : GameResult::BlackWon)),
                               countText(all.count(GameResult::Draw)),
                               countText(all.count(isWhite ? GameResult::BlackWon : GameResult::WhiteWon)));
    summary += scoreText(all, side).isEmpty() ? "." : " (" + scoreText(all, side) + ").";
    if (all.lastYear != 0)
        summary += ' ' + tr("From %1 to %2.").arg(yearText(all.firstYear), yearText(all.lastYear));
    summary +=
        '\n' +
        (findings_->hasRepertoire
             ? tr("The chance that your repertoire ends before their games do is %1.").arg(shareText(1 - found.covered))
             : tr("No file is your repertoire as %1. Mark one in Study › My Repertoires, or begin one below.")
                   .arg(sideText(&rules_, opponent(side))));
    setSummary(summary);
}

void PrepareDialog::save()
{
    static const QRegularExpression notForNames(R"([^\w ]+)", QRegularExpression::UseUnicodePropertiesOption);
    const QString name =
        tr("Against %1").arg(fromUtf8(findings_->preparation.player).replace(notForNames, " ").simplified());
    auto* dialog = new BookForm(tr("Save Preparation"), tr("Save"), this);
    auto* target = new TargetField(unusedPath(name, fileEndingFor(newGame(rules_).info)), *dialog);
    dialog->form().addRow(tr("&File"), target);
    dialog->ask([this, target] {
        const QString path = target->path();
        if (QString objection = target->objection(); !objection.isEmpty())
            return objection;
        const auto write = [findings = findings_, file = toPath(path), ifExists = target->ifExists()](const Job&) {
            return openings::saveTrees(gamesOf(findings->preparation), file, ifExists);
        };
        saving_.start(write, [this, path](const Result<>& written) {
            if (!written)
                return setSummary(errorText(written.error()) + '.', true);
            rememberFolderOf(path);
            emit saved(path);
        });
        return QString();
    });
}

} // namespace kifolio::ui
