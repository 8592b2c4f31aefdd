#include "ui/match/match_dialog.h"

#include "core/tablebase/tablebase.h"
#include "core/variants/definitions.h"
#include "core/variants/engine_games.h"
#include "core/variants/registry.h"
#include "db/export.h"
#include "ui/collection/browser.h"
#include "ui/collection/display_text.h"
#include "ui/collection/file_choice.h"
#include "ui/collection/new_game.h"
#include "ui/commands/form_parts.h"
#include "ui/document/game_cursor.h"
#include "ui/engine/engine_chooser.h"
#include "ui/engine/engine_roster.h"
#include "ui/theme/elided_label.h"

#include <QDialogButtonBox>
#include <QFileInfo>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QRandomGenerator>
#include <QSettings>
#include <QSpinBox>

namespace kifolio::ui {
namespace {

// The settings hold these numbers.
enum OpeningSource { UsualStart, BoardPosition, CurrentFilter, OpeningFile };
enum TableUse { EndsAllGames, PlaysDrawsOn, IgnoresTables };

QString timeMeaning(const TimeControl& control)
{
    const auto seconds = [](Milliseconds time) { return fromUtf8(secondsText(time)); };
    if (control.perMove)
        return MatchDialog::tr("%1 s for each move").arg(seconds(*control.perMove));
    const QString base =
        control.movesPerPeriod == 1 ? MatchDialog::tr("%1 s for every move").arg(seconds(control.base))
        : control.movesPerPeriod
            ? MatchDialog::tr("%1 s for every %2 moves").arg(seconds(control.base)).arg(*control.movesPerPeriod)
            : MatchDialog::tr("%1 s for the game").arg(seconds(control.base));
    if (control.byoYomi)
        return MatchDialog::tr("%1, then %2 × %3 s of byo-yomi")
            .arg(base)
            .arg(control.byoYomi->periods)
            .arg(seconds(control.byoYomi->period));
    return control.increment.count() > 0
               ? MatchDialog::tr("%1, and %2 s more a move").arg(base, seconds(control.increment))
               : base;
}

QLayout* matchRow(QWidget* wide, QWidget* narrow)
{
    auto* row = new QHBoxLayout;
    row->setContentsMargins(0, 0, 0, 0);
    row->addWidget(wide, 1);
    row->addWidget(narrow);
    return row;
}

void addLabelledRow(QFormLayout& form, const QString& text, QWidget* wide, QWidget* narrow)
{
    auto* label = new QLabel(text);
    label->setBuddy(wide);
    form.addRow(label, matchRow(wide, narrow));
}

} // namespace

MatchDialog::MatchDialog(Browser& browser, QSettings& settings, QWidget* parent)
    : QDialog(parent), browser_(browser), settings_(settings), form_(new QFormLayout(this)),
      game_(new QComboBox), engines_{new EngineChooser, new EngineChooser}, games_(new QSpinBox), time_(new QComboBox),
      timeMeaning_(new ElidedLabel(TextRole::Secondary)), openings_(new QComboBox), plies_(new QSpinBox),
      openingFile_(new QLineEdit), openingFileRow_(new QWidget), tables_(new QComboBox), drawDepth_(new QSpinBox),
      path_(new QLineEdit), objection_(makeParagraph("objection", TextRole::Warning))
{
    setWindowTitle(tr("Engine Match"));
    form_->setContentsMargins(16, 16, 16, 16);
    form_->setSpacing(12);
    addPlayers(*form_);
    addOpenings(*form_);
    addTablebases(*form_);
    form_->addRow(tr("Save the games to"), makePathRow(*path_, *this));
    form_->addRow(objection_);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    buttons->addButton(tr("&Start"), QDialogButtonBox::AcceptRole)->setDefault(true);
    connect(buttons, &QDialogButtonBox::accepted, this, &MatchDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &MatchDialog::reject);
    form_->addRow(buttons);

    restore();
    connect(game_, &QComboBox::currentIndexChanged, this, &MatchDialog::showRules);
    for (QComboBox* choice : {time_, openings_, tables_})
        connect(choice, &QComboBox::currentTextChanged, this, &MatchDialog::showChoices);
    resize(640, sizeHint().height());
}

void MatchDialog::addPlayers(QFormLayout& form)
{
    for (const Rules* known : knownRules()) {
        offeredRules_.push_back(known);
        if (known->hasShapes())
            offeredRules_.insert(offeredRules_.end(),
                                 {rulesWithShapes(BoardSize{13, 13}), rulesWithShapes(BoardSize{9, 9})});
    }
    for (const VariantEntry& entry : definedVariants()) {
        const auto isPlayed = [&](const EngineSpec& spec) { return playsVariant(spec.variants, entry.name); };
        if (const Rules* rules =
                std::ranges::any_of(EngineRoster::instance().engines(), isPlayed) ? findRules(entry.name) : nullptr)
            offeredRules_.push_back(rules);
    }
    const Rules* shown = browser_.cursor().game().info.rules;
    if (shown && std::ranges::count(offeredRules_, shown) == 0)
        offeredRules_.push_back(shown);
    for (const Rules* offered : offeredRules_) {
        const BoardSize size = offered->board().size;
        const QString name = capitalised(fromUtf8(titleOf(*offered)));
        const QString sized = offered->hasShapes() ? tr("%1 %2×%3").arg(name).arg(size.files).arg(size.ranks) : name;
        game_->addItem(game_->findText(sized) < 0 ? sized : tr("%1, by the rules of the board's game").arg(sized));
        if (offered == shown)
            game_->setCurrentIndex(game_->count() - 1);
    }
    games_->setRange(1, 100'000);
    time_->setEditable(true);
    time_->setInsertPolicy(QComboBox::NoInsert);
    time_->setCompleter(nullptr);
    time_->addItems({"10+0.1", "60+0.6", "300+3", "40/300", "1/move", "60+3x10"});
    time_->setMinimumWidth(130);

    game_->setObjectName("matchGame");
    engines_[0]->setObjectName("firstEngine");
    engines_[1]->setObjectName("secondEngine");
    games_->setObjectName("matchLength");
    time_->lineEdit()->setObjectName("matchTime");
    form.addRow(tr("&Game"), game_);
    form.addRow(tr("&First engine"), engines_[0]);
    form.addRow(tr("Second &engine"), engines_[1]);
    form.addRow(tr("&Number of games"), games_);
    games_->setFixedWidth(130);
    auto* label = new QLabel(tr("&Time"));
    label->setBuddy(time_);
    auto* row = new QHBoxLayout;
    row->addWidget(time_);
    row->addWidget(timeMeaning_, 1);
    form.addRow(label, row);
}

void MatchDialog::addOpenings(QFormLayout& form)
{
    openings_->setObjectName("matchOpenings");
    const auto& filter = browser_.filter();
    openings_->addItems(
        {tr("The starting position"), tr("The position on the board"),
         filter ? tr("From the search's %1").arg(gamesText(filter->games.size())) : tr("From the search"),
         tr("From a file or a book")});
    plies_->setObjectName("matchPlies");
    plies_->setToolTip(tr("The most that is taken from a game or a book"));
    plies_->setAccessibleName(tr("How far to follow an opening"));
    plies_->setRange(0, 1000);
    setUnit(*plies_, tr(" ply"), tr(" plies"));
    addLabelledRow(form, tr("&Openings"), openings_, plies_);

    openingFile_->setObjectName("openingFile");
    openingFile_->setAccessibleName(tr("File of openings"));
    openingFile_->setPlaceholderText(tr("Games, positions (.epd) or a Polyglot book (.bin)"));
    auto* choose = new QPushButton(tr("&Choose…"));
    choose->setAutoDefault(false);
    connect(choose, &QPushButton::clicked, this, [this] {
        const QString file =
            chooseExistingFile(this, tr("Openings"), tr("Openings (*.pgn *.sgf *.epd *.fen *.bin);;All files (*)"));
        if (!file.isEmpty())
            openingFile_->setText(file);
    });
    openingFileRow_->setLayout(matchRow(openingFile_, choose));
    form.addRow(QString(), openingFileRow_);
}

void MatchDialog::addTablebases(QFormLayout& form)
{
    tables_->setObjectName("matchTables");
    tables_->addItems(
        {tr("End won and drawn games"), tr("End won games; play drawn ones on"), tr("Play every game to its end")});
    drawDepth_->setAccessibleName(tr("Depth in drawn positions"));
    drawDepth_->setRange(1, 99);
    drawDepth_->setPrefix(tr("at depth "));
    addLabelledRow(form, tr("T&ablebases"), tables_, drawDepth_);
    if (EngineRoster::instance().syzygyPath().empty())
        tables_->setPlaceholderText(tr("None; choose their folder in Engine › Manage Engines"));
}

void MatchDialog::restore()
{
    games_->setValue(settings_.value("match/games", 10).toInt());
    time_->setEditText(settings_.value("match/time", time_->itemText(0)).toString());
    openings_->setCurrentIndex(std::clamp(settings_.value("match/openings").toInt(), 0, openings_->count() - 1));
    openingFile_->setText(settings_.value("match/openingFile").toString());
    plies_->setValue(settings_.value("match/plies", OpeningChoice{}.plies).toInt());
    const bool hasTables = !EngineRoster::instance().syzygyPath().empty();
    tables_->setCurrentIndex(hasTables ? std::clamp(settings_.value("match/tables").toInt(), 0, tables_->count() - 1)
                                       : -1);
    drawDepth_->setValue(settings_.value("match/drawDepth", 6).toInt());
    showRules();
    engines_[1]->setCurrentIndex(std::min(1, engines_[1]->count() - 1));
    engines_[0]->choose(settings_.value("match/first").toString().toStdString());
    engines_[1]->choose(settings_.value("match/second").toString().toStdString());
    if (const auto definer = isDefinedByEngine(rules()) ? EngineRoster::instance().preferredFor(rules()) : std::nullopt)
        engines_[0]->choose(definer->name);
}

void MatchDialog::setOpenBook(const QString& file, bool isModified)
{
    if (!file.isEmpty() && (openings_->currentIndex() != OpeningFile || openingFile_->text().isEmpty()))
        openingFile_->setText(file);
    unsavedBook_ = isModified ? file : QString();
}

void MatchDialog::useOpenings(const QString& file)
{
    openings_->setCurrentIndex(OpeningFile);
    openingFile_->setText(file);
    // The usual few plies would end before the lines that a specialised book is about.
    constexpr int bookPlies = 40;
    plies_->setValue(std::max(plies_->value(), bookPlies));
}

void MatchDialog::remember() const
{
    settings_.setValue("match/games", games_->value());
    settings_.setValue("match/time", time_->currentText());
    settings_.setValue("match/openings", openings_->currentIndex());
    settings_.setValue("match/openingFile", openingFile_->text());
    settings_.setValue("match/game", fromUtf8(rules().family()));
    settings_.setValue("match/plies", plies_->value());
    if (tables_->isEnabled())
        settings_.setValue("match/tables", tables_->currentIndex());
    settings_.setValue("match/drawDepth", drawDepth_->value());
    settings_.setValue("match/first", fromUtf8(engines_[0]->engine()->name));
    settings_.setValue("match/second", fromUtf8(engines_[1]->engine()->name));
}

void MatchDialog::showRules()
{
    for (EngineChooser* chooser : engines_)
        chooser->setRules(&rules());
    // The last match's file of openings is of no use in another kind of game.
    const QString family = fromUtf8(rules().family());
    if (openings_->currentIndex() == OpeningFile && openingFile_->text() == settings_.value("match/openingFile") &&
        settings_.value("match/game", family) != family)
        openings_->setCurrentIndex(UsualStart);
    if (!path_->isModified() || !path_->text().endsWith(fileEnding()))
        path_->setText(unusedPath(tr("match"), fileEnding()));
    showChoices();
}

void MatchDialog::showChoices()
{
    const auto control = parseTimeControl(time_->currentText().toStdString());
    timeMeaning_->setText(control && !control->isUnlimited() ? timeMeaning(*control)
                                                             : tr("Seconds, as in 10+0.1, 40/300 or 2/move"));
    plies_->setEnabled(openings_->currentIndex() >= CurrentFilter);
    openingFileRow_->setEnabled(openings_->currentIndex() == OpeningFile);
    tables_->setEnabled(tables_->currentIndex() >= 0 && tablebase::isFor(rules()));
    drawDepth_->setEnabled(tables_->isEnabled() && tables_->currentIndex() == PlaysDrawsOn);
    objection_->clear();
}

const Rules& MatchDialog::rules() const
{
    return *offeredRules_[game_->currentIndex()];
}

QString MatchDialog::fileEnding() const
{
    return fileEndingFor(newGame(rules()).info);
}

QString MatchDialog::objection() const
{
    if (!engines_[0]->engine() || !engines_[1]->engine())
        return tr("There is no engine for this game. Install one, or add one in Engine › Manage Engines.");
    const auto control = parseTimeControl(time_->currentText().toStdString());
    if (!control || control->isUnlimited())
        return control ? tr("A match needs a limit on time.") : errorText(control.error());
    if (openings_->currentIndex() == BoardPosition && browser_.cursor().game().info.rules != &rules())
        return tr("The board shows another kind of game.");
    if (openings_->currentIndex() == BoardPosition && browser_.cursor().position()->outcome())
        return tr("The game on the board is over.");
    if (openings_->currentIndex() == CurrentFilter && (!browser_.filter() || browser_.filter()->games.size() < 1))
        return tr("The search has no games. Open some, or choose other openings.");
    if (openings_->currentIndex() == OpeningFile && !QFileInfo::exists(typedPath(openingFile_->text(), {})))
        return tr("Choose a file of openings that exists.");
    if (openings_->currentIndex() == OpeningFile && !unsavedBook_.isEmpty() &&
        QFileInfo(typedPath(openingFile_->text(), {})) == QFileInfo(unsavedBook_))
        return tr("This book has unsaved changes, which the match would not follow. Save it first.");
    if (path_->text().trimmed().isEmpty())
        return tr("Choose a file for the games.");
    if (const QFileInfo file(typedPath(path_->text(), fileEnding())); file.exists())
        return tr("%1 exists. Choose another name.").arg(file.fileName());
    return {};
}

void MatchDialog::accept()
{
    if (objection_->setText(objection()); !objection_->text().isEmpty())
        return;
    EngineRoster& roster = EngineRoster::instance();
    MatchSetup setup{&rules(),
                     {.games = games_->value(), .syzygyPath = roster.syzygyPath()},
                     openingFinder(),
                     typedPath(path_->text(), fileEnding())};
    for (const std::size_t i : {0, 1}) {
        const EngineSpec spec = engines_[i]->engine().value();
        setup.plan.entrants[i] = {spec, roster.settingsFor(spec)};
        // Two copies of one engine would interleave in its usual log.
        setup.plan.entrants[i].settings.log = std::make_shared<EngineLog>();
    }
    GameTerms& terms = setup.plan.terms;
    terms.control = parseTimeControl(time_->currentText().toStdString()).value();
    terms.adjudication = {tables_->currentIndex() != IgnoresTables,
                          drawDepth_->isEnabled() ? std::optional(drawDepth_->value()) : std::nullopt};
    if (openings_->currentIndex() == BoardPosition)
        terms.komi = enginePosition(browser_.cursor().game(), browser_.cursor().node()).komi;
    remember();
    rememberFolderOf(setup.file);
    QDialog::accept();
    emit agreed(setup);
}

decltype(MatchSetup::findOpenings) MatchDialog::openingFinder() const
{
    using Found = Result<std::vector<Opening>>;
    const OpeningChoice choice{&rules(), static_cast<std::size_t>(games_->value() + 1) / 2, plies_->value(),
                               QRandomGenerator::global()->generate64()};
    switch (openings_->currentIndex()) {
    case BoardPosition:
        return [position = enginePosition(browser_.cursor().game(), browser_.cursor().node())](const Job&) {
            return openingAt(position);
        };
    case CurrentFilter:
        return [library = browser_.library(), filter = browser_.filter(), choice](const Job& job) {
            const auto read = [&](const GameSink& sink) {
                return db::readGames(*library, db::sorted(*filter, {}), sink, job);
            };
            return openingsFromGames(read, choice);
        };
    case OpeningFile:
        return [file = toPath(typedPath(openingFile_->text(), {})), choice](const Job& job) {
            return openingsFromFile(file, choice, {}, job);
        };
    default: return [choice](const Job&) -> Found { return usualOpenings(choice); };
    }
}

} // namespace kifolio::ui
