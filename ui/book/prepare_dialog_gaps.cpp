#include "core/openings/book_file.h"
#include "ui/book/book_form.h"
#include "ui/book/prepare_dialog.h"
#include "ui/book/repertoire_marks.h"
#include "ui/collection/display_text.h"
#include "ui/collection/file_choice.h"
#include "ui/document/game_cursor.h"

#include <QBoxLayout>
#include <QFileInfo>
#include <QLabel>
#include <QPushButton>
#include <QStandardPaths>

// Filling the gaps that a preparation finds.
namespace kifolio::ui {
namespace {

/// The first of this side's repertoires that can take a game of this format, or else a new file.
QString fileForLines(const QSettings& settings, Side side, Format format)
{
    // The samples there are written anew.
    const QString cache = QStandardPaths::writableLocation(QStandardPaths::CacheLocation) + '/';
    const QString ending = format == Format::Sgf ? ".sgf" : ".pgn";
    for (const RepertoireMark& mark : markedRepertoires(settings)) {
        if (mark.side == side && mark.path.endsWith(ending, Qt::CaseInsensitive) && !mark.path.startsWith(cache) &&
            QFileInfo(mark.path).isWritable())
            return mark.path;
    }
    return unusedPath(side == Side::White ? PrepareDialog::tr("Repertoire for White")
                                          : PrepareDialog::tr("Repertoire for Black"),
                      ending);
}

/// Adds the moves up to this node, with their notes.
void graftLine(Game& onto, const Game& from, NodeId node)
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
}

} // namespace

void PrepareDialog::makeGapButtons()
{
    QLabel* advice = makeParagraph("gapAdvice", TextRole::Secondary);
    advice->setText(tr("To fill a gap, choose it and play your move on the board."));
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
    line.info.tags.push_back({format == Format::Sgf ? "EV" : "Event", title.toStdString()});
    graftLine(line, browser().cursor().game(), browser().cursor().node());
    const QString path = fileForLines(settings_, side, format);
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
            graftLine(added_, line, line.tree.mainLine().back());
            auto* advice = findChild<QLabel*>("gapAdvice");
            advice->setText(tr("Added to %1.").arg(QFileInfo(path).fileName()));
            advice->setToolTip(plainToolTip(path));
            emit lineAdded();
            prepare();
        });
}

} // namespace kifolio::ui
