#include "ui/board/board_panel.h"
#include "ui/board/board_view.h"
#include "ui/book/book_actions.h"
#include "ui/book/book_panel.h"
#include "ui/book/repertoire_actions.h"
#include "ui/commands/dialogs.h"
#include "ui/document/game_cursor.h"
#include "ui/engine/engine_panel.h"
#include "ui/engine/live_analysis.h"
#include "ui/explorer/explorer_view.h"
#include "ui/match/match_actions.h"
#include "ui/print/handout_dialog.h"
#include "ui/saving/saving_actions.h"
#include "ui/shell/aid_cover.h"
#include "ui/shell/file_actions.h"
#include "ui/shell/places.h"
#include "ui/shell/sidebar.h"
#include "ui/shell/tabs.h"
#include "ui/shell/wiring.h"
#include "ui/shell/workspace.h"

namespace kifolio::ui {

namespace {

/// The board has the letters of the book while its tab is in front, and otherwise the explorer's.
void shareLetters(const WindowParts& parts, BookPanel& book)
{
    using Letters = std::vector<std::pair<Square, QString>>;
    const auto explored = std::make_shared<Letters>();
    const auto inBook = std::make_shared<Letters>();
    const QAction* bookInView = parts.action("view.book");
    const auto show = [=, &book] {
        if (!parts.browser.cursor().isUnaided())
            parts.board.board().setLetters(bookInView->isChecked() && book.session().book() ? *inBook : *explored);
    };
    QObject::connect(&parts.explorer, &ExplorerView::lettersChanged, &book, [explored, show](const Letters& letters) {
        *explored = letters;
        show();
    });
    QObject::connect(&book, &BookPanel::lettersChanged, &book, [=, &book](const Letters& letters) {
        const bool hadLetters = !std::exchange(*inBook, letters).empty();
        if (bookInView->isChecked() && (hadLetters || book.session().book()))
            show();
    });
    QObject::connect(bookInView, &QAction::toggled, &book, show);
}

} // namespace

void addBooks(const WindowParts& parts, EnginePanel& engines)
{
    auto* panel = new BookPanel(parts.browser, parts.board.board());
    parts.workspace.addTab(panel, BookPanel::tr("Book"), "book");
    new AidCover(parts.browser.cursor(), *panel);
    auto* books = new BookActions(parts.browser, *panel, parts.settings, parts.window);
    auto* repertoires = new RepertoireActions(parts.browser, panel->session(), parts.settings, parts.window);

    QObject::connect(books, &BookActions::treeExported, &parts.files, &FileActions::openOne);
    QObject::connect(repertoires, &RepertoireActions::preparationSaved, &parts.files, &FileActions::openOne);
    QObject::connect(repertoires, &RepertoireActions::listOpened, &parts.board, &BoardPanel::takeTypingFrom);
    QObject::connect(repertoires, &RepertoireActions::sideTaken, &parts.board, [parts](Side side) {
        if (const Rules* rules = parts.browser.cursor().game().info.rules; rules && !rules->hasShapes())
            parts.board.board().setFlipped(side != rules->initialSetup().turn);
    });
    QObject::connect(repertoires, &RepertoireActions::printRequested, &parts.window,
                     [parts](const std::vector<Game>& lines, const QString& heading) {
                         showDialog<HandoutDialog>(std::vector<HandoutScope>{{RepertoireActions::tr("The added lines"),
                                                                              lines.size(), feedOf(lines)}},
                                                   heading, parts.settings, &parts.window);
                     });
    QObject::connect(repertoires, &RepertoireActions::drillRequested, &parts.window, [parts](Side side) {
        parts.action(side == Side::White ? "train.drillWhite" : "train.drillBlack")->trigger();
    });
    QObject::connect(books, &BookActions::revealRequested, panel, [parts, panel] {
        if (parts.tabs.count() == 0)
            parts.tabs.openBoard(parts.browser.cursor().game());
        parts.workspace.reveal(panel);
    });
    QObject::connect(panel, &BookPanel::gamesRequested, panel, [parts](const QString& path, const QString& query) {
        if (!parts.browser.collection() || parts.browser.collection()->path() != path)
            parts.files.open({path});
        parts.browser.setQuery(query);
        parts.workspace.showGames();
    });
    shareLetters(parts, *panel);
    yieldToExplorer(parts, *panel, [panel](const Rules& rules) {
        const openings::Book* book = panel->session().book();
        return !book || book->rules().family() == rules.family();
    });
    parts.window.findChild<SavingActions*>()->setOtherSave(
        [save = parts.action("book.save"), inView = parts.action("view.book")] {
            const bool isMeant = inView->isChecked() && save->isEnabled();
            if (isMeant)
                save->trigger();
            return isMeant;
        });
    auto* matches = parts.window.findChild<MatchActions*>();
    QObject::connect(books, &BookActions::matchRequested, matches, &MatchActions::ask);
    QObject::connect(&panel->session(), &BookSession::statusChanged, matches, [matches, panel] {
        matches->setOpenBook(panel->session().path(), panel->session().isModified());
    });
    QObject::connect(panel, &BookPanel::moveHovered, &parts.board, &BoardPanel::setHintMove);
    QObject::connect(&panel->session(), &BookSession::fileUsed, &parts.places, &Places::rememberBook);
    QObject::connect(&parts.sidebar, &Sidebar::bookRequested, books, &BookActions::open);
    QObject::connect(&parts.files, &FileActions::bookRequested, books, &BookActions::open);
    QObject::connect(&engines.analysis(), &LiveAnalysis::changed, panel, [&engines, panel] {
        if (const LiveEngine* leader = engines.analysis().leader())
            panel->showEngineLines(leader->lines());
    });
    QObject::connect(repertoires, &RepertoireActions::changed, &parts.explorer, [parts, repertoires] {
        parts.explorer.setRemarks(std::bind_front(&RepertoireActions::remarkOn, repertoires));
    });
}

} // namespace kifolio::ui
