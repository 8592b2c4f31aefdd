#include "ui/match/scoreboard.h"

#include "ui/collection/display_text.h"
#include "ui/engine/log_dialog.h"
#include "ui/match/match_run.h"
#include "ui/theme/elided_label.h"

#include <QGridLayout>
#include <QToolButton>

namespace kifolio::ui {
namespace {

QString matchPointsText(double points)
{
    const int whole = static_cast<int>(points);
    return points == whole ? QString::number(whole) : (whole == 0 ? QString() : QString::number(whole)) + "½";
}

} // namespace

Scoreboard::Scoreboard(const MatchRun& run, QWidget* parent)
    : QWidget(parent), run_(run), tally_(new ElidedLabel(TextRole::Secondary)), elo_(new ElidedLabel)
{
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(0, 0, 0, 0);
    grid->setHorizontalSpacing(16);
    grid->setColumnStretch(0, 1);
    for (const int i : {0, 1}) {
        Row& row = rows_[i];
        row = {new ElidedLabel(TextRole::Heading), new QLabel, new QLabel};
        setTextRole(row.thought, TextRole::Secondary);
        setTextRole(row.points, TextRole::Heading);
        row.points->setObjectName(QString("points%1").arg(i + 1));
        row.points->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
        row.points->setMinimumWidth(fontMetrics().horizontalAdvance("888½"));
        auto* log = new QToolButton;
        log->setText(tr("Log"));
        log->setAccessibleName(i == 0 ? tr("The first engine's log") : tr("The second engine's log"));
        connect(log, &QToolButton::clicked, this,
                [this, i] { showEngineLog(run_.names()[i], run_.setup().plan.entrants[i].settings.log, window()); });
        grid->addWidget(row.name, i, 0);
        grid->addWidget(row.thought, i, 1, Qt::AlignRight);
        grid->addWidget(row.points, i, 2);
        grid->addWidget(log, i, 3);
    }
    tally_->setObjectName("tally");
    elo_->setObjectName("elo");
    grid->addWidget(elo_, 2, 0, 1, 4);
    grid->addWidget(tally_, 3, 0, 1, 4);
    connect(&run, &MatchRun::advanced, this, &Scoreboard::showStandings);
    showStandings();
}

void Scoreboard::showStandings()
{
    const Standings& standings = run_.standings();
    for (const std::size_t i : {0, 1}) {
        rows_[i].name->setText(fromUtf8(run_.names()[i]));
        rows_[i].thought->setText(thoughtOf(i));
        rows_[i].points->setText(matchPointsText(i == 0 ? standings.points() : standings.games() - standings.points()));
    }
    const std::optional<EloDifference> elo = standings.elo();
    elo_->setText(elo ? tr("Elo difference %1 (95% interval)").arg(fromUtf8(eloText(*elo)))
                      : tr("No Elo difference until both have scored"));
    tally_->setText(standings.games() == 0
                        ? QString()
                        : tr("%1 won %2, drew %3 and lost %4: %5%")
                              .arg(fromUtf8(run_.names()[0]), countText(standings.wins), countText(standings.draws),
                                   countText(standings.losses), QString::number(100 * standings.share(), 'f', 1)));
}

QString Scoreboard::thoughtOf(std::size_t entrant) const
{
    const std::optional<LiveMatchGame>& live = run_.live();
    if (!live)
        return {};
    const bool isWhite = live->game.info.header(Header::White) == run_.names()[entrant];
    const std::optional<EngineLine>& line = live->lines[static_cast<int>(isWhite ? Side::White : Side::Black)];
    if (!line || !line->evaluation)
        return {};
    const QString value = fromUtf8(evaluationText(*line->evaluation));
    return line->depth ? tr("%1 at depth %2").arg(value).arg(*line->depth) : value;
}

} // namespace kifolio::ui
