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
#include <QDialogButtonBox>
#include <QFileInfo>
#include <QKeyEvent>
#include <QLabel>
#include <QPushButton>
#include <QTreeWidget>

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

std::vector<Tag> titledTags(const GameInfo& info, const QString& title)
{
    std::vector<Tag> tags = usualTags(info);
    setTag(tags, formatOf(info) == Format::Sgf ? "EV" : "Event", title.toStdString());
    return tags;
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

/// With a number, and a diagram at its end as the user will see the board.
Game lineForPage(Game line, std::size_t number, const repertoire::Preparation& found)
{
    const Format format = formatOf(line.info);
    const NodeId end = line.tree.mainLine().back();
    line.info.tags = {{format == Format::Sgf ? "GN" : "Title", PrepareDialog::tr("Line %1").arg(number).toStdString()}};
    noteGap(line, end, found);
    if (format == Format::Pgn && found.tree.side() == Side::White)
        line.tree.annotations(end).nags.push_back(flippedDiagramNag);
    else
        setJudgement(line.tree.annotations(end), diagramNag, true, format);
    return line;
}

} // namespace

void PrepareDialog::makeGapButtons()
{
    QLabel* advice = makeParagraph("gapAdvice", TextRole::Secondary);
    const QString howToBegin = tr("Choose a gap, make or type your move, and press Enter.");
    advice->setText(howToBegin);
    add_ = new QPushButton(tr("&Add to Repertoire"));
    add_->setObjectName("addLine");
    drill_ = new QPushButton(tr("&Drill Added Lines"));
    drill_->setObjectName("drillLines");
    print_ = buttons().addButton(tr("Pr&int Added Lines…"), QDialogButtonBox::ActionRole);
    print_->setObjectName("printLines");
    print_->setAutoDefault(false);
    enableLineButtons();
    connect(print_, &QPushButton::clicked, this, [this] { emit printRequested(added_, title()); });
    auto* row = new QHBoxLayout;
    row->addWidget(advice, 1);
    for (QPushButton* button : {add_, drill_}) {
        button->setAutoDefault(false);
        button->setEnabled(false);
        row->addWidget(button);
    }
    body().addLayout(row);
    parentWidget()->window()->installEventFilter(this);
    connect(&browser().cursor(), &GameCursor::positionChanged, this, [this, advice, howToBegin] {
        // The word that a line was added stays until the next is begun.
        if (hasLineToAdd() || add_->isEnabled()) {
            advice->setText(hasLineToAdd() ? tr("This line has not been added yet.") : howToBegin);
            advice->setToolTip({});
        }
        add_->setEnabled(hasLineToAdd());
    });
    connect(add_, &QPushButton::clicked, this, &PrepareDialog::addLine);
    connect(drill_, &QPushButton::clicked, this, [this] {
        Game all = newGame(rules_);
        all.info.tags = titledTags(all.info, title());
        for (const Game& line : added_)
            graftLine(all, line, line.tree.mainLine().back());
        browser().showOtherGame(std::move(all));
        emit drillRequested(opponent(findings_->preparation.tree.side()));
        accept();
    });
}

void PrepareDialog::enableLineButtons()
{
    for (QPushButton* button : {drill_, print_})
        button->setEnabled(!added_.empty());
}

void PrepareDialog::keyPressEvent(QKeyEvent* event)
{
    if (focusWidget() == gaps_ && (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter))
        add_->click();
    else
        ReportDialog::keyPressEvent(event);
}

// A move that is made with the mouse gives the keys to the main window.
bool PrepareDialog::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() != QEvent::ShortcutOverride && event->type() != QEvent::KeyPress)
        return false;
    const auto& press = *static_cast<QKeyEvent*>(event);
    const QWidget* focus = parentWidget()->window()->focusWidget();
    if ((press.key() != Qt::Key_Return && press.key() != Qt::Key_Enter) ||
        (press.modifiers() & ~Qt::KeypadModifier) != Qt::NoModifier || !isVisible() || !add_->isEnabled() ||
        gapBoard_.lock() != browser().cursor().document() || (focus && focus->testAttribute(Qt::WA_InputMethodEnabled)))
        return false;
    if (event->type() == QEvent::KeyPress) {
        activateWindow();
        add_->click();
    }
    event->accept();
    return true;
}

QString PrepareDialog::title() const
{
    return tr("Against %1").arg(fromUtf8(findings_->preparation.player));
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
    line.info.tags = titledTags(line.info, title());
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
            added_.push_back(lineForPage(line, added_.size() + 1, findings_->preparation));
            auto* advice = findChild<QLabel*>("gapAdvice");
            advice->setText(tr("Added to %1.").arg(QFileInfo(path).fileName()));
            advice->setToolTip(plainToolTip(path));
            emit lineAdded();
            prepare();
        });
}

} // namespace kifolio::ui
