#include "core/edit/judgements.h"
#include "core/edit/tags.h"
#include "core/openings/book_file.h"
#include "ui/book/book_form.h"
#include "ui/book/prepare_dialog.h"
#include "ui/book/repertoire_marks.h"
#include "ui/collection/display_text.h"
#include "ui/collection/file_choice.h"
#include "ui/collection/new_game.h"
#include "ui/document/game_cursor.h"

#include <QBoxLayout>
#include <QFileInfo>
#include <QLabel>
#include <QPushButton>

// Filling the gaps that a preparation finds.
namespace kifolio::ui {
namespace {

/// The first of this side's repertoires whose name has this ending, or else a new file.
QString fileForLines(const QSettings& settings, Side side, const QString& ending)
{
    for (const RepertoireMark& mark : markedRepertoires(settings)) {
        if (mark.side == side && mark.path.endsWith(ending, Qt::CaseInsensitive) && !isThrowaway(mark.path) &&
            QFileInfo(mark.path).isWritable())
            return mark.path;
    }
    return unusedPath(side == Side::White ? PrepareDialog::tr("Repertoire for White")
                                          : PrepareDialog::tr("Repertoire for Black"),
                      ending);
}

/// Adds the moves up to this node, with their notes, and returns the last.
NodeId graftLine(Game& onto, const Game& from, NodeId node)
{
    NodeId last = rootNode;
    for (const NodeId each : from.tree.pathTo(node)) {
        if (const std::optional<Move>& move = from.tree.step(each).move) {
            const std::optional<NodeId> known = onto.tree.childWith(last, *move);
            last = known ? *known : onto.tree.addChild(last, {move});
            if (!from.tree.annotations(each).empty())
                onto.tree.annotations(last) = from.tree.annotations(each);
        }
    }
    return last;
}

/// Says where the line fills a gap how much that matters, for the printed page.
void noteGap(Game& lines, NodeId end, const repertoire::Preparation& found)
{
    std::vector<Move> way;
    for (const NodeId node : lines.tree.pathTo(end)) {
        if (const std::optional<Move>& move = lines.tree.step(node).move)
            way.push_back(*move);
        const auto gap = std::ranges::find(
            found.gaps, way, [](const repertoire::Gap& one) -> const auto& { return one.way.moves; });
        if (gap == found.gaps.end() || !lines.tree.annotations(node).comments.empty())
            continue;
        QString note =
            PrepareDialog::tr("Chance %1; played in %2").arg(shareText(gap->chance), gamesText(gap->games.games()));
        if (const QString score = scoreText(gap->games, found.tree.side()); !score.isEmpty())
            note += PrepareDialog::tr(", scoring %1").arg(score);
        lines.tree.annotations(node).comments.push_back({.text = note.toStdString() + '.'});
    }
}

} // namespace

void PrepareDialog::makeGapButtons()
{
    QLabel* advice = makeParagraph("gapAdvice", TextRole::Secondary);
    advice->setText(tr("To fill a gap, choose it, then play or type your move."));
    add_ = new QPushButton(tr("&Add to Repertoire"));
    add_->setObjectName("addLine");
    drill_ = new QPushButton(tr("&Drill Added Lines"));
    drill_->setObjectName("drillLines");
    auto* row = new QHBoxLayout;
    row->addWidget(advice, 1);
    for (QPushButton* button : {add_, drill_}) {
        button->setAutoDefault(false);
        button->setEnabled(false);
        row->addWidget(button);
    }
    body().addLayout(row);
    connect(&browser().cursor(), &GameCursor::positionChanged, this, [this] { add_->setEnabled(hasLineToAdd()); });
    connect(add_, &QPushButton::clicked, this, &PrepareDialog::addLine);
    connect(drill_, &QPushButton::clicked, this, [this] {
        browser().showOtherGame(added_);
        emit drillRequested(opponent(findings_->preparation.tree.side()));
        accept();
    });
}

bool PrepareDialog::hasLineToAdd() const
{
    const GameCursor& cursor = browser().cursor();
    const Game& game = cursor.game();
    const std::optional<Move>& last = game.tree.step(cursor.node()).move;
    return findings_ && last && last->side != findings_->preparation.tree.side() && game.info.rules == &rules_ &&
           game.info.start.empty() && std::ranges::all_of(game.tree.pathTo(cursor.node()), [&](NodeId node) {
               return game.tree.step(node).placements.empty();
           });
}

void PrepareDialog::addLine()
{
    if (!hasLineToAdd())
        return;
    const Side side = opponent(findings_->preparation.tree.side());
    Game line = newGame(rules_);
    const Format format = formatOf(line.info);
    const QString title = tr("Against %1").arg(fromUtf8(findings_->preparation.player));
    line.info.tags = usualTags(line.info);
    setTag(line.info.tags, format == Format::Sgf ? "EV" : "Event", title.toStdString());
    graftLine(line, browser().cursor().game(), browser().cursor().node());
    const QString path = fileForLines(settings_, side, fileEndingFor(line.info));
    add_->setEnabled(false);
    // A game of its own at the end leaves every byte of the file as it was.
    saving_.start(
        [line, file = toPath(path)](const Job&) {
            return openings::saveTrees({&line, 1}, file, IfExists::Append);
        },
        [this, line, path, side](const Result<>& written) {
            if (!written)
                return setSummary(errorText(written.error()) + '.', true);
            const RepertoireMark mark{QFileInfo(path).canonicalFilePath(), side};
            if (std::ranges::count(markedRepertoires(settings_), mark) == 0)
                setMarked(settings_, mark, true);
            added_.info.tags = line.info.tags;
            const NodeId end = graftLine(added_, line, line.tree.mainLine().back());
            noteGap(added_, end, findings_->preparation);
            setJudgement(added_.tree.annotations(end), diagramNag, true, formatOf(added_.info));
            auto* advice = findChild<QLabel*>("gapAdvice");
            advice->setText(tr("Added to %1.").arg(QFileInfo(path).fileName()));
            advice->setToolTip(plainToolTip(path));
            emit lineAdded();
            prepare();
        });
}

} // namespace kifolio::ui
