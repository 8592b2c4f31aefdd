#include "ui/match/match_window.h"

#include "ui/board/board_panel.h"
#include "ui/board/board_view.h"
#include "ui/collection/display_text.h"
#include "ui/commands/form_parts.h"
#include "ui/commands/question.h"
#include "ui/document/game_text.h"
#include "ui/match/scoreboard.h"
#include "ui/theme/theme.h"

#include <QBoxLayout>
#include <QCloseEvent>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QTreeWidget>

namespace kifolio::ui {
namespace {

enum MatchColumn { RoundColumn, WhiteColumn, BlackColumn, ResultColumn, EndingColumn };

void fillMatchRow(QTreeWidgetItem& item, const GameInfo& info, const QString& result, const QString& ending)
{
    const QStringList cells{fromUtf8(info.header(Header::Round)), fromUtf8(info.header(Header::White)),
                            fromUtf8(info.header(Header::Black)), result, ending};
    for (int column = 0; column < cells.size(); ++column) {
        item.setText(column, cells[column]);
        item.setToolTip(column, plainToolTip(cells[column]));
    }
}

} // namespace

MatchWindow::MatchWindow(MatchSetup setup)
    : run_(std::move(setup)), board_(new BoardPanel(cursor_)), games_(new QTreeWidget),
      status_(makeParagraph("matchStatus", TextRole::Secondary)), stop_(new QPushButton(tr("&Stop"))),
      open_(new QPushButton(tr("&Open the Games")))
{
    setObjectName("matchWindow");
    setWindowTitle(tr("Engine Match"));
    setAttribute(Qt::WA_DeleteOnClose);
    setAttribute(Qt::WA_QuitOnClose, false);
    cursor_.setGame(newGame(*run_.setup().rules));
    board_->board().addTool(*this);
    // A typed move would part the board from the game.
    connect(
        &cursor_, &GameCursor::gameEdited, this,
        [this] {
            shownRow_ = -1;
            showBoard();
        },
        Qt::QueuedConnection);
    setUpTable();
    status_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);

    stop_->setObjectName("stopMatch");
    open_->setObjectName("openMatch");
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    buttons->addButton(stop_, QDialogButtonBox::ActionRole);
    buttons->addButton(open_, QDialogButtonBox::ActionRole);
    connect(buttons, &QDialogButtonBox::rejected, this, &QWidget::close);
    connect(stop_, &QPushButton::clicked, &run_, &MatchRun::stop);
    connect(open_, &QPushButton::clicked, this, [this] { emit openRequested(run_.setup().file); });

    auto* side = new QVBoxLayout;
    side->setSpacing(12);
    side->addWidget(new Scoreboard(run_));
    side->addWidget(games_, 1);
    side->addWidget(status_);
    side->addWidget(buttons);
    auto* page = new QHBoxLayout(this);
    page->setContentsMargins(8, 12, 16, 12);
    page->setSpacing(12);
    page->addWidget(board_, 1);
    page->addLayout(side, 1);
    resize(1120, 620);
    board_->setFocus();

    connect(&run_, &MatchRun::advanced, this, &MatchWindow::showProgress);
    showProgress();
}

MatchWindow::~MatchWindow()
{
    // Qt would delete the views only after the cursor and the run, which they use.
    while (auto* view = findChild<QWidget*>(QString(), Qt::FindDirectChildrenOnly))
        delete view;
}

void MatchWindow::closeEvent(QCloseEvent* event)
{
    if (!run_.isRunning())
        return;
    event->ignore();
    auto* question = new Question(windowTitle(), tr("Stop the match? The games so far are saved."), {}, *this);
    question->offer("stopAndClose", tr("&Stop and Close"), QMessageBox::AcceptRole, [this] { deleteLater(); });
    question->open();
}

