#include "ui/ics/game_bar.h"

#include "core/play/game_clock.h"
#include "ui/board/board_panel.h"
#include "ui/board/board_view.h"
#include "ui/ics/server_games.h"
#include "ui/theme/elided_label.h"

#include <QAction>
#include <QBoxLayout>
#include <QPushButton>

namespace kifolio::ui {

using namespace std::chrono_literals;

ServerGameBar::ServerGameBar(const ServerGames& games, BoardPanel& board, const QList<QAction*>& actions)
    : games_(games), board_(board), title_(new ElidedLabel(TextRole::Secondary))
{
    title_->setObjectName("serverGame");
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 2);
    layout->setSpacing(4);
    layout->addWidget(title_, 1);
    for (QAction* action : actions) {
        auto* button = new QPushButton(action->iconText());
        button->setObjectName(action->objectName() + ".button");
        button->setFlat(true);
        button->setFocusPolicy(Qt::TabFocus);
        layout->addWidget(button);
        button->setVisible(action->isEnabled());
        connect(action, &QAction::enabledChanged, button, &QWidget::setVisible);
        connect(button, &QPushButton::clicked, action, &QAction::trigger);
    }
    board.addBar(this);
    hide();
    ticking_.setInterval(100ms);
    connect(&ticking_, &QTimer::timeout, this, &ServerGameBar::showClocks);
    connect(&games_, &ServerGames::shownChanged, this, &ServerGameBar::showGame);
}

void ServerGameBar::showGame()
{
    const ServerGames::Table* table = games_.shown();
    setVisible(table != nullptr);
    // Other games have clocks too, which are not this bar's to take away.
    if (table || ticking_.isActive())
        showClocks();
    if (!table) {
        shown_.reset();
        return ticking_.stop();
    }
    ticking_.start();
    const ics::BoardReport& report = table->game->report();
    const QString title = report.role == ics::Role::Examiner ? tr("Examining game %1")
                          : report.role != ics::Role::Player ? tr("Watching game %1")
                          : report.isUsersTurn               ? tr("Game %1: your move")
                                                             : tr("Game %1: their move");
    title_->setText(title.arg(static_cast<std::uint32_t>(report.game)));
    if (std::exchange(shown_, table->document).lock() != table->document)
        board_.board().setFlipped(table->game->usersSide().value_or(report.isFlipped ? Side::Black : Side::White) ==
                                  Side::Black);
}

void ServerGameBar::showClocks()
{
    const ServerGames::Table* table = games_.shown();
    for (const Side side : {Side::White, Side::Black}) {
        if (!table || table->game->report().control.isUnlimited()) {
            board_.setClock(side, std::nullopt);
            continue;
        }
        const ics::BoardReport& report = table->game->report();
        const bool runs = report.isClockRunning && report.turn == side;
        const Milliseconds left =
            report.clocks.at(static_cast<std::size_t>(side)) - Milliseconds(runs ? table->sinceReport.elapsed() : 0);
        using State = ClockFace::State;
        board_.setClock(side, ClockFace{QString::fromStdString(clockText({left})), !runs        ? State::Stopped
                                                                                   : left < 10s ? State::Short
                                                                                                : State::Running});
    }
}

} // namespace kifolio::ui
