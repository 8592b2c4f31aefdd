#include "ui/analysis/analysis_bar.h"

#include "ui/analysis/accuracy_dialog.h"
#include "ui/analysis/analysis_dialog.h"
#include "ui/collection/display_text.h"
#include "ui/commands/actions.h"
#include "ui/commands/dialogs.h"
#include "ui/document/game_cursor.h"
#include "ui/engine/engine_roster.h"
#include "ui/engine/log_dialog.h"
#include "ui/theme/icons.h"
#include "ui/theme/theme.h"

#include <QBoxLayout>
#include <QLabel>
#include <QProgressBar>
#include <QToolButton>

namespace kifolio::ui {

AnalysisBar::AnalysisBar(Browser& browser, Selected selected, QSettings& settings, QWidget& parent)
    : QWidget(&parent), browser_(browser), selected_(std::move(selected)), settings_(settings),
      analyzer_(browser.cursor()), text_(new QLabel), progress_(new QProgressBar), button_(new QToolButton),
      close_(new QToolButton)
{
    setObjectName("analysisBar");
    setAccessibleName(tr("Analysis"));
    text_->setObjectName("analysisText");
    text_->setTextFormat(Qt::PlainText);
    text_->setWordWrap(true);
    progress_->setAccessibleName(tr("Progress of the analysis"));
    progress_->setRange(0, 1000);
    progress_->setFixedWidth(64);
    button_->setObjectName("analysisButton");
    close_->setIcon(icon("close"));
    close_->setAccessibleName(tr("Dismiss"));
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(text_, 1);
    row->addWidget(progress_);
    for (QToolButton* button : {button_, close_}) {
        button->setFocusPolicy(Qt::TabFocus);
        row->addWidget(button);
    }
    hide();
    makeActions();
    connect(button_, &QToolButton::clicked, this, [this] {
        // What it does may replace it.
        const std::function<void()> onClick = onClick_;
        onClick();
    });
    connect(close_, &QToolButton::clicked, this, &QWidget::hide);
    connect(&analyzer_, &Analyzer::progressed, this, &AnalysisBar::showProgress);
    connect(&analyzer_, &Analyzer::finished, this, &AnalysisBar::showOutcome);
    connect(&browser.cursor(), &GameCursor::gameChanged, this, [this] {
        setVisible(analyzer_.isRunning());
        updateActions();
    });
    connect(&browser.cursor(), &GameCursor::unaidedChanged, this, &AnalysisBar::updateActions);
    updateActions();
}

QSize AnalysisBar::sizeHint() const
{
    constexpr int leastWidth = 320;
    return {leastWidth, layout()->totalHeightForWidth(std::max(width(), leastWidth))};
}

void AnalysisBar::makeActions()
{
    const auto add = [this](QAction* action, auto run) {
        addAction(action);
        connect(action, &QAction::triggered, this, run);
    };
    add(makeAction(this, "analysis.game", tr("&Analyze Game (Blunder Check)"), {QKeySequence("F3")}),
        [this] { analyzeShownGame(savedAnalysisChoice(settings_, *browser_.cursor().game().info.rules)); });
    add(makeAction(this, "analysis.games", tr("Analy&ze Games with Options…"), {QKeySequence("Shift+F3")}),
        [this] { askAndAnalyze(); });
    add(makeAction(this, "analysis.stop", tr("&Stop Analyzing")), [this] { analyzer_.stop(); });
    add(makeAction(this, "analysis.report", tr("Accuracy &Report…")), [this] { showReport(); });
}

void AnalysisBar::updateActions()
{
    const bool mayHelp = !browser_.cursor().isUnaided();
    if (report_ && !mayHelp)
        report_->close();
    findChild<QAction*>("analysis.report")->setEnabled(mayHelp);
    const bool canStart = mayHelp && !analyzer_.isRunning() && browser_.cursor().game().info.rules;
    for (const char* id : {"analysis.game", "analysis.games"})
        findChild<QAction*>(id)->setEnabled(canStart);
    findChild<QAction*>("analysis.stop")->setEnabled(analyzer_.isRunning());
}

void AnalysisBar::askAndAnalyze()
{
    const Game& game = browser_.cursor().game();
    const Rules* rules = game.info.rules;
    const std::vector<db::GameId> selected = selected_();
    const std::shared_ptr<const Listing> listing = browser_.listing();
    const AnalysisDialog::Counts counts{selected.size(), listing->games.size(),
                                        game.tree.firstChild(rootNode) || !game.info.start.empty()};
    auto* dialog = showDialog<AnalysisDialog>(*rules, savedAnalysisChoice(settings_, *rules), counts, window());
    connect(dialog, &QDialog::accepted, this, [this, dialog, rules, selected, listing] {
        const AnalysisChoice choice = dialog->choice();
        saveAnalysisChoice(choice, settings_, *rules);
        if (dialog->scope() == AnalysisDialog::Scope::Game)
            analyzeShownGame(choice);
        else if (Collection* collection = browser_.collection(); collection && collection->library())
            analyzer_.analyze(*collection, dialog->scope() == AnalysisDialog::Scope::List ? listing->games : selected,
                              orderFor(choice));
    });
}

void AnalysisBar::analyzeShownGame(const AnalysisChoice& choice)
{
    if (choice.engine)
        analyzer_.analyze(orderFor(choice));
    else
        tell(tr("No engine in the list plays this game. Add one in the Engine menu."), true);
}

AnalysisOrder AnalysisBar::orderFor(const AnalysisChoice& choice)
{
    engineName_ = choice.engine->name;
    return {*choice.engine, EngineRoster::instance().settingsFor(*choice.engine), choice.options};
}

void AnalysisBar::showReport()
{
    if (!report_) {
        report_ = new AccuracyDialog(browser_.cursor(), window());
        report_->setAttribute(Qt::WA_DeleteOnClose);
        // It leaves the board free, as its rows lead there.
        report_->move(window()->geometry().right() - report_->width() - 24, window()->geometry().top() + 72);
    }
    report_->show();
    report_->activateWindow();
}

void AnalysisBar::showProgress()
{
    const Analyzer::Status status = analyzer_.status();
    const QString engine = fromUtf8(engineName_);
    const double share =
        static_cast<double>(status.positionsDone) / static_cast<double>(std::max<std::size_t>(status.positions, 1));
    progress_->setValue(qRound(progress_->maximum() * (static_cast<double>(status.gamesDone) + share) /
                               static_cast<double>(status.games)));
    tell(status.games == 1
             ? tr("%1 is analyzing").arg(engine)
             : tr("%1: game %2 of %3")
                   .arg(engine, countText(std::min(status.gamesDone + 1, status.games)), countText(status.games)),
         false, tr("Stop"), [this] { analyzer_.stop(); });
}

void AnalysisBar::showOutcome()
{
    const Result<>& outcome = analyzer_.outcome();
    const Analyzer::Status status = analyzer_.status();
    if (!outcome && analyzer_.wasStopped())
        return tell(tr("Stopped. Analyzing again goes on from here."), false);
    if (!outcome) {
        return tell(errorText(outcome.error()), true, tr("Log"),
                    [this] { showEngineLog(engineName_, EngineRoster::instance().logOf(engineName_), window()); });
    }
    if (status.gamesSkipped > 0) {
        return tell(tr("Analyzed %1. Left out as damaged, unsaved or not for this engine: %2.")
                        .arg(gamesText(status.games - status.gamesSkipped), countText(status.gamesSkipped)),
                    true);
    }
    if (status.findings == 0)
        return tell(tr("Already analyzed in this way."), false, tr("Options…"), [this] { askAndAnalyze(); });
    if (status.games > 1)
        return tell(tr("Analyzed %1.").arg(gamesText(status.games)), false);
    tell(tr("Analyzed by %1.").arg(fromUtf8(engineName_)), false, tr("Report…"), [this] { showReport(); });
}

void AnalysisBar::tell(const QString& text, bool isProblem, const QString& button, std::function<void()> onClick)
{
    if (text != text_->text()) {
        text_->setText(text);
        setTextRole(text_, isProblem ? TextRole::Warning : TextRole::Secondary);
    }
    onClick_ = std::move(onClick);
    button_->setText(button);
    button_->setVisible(static_cast<bool>(onClick_));
    progress_->setVisible(analyzer_.isRunning());
    close_->setVisible(!analyzer_.isRunning());
    show();
    updateActions();
}

} // namespace kifolio::ui