void MatchWindow::setUpTable()
{
    games_->setObjectName("matchGames");
    games_->setAccessibleName(tr("Games of the match"));
    const Rules* rules = run_.setup().rules;
    games_->setHeaderLabels(
        {tr("#"), sideText(rules, Side::White), sideText(rules, Side::Black), tr("Result"), tr("Ending")});
    games_->setRootIsDecorated(false);
    games_->setUniformRowHeights(true);
    games_->header()->setSectionsMovable(false);
    for (const auto& [column, widest] : {std::pair(RoundColumn, "888"),
                                         {WhiteColumn, "Fairy-Max 5.0b"},
                                         {BlackColumn, "Fairy-Max 5.0b"},
                                         {ResultColumn, "1/2-1/2"}})
        games_->setColumnWidth(column, fontMetrics().horizontalAdvance(widest) + 20);
    connect(games_, &QTreeWidget::currentItemChanged, this, &MatchWindow::showBoard);
}

void MatchWindow::showProgress()
{
    showRows();
    showBoard();
    if (run_.error())
        setTextRole(status_, TextRole::Error);
    status_->setText(statusText());
    stop_->setEnabled(run_.isRunning());
    open_->setEnabled(!run_.finished().empty());
}

void MatchWindow::showRows()
{
    // Whoever looks at the last game is taken on to the next.
    const bool follows = games_->currentIndex().row() == games_->topLevelItemCount() - 1;
    const int rows = static_cast<int>(run_.finished().size()) + (run_.live() ? 1 : 0);
    const bool hasGrown = rows > games_->topLevelItemCount();
    while (games_->topLevelItemCount() < rows)
        new QTreeWidgetItem(games_);
    while (games_->topLevelItemCount() > rows)
        delete games_->topLevelItem(rows);
    for (; listedGames_ < run_.finished().size(); ++listedGames_) {
        const MatchGame& played = run_.finished()[listedGames_];
        fillMatchRow(*games_->topLevelItem(static_cast<int>(listedGames_)), played.game.info,
                     fromUtf8(played.game.info.header(Header::Result)), fromUtf8(played.ending.reason));
    }
    if (run_.live())
        fillMatchRow(*games_->topLevelItem(rows - 1), run_.live()->game.info, {}, tr("Playing…"));
    if (follows && hasGrown)
        games_->setCurrentItem(games_->topLevelItem(rows - 1));
}

void MatchWindow::showBoard()
{
    const int row = games_->currentIndex().row();
    const bool isOver = row >= 0 && row < std::ssize(run_.finished());
    const LiveMatchGame* live = row >= 0 && !isOver && run_.live() ? &*run_.live() : nullptr;
    if (isOver || live) {
        const Game& game = isOver ? run_.finished()[row].game : live->game;
        const bool isSameGame = std::exchange(shownRow_, row) == row;
        const bool hasEnded = std::exchange(showsEnd_, isOver) != isOver;
        if (!isSameGame || hasEnded || game.tree.size() != cursor_.game().tree.size()) {
            // One who has stepped back stays there while the game goes on.
            const bool stays = isSameGame && cursor_.game().tree.firstChild(cursor_.node());
            cursor_.setGame(game, stays ? cursor_.node() : game.tree.mainLine().back());
        }
    }
    showClocks(live);
}

void MatchWindow::showClocks(const LiveMatchGame* live)
{
    for (const Side side : {Side::White, Side::Black}) {
        std::optional<ClockFace> face;
        if (live) {
            const bool isRunning = side == live->turn;
            const auto thinking =
                std::chrono::duration_cast<Milliseconds>(std::chrono::steady_clock::now() - live->turnBegan);
            if (const auto reading = live->clock.reading(side, isRunning ? thinking : Milliseconds(0)))
                face = ClockFace{fromUtf8(clockText(*reading)),
                                 isRunning ? ClockFace::State::Running : ClockFace::State::Stopped};
        }
        board_->setClock(side, face);
    }
}

QString MatchWindow::statusText() const
{
    const int played = run_.standings().games();
    const int planned = run_.setup().plan.games;
    if (run_.error())
        return errorText(*run_.error());
    if (run_.isRunning() && !run_.live() && played == 0)
        return tr("Choosing the openings and starting the engines…");
    if (run_.isRunning())
        return tr("Game %1 of %2").arg(countText(std::min(played + 1, planned)), countText(planned));
    const QString state = played == planned ? tr("The match is over.") : tr("Stopped after %1.").arg(gamesText(played));
    return run_.finished().empty() ? state : tr("%1 The games are in %2.").arg(state, run_.setup().file);
}

} // namespace kifolio::ui
