#include "ui/print/print_actions.h"

#include "db/export.h"
#include "ui/board/board_view.h"
#include "ui/collection/display_text.h"
#include "ui/collection/drafts.h"
#include "ui/collection/file_choice.h"
#include "ui/commands/actions.h"
#include "ui/commands/dialogs.h"
#include "ui/document/game_cursor.h"
#include "ui/print/handout_dialog.h"

#include <QApplication>
#include <QClipboard>
#include <QFileDialog>
#include <QMessageBox>
#include <QMimeData>

namespace kifolio::ui {
namespace {

/// Only a file's first game says that they are all problems.
Game withTypeOf(const FileInfo& file, Game game)
{
    setFileInfo(game.info, {.type = file.type});
    return game;
}

/// Games are printed with their unsaved changes.
GameFeed feedOfStore(const Browser& browser, std::vector<db::GameId> games)
{
    std::map<db::GameId, GameFeed> unsaved;
    for (const DraftPtr& draft : browser.drafts().unsaved()) {
        if (const auto id = draft->game(); id && draft->collection.get() == browser.collection())
            unsaved[*id] = feedOf(draft->document->game());
    }
    return [library = browser.library(), ids = std::make_shared<const std::vector<db::GameId>>(std::move(games)),
            unsaved](const GameTaker& take, const Job& job) -> Result<> {
        for (const db::GameId id : *ids) {
            const auto takeTyped = [&](const Game& game) {
                // Only for a set-up position does the file's type matter.
                const bool isSetUp = !game.info.start.empty() || !game.tree.step(rootNode).placements.empty();
                return isSetUp ? take(withTypeOf(db::readFileInfo(*library, id).value_or(FileInfo{}), game))
                               : take(game);
            };
            const auto takeFound = [&](const FoundGame& found) { return unpack(found.game).and_then(takeTyped); };
            Result<> taken =
                unsaved.contains(id) ? unsaved.at(id)(takeTyped, job) : db::readGame(*library, id).and_then(takeFound);
            if (!taken)
                return taken;
        }
        return {};
    };
}

} // namespace

PrintActions::PrintActions(Browser& browser, const BoardView& board, Selected selected, QSettings& settings,
                           QWidget& window)
    : QObject(&window), browser_(browser), board_(board), selected_(std::move(selected)), settings_(settings),
      window_(window)
{
    connect(makeAction(this, "print.handout", tr("&Print or PDF Handout…"), {QKeySequence("Ctrl+P")}),
            &QAction::triggered, this, &PrintActions::showHandout);
    const auto addForPosition = [this](const char* id, const QString& text, auto run) {
        QAction* action = makeAction(this, id, text);
        connect(action, &QAction::triggered, this, run);
        connect(&browser_.cursor(), &GameCursor::positionChanged, action,
                [this, action] { action->setEnabled(browser_.cursor().position()); });
    };
    addForPosition("print.savePosition", tr("Save Position as P&icture or Text…"), [this] { savePosition(); });
    addForPosition("print.copyImage", tr("Copy Position as &Picture"), [this] { copy(PositionFormat::Png); });
    addForPosition("print.copySvg", tr("Copy Position as &SVG"), [this] { copy(PositionFormat::Svg); });
    addForPosition("print.copyText", tr("Copy Position as &Text"), [this] { copy(PositionFormat::Text); });
}

void PrintActions::showHandout()
{
    const Game& game = browser_.cursor().game();
    const QString collection = browser_.collection() ? QFileInfo(browser_.collection()->title()).baseName() : QString();
    std::vector<HandoutScope> scopes{{tr("This game"), 1, feedOf(withTypeOf(browser_.cursor().fileInfo(), game))}};
    const auto scopeOf = [&](const QString& name, const std::vector<db::GameId>& games) {
        return HandoutScope{name.arg(gamesText(games.size())), games.size(), feedOfStore(browser_, games)};
    };
    if (const std::vector<db::GameId>& listed = browser_.listing()->games; !listed.empty()) {
        const bool isBoardBlank = game.info.tags.empty() && game.info.start.empty() && game.tree == GameTree();
        scopes.insert(isBoardBlank ? scopes.begin() : scopes.end(), scopeOf(tr("The whole list (%1)"), listed));
    }
    // One row is selected whenever a game is open, which is no choice of the user's.
    if (const std::vector<db::GameId> selected = selected_(); selected.size() > 1)
        scopes.insert(scopes.begin(), scopeOf(tr("The selection (%1)"), selected));
    const bool isFromCollection = browser_.state().game || scopes.front().games > 1;
    showDialog<HandoutDialog>(std::move(scopes), isFromCollection ? collection : QString(), settings_, &window_);
}

Diagram PrintActions::shownDiagram() const
{
    const GameCursor& cursor = browser_.cursor();
    return diagramAt(cursor.game(), cursor.node(),
                     {board_.options().coordinates, board_.isFlipped(), board_.options().moveNumbers});
}

void PrintActions::copy(PositionFormat format)
{
    auto* data = new QMimeData;
    if (format == PositionFormat::Png) {
        data->setImageData(diagramImage(shownDiagram()));
    } else {
        const QByteArray bytes = diagramBytes(shownDiagram(), format);
        data->setText(QString::fromUtf8(bytes));
        if (format == PositionFormat::Svg)
            data->setData("image/svg+xml", bytes);
    }
    QApplication::clipboard()->setMimeData(data);
}

void PrintActions::savePosition()
{
    auto* chooser = new QFileDialog(&window_, tr("Save Position"), unusedPath(tr("position"), ".svg"),
                                    tr("SVG drawing (*.svg);;PNG picture (*.png);;FEN (*.fen);;Text (*.txt)"));
    chooser->setAttribute(Qt::WA_DeleteOnClose);
    chooser->setAcceptMode(QFileDialog::AcceptSave);
    // As for a PDF, the suffix has to be known before the question of replacing.
    chooser->setOption(QFileDialog::DontUseNativeDialog);
    chooser->setDefaultSuffix("svg");
    connect(chooser, &QFileDialog::filterSelected, chooser,
            [chooser](const QString& filter) { chooser->setDefaultSuffix(filter.section('.', -1).chopped(1)); });
    connect(chooser, &QFileDialog::fileSelected, this, [this, diagram = shownDiagram()](const QString& path) {
        rememberFolderOf(path);
        saving_.start([diagram, file = toPath(path)](const Job&) { return saveDiagram(diagram, file); },
                      [this](const Result<>& saved) {
                          if (!saved) {
                              showDialog<QMessageBox>(QMessageBox::Warning, tr("Save Position"),
                                                      errorText(saved.error()), QMessageBox::Ok, &window_)
                                  ->setTextFormat(Qt::PlainText);
                          }
                      });
    });
    chooser->open();
}

} // namespace kifolio::ui
