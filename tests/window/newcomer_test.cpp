#include "core/base/ascii.h"
#include "core/variants/registry.h"
#include "tests/support/test_main.h"
#include "tests/window/user.h"
#include "ui/board/board_panel.h"
#include "ui/collection/drafts.h"
#include "ui/commands/actions.h"
#include "ui/document/game_cursor.h"
#include "ui/search/known_openings.h"
#include "ui/search/query_terms.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QDir>
#include <QListWidget>
#include <QMenuBar>
#include <QPushButton>
#include <QTextBrowser>
#include <QTreeWidget>

using namespace kifolio;
using test::User;

/// Finding one's way: the menus, the layout, searching by name, and the manual.
class NewcomerTest : public QObject {
    Q_OBJECT

    static QString manualFile(const QString& name)
    {
        QFile file(":/manual/" + name);
        return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
    }

    void openClub()
    {
        user_->drop(user_->files().write("club.pgn", test::clubGames));
        QTRY_COMPARE(user_->text("gameCount"), "7 games");
    }

    [[nodiscard]] bool showsList() const { return user_->window().findChild<QTableView*>()->isVisible(); }
    [[nodiscard]] int boardSide() const
    {
        return qRound(user_->see<ui::BoardView>()->boardGeometry()->frame().height());
    }

    std::optional<User> user_;

private slots:
    void init() { user_.emplace(); }
    void cleanup() { user_.reset(); }

    void everyActionIsInAMenuThatFitsTheScreen()
    {
        const QMenuBar* bar = user_->window().menuBar();
        QVERIFY(bar->actions().size() <= 8);
        for (const QAction* menu : bar->actions())
            QVERIFY2(QMenu::menuInAction(menu)->sizeHint().height() < 700, qPrintable(menu->text()));
        const QList<ui::Command> commands = ui::commandsOf(*bar);
        QStringList missing;
        for (QAction* action : user_->window().findChildren<QAction*>()) {
            if (action->property("defaultKeys").isValid() &&
                std::ranges::count(commands, action, &ui::Command::action) == 0)
                missing += action->objectName();
        }
        QCOMPARE(missing.join(' '), "");
    }

    void thePageOfKeysListsExactlyTheRealOnes()
    {
        QStringList real;
        for (const ui::Command& command : ui::commandsOf(*user_->window().menuBar())) {
            QStringList keys;
            for (const QKeySequence& key : command.action->shortcuts())
                keys += '`' + key.toString() + '`';
            if (!keys.isEmpty())
                real += QString("| %1 | %2 | %3 |").arg(keys.join(", "), command.name.simplified(), command.menu);
        }
        QStringList listed = manualFile("docs/keys.md").section("## Commands", 1).split('\n');
        listed.removeIf([](const QString& line) { return !line.startsWith("| `"); });
        if (listed != real)
            std::puts(qPrintable("docs/keys.md should have:\n" + real.join('\n')));
        QCOMPARE(listed, real);
    }

    void theManualsLinksAndMenuPathsLeadSomewhere()
    {
        QStringList paths;
        for (const ui::Command& command : ui::commandsOf(*user_->window().menuBar()))
            paths += command.menu + " › " + command.name.section(" (", 0, 0);
        static const QRegularExpression link(R"(\]\(([\w/.-]+\.(md|png))[#)])");
        static const QRegularExpression path(
            R"(\b(File|Edit|View|Search|Engine|Play|Study|Help|Train|Book|Library|Analysis|Annotate|Game|Server)( › [A-Z][\w ]*)+)");
        QStringList wrong;
        for (const QString& page : QDir(":/manual/docs").entryList({"*.md"})) {
            const QString text = manualFile("docs/" + page).simplified();
            for (const QRegularExpressionMatch& match : link.globalMatch(text)) {
                if (!match.captured(1).startsWith("..") && !QFile::exists(":/manual/docs/" + match.captured(1)))
                    wrong += page + ": " + match.captured(1);
            }
            // The sentence runs on after the path, so of its last step only the first word is compared.
            for (const QRegularExpressionMatch& match : path.globalMatch(text)) {
                const QString named = match.captured().section(" › ", 0, -2) + " › " +
                                      match.captured().section(" › ", -1).section(' ', 0, 0);
                if (std::ranges::none_of(paths, [&](const QString& real) { return real.startsWith(named); }))
                    wrong += page + ": " + named;
            }
        }
        QVERIFY2(wrong.isEmpty(), qPrintable(wrong.join('\n')));
    }

    void theManualOpensAndFollowsALink()
    {
        user_->press("Shift+F1");
        auto* page = user_->see<QTextBrowser>("manualPage");
        QVERIFY(page->toPlainText().startsWith("The window"));
        emit page->anchorClicked(QUrl("queries.md#duplicates"));
        QCOMPARE(user_->see<QListWidget>("manualPages")->currentItem()->text(), "Queries");
        QVERIFY(page->cursorForPosition({30, 10}).position() > 0);
        auto* pages = user_->see<QListWidget>("manualPages");
        for (int row = 0; row < pages->count(); ++row) {
            pages->setCurrentRow(row);
            QVERIFY2(page->document()->size().height() > 200, qPrintable(pages->item(row)->text()));
        }
    }

    void everyKnownOpeningIsLegalAndIsItsOwnPosition()
    {
        std::set<Key> positions;
        for (const ui::KnownOpening& opening : ui::knownOpenings()) {
            const auto position = positionAt(newGame(defaultRules()), rootNode);
            for (const std::string_view text : words(opening.moves)) {
                const auto move = position->parseMove(text);
                QVERIFY2(move, opening.name);
                position->play(*move);
            }
            QVERIFY2(positions.insert(keys::position(position->setup())).second, opening.name);
        }
        QCOMPARE(ui::openingsCalled("kings ind samisch").size(), 1);
    }

    void openingsAndDuplicatesAreAskedForByName()
    {
        openClub();
        user_->press("Ctrl+F");
        User::type("sicilian najd\t");
        QCOMPARE(user_->chips(), QStringList{"Sicilian: Najdorf"});
        QTRY_COMPARE(user_->listed(), "1");
        user_->press("Backspace");
        User::type("without dup\t");
        QTRY_COMPARE(user_->listed(), "1 2 3 5 6 7");

        user_->press("Ctrl+Shift+F");
        QVERIFY(user_->see<QCheckBox>("unique")->isChecked());
        QTest::keyClicks(user_->see<QComboBox>("moves"), "Sicilian");
        user_->press("Return");
        QTRY_COMPARE(user_->listed(), "1 2");
        user_->command("leave out duplicates");
        QCOMPARE(user_->chips(), QStringList{"Sicilian Defence"});
    }

    void plainWordsBecomeTerms_data()
    {
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("chips");
        QTest::newRow("since") << "birch since 2015\r"
                               << "birch date:2015..";
        QTest::newRow("before") << "Before 2000\r"
                                << "date:..1999";
        QTest::newRow("a bare year is a word") << "1994\r"
                                               << "1994";
        QTest::newRow("unless it is chosen") << "1994\t"
                                             << "date:1994..";
        QTest::newRow("opening") << "kings indian sam\r"
                                 << "King's Indian: Sämisch";
        QTest::newRow("rating") << "over 2600\r"
                                << "elo:2600..";
    }

    void plainWordsBecomeTerms()
    {
        QFETCH(QString, typed);
        openClub();
        user_->press("Ctrl+F");
        User::type(typed);
        QTEST(user_->chips().join(' '), "chips");
    }

    void onlyAnOpeningOfChessIsNamedOnItsChip()
    {
        const QString moves = "moves:\"e4 c5\"";
        QCOMPARE(ui::termLabels({moves}).front(), "Sicilian Defence");
        QCOMPARE(ui::termLabels({moves, "variant:chess"}).front(), "Sicilian Defence");
        QCOMPARE(ui::termLabels({moves, "variant:chess960"}).front(), moves);
        QCOMPARE(ui::termLabels({moves, "variant:crazyhouse"}).front(), moves);
    }

    void noBoardIsPaintedBeforeAFilesOwn()
    {
        user_->drop(user_->files().write("one.sgf", "(;SZ[9];B[ee])"));
        const auto* board = user_->see<ui::BoardView>();
        QVERIFY(!board->updatesEnabled());
        QTRY_VERIFY(board->updatesEnabled() && board->offersRegion() && !showsList());
    }

    void theListMakesWayForTheBoardAndComesBack()
    {
        openClub();
        const int browsing = boardSide();
        user_->press("Ctrl+U");
        QTRY_VERIFY(!showsList());
        QTRY_VERIFY(boardSide() > browsing);
        user_->press("Escape");
        QTRY_VERIFY(showsList());
        QTRY_COMPARE(boardSide(), browsing);

        user_->drop(user_->files().write("one.pgn", test::najdorf));
        QTRY_VERIFY(!showsList());
        user_->press("Ctrl+W");
        QTRY_VERIFY(showsList());
        user_->press("Ctrl+2");
        user_->drop(user_->files().write("more.pgn", test::clubGames));
        QTRY_VERIFY(showsList());
    }

    void aSelectionOutlastsAVisitToAnotherTab()
    {
        openClub();
        auto* table = user_->see<QTableView>();
        User::click(table, 0);
        User::click(table, 2, Qt::ControlModifier);
        user_->drop(user_->files().write("more.pgn", test::najdorf + "\n\n" + test::najdorf));
        QTRY_COMPARE(user_->listed(), "1 2");
        QVERIFY(!table->selectionModel()->hasSelection());
        user_->press("Ctrl+Tab");
        QTRY_COMPARE(table->selectionModel()->selectedRows().size(), 2);
    }

    void closingTheListOfOneGameGivesTheBoardItsRoomBack()
    {
        user_->drop(user_->files().write("one.pgn", "1. d4 *"));
        QTRY_COMPARE(user_->listed(), "1");
        QTRY_VERIFY(!showsList());
        const int side = boardSide();
        user_->press("Ctrl+L");
        QTRY_VERIFY(showsList() && boardSide() < side);
        user_->press("Ctrl+L");
        QTRY_COMPARE(boardSide(), side);
    }

    void aFileWithoutAListStillOffersToReload()
    {
        user_->drop(user_->files().write("one.pgn", "1. d4 *"));
        QTRY_COMPARE(user_->listed(), "1");
        QTRY_VERIFY(!showsList());
        QVERIFY(user_->waitUntilIdle());
        user_->files().write("one.pgn", "1. c4 *\n\n1. e4 *");
        User::click(user_->see("reload"));
        QTRY_COMPARE(user_->listed(), "1 2");
    }

    void aGameCannotGoOnWhileItsBoardIsEdited()
    {
        user_->drop(user_->files().write("one.pgn", "1. d4 *"));
        const auto* resume = user_->window().findChild<QAction*>("play.resume");
        QTRY_VERIFY(resume->isEnabled());
        user_->press("Ctrl+U");
        QVERIFY(!resume->isEnabled());
        user_->press("Esc");
        QVERIFY(resume->isEnabled());
        user_->press("Ctrl+U");
        user_->press("Ctrl+G");
        QVERIFY(QApplication::activeModalWidget() && resume->isEnabled());
    }

    void aTextFieldLeavesTheWindowItsKeys()
    {
        // It claims every key, as on X11 any field claims Ctrl+K.
        struct GreedyField : QLineEdit {
            using QLineEdit::QLineEdit;
            bool event(QEvent* event) override
            {
                event->accept();
                return event->type() == QEvent::ShortcutOverride || QLineEdit::event(event);
            }
        };
        auto* field = new GreedyField(&user_->window());
        field->show();
        field->setFocus();
        user_->press("Ctrl+K");
        QVERIFY(user_->see("commandPalette"));
    }

    void theGraphLeavesAShortBoardAlone()
    {
        user_->drop(
            user_->files().write("two.pgn", "[Round \"1\"]\n\n1. e4 {[%eval 0.3]} *\n\n[Round \"2\"]\n\n1. d4 *"));
        QTRY_COMPARE(user_->listed(), "1 2");
        const int without = boardSide();
        User::click(user_->see<QTableView>(), 0);
        QVERIFY(user_->see("underNotation")->isAncestorOf(user_->see("graph")));
        QCOMPARE(boardSide(), without);
        user_->press("Ctrl+2");
        QVERIFY(user_->see("underBoard")->isAncestorOf(user_->see("graph")));
    }

    void aTypedGameAsksForItsPlayersAndKnowsItsResult()
    {
        user_->press("Ctrl+N");
        User::type("f3e5g4Qh4");
        User::click(user_->see("addTags"));
        QCOMPARE(user_->see<QLineEdit>("tagResult")->text(), "0-1");
        user_->retype("tagWhite", "Ahorn");
        User::click(user_->see<QDialogButtonBox>()->button(QDialogButtonBox::Ok));
        QTRY_VERIFY(!QApplication::activeModalWidget());
        QCOMPARE(user_->text("players"), "Ahorn – Black");
    }

    void aWholeTypedGameIsNotTakenForExploring()
    {
        user_->drop(user_->files().write("one.pgn", "1. d4 *\n\n1. c4 *\n"));
        QTRY_COMPARE(user_->listed(), "1 2");
        user_->press("Ctrl+N");
        user_->see<ui::BoardPanel>()->setFocus();
        const ui::Drafts& drafts = user_->window().findChild<ui::Browser*>()->drafts();
        User::type("a3a6b3b6c3c6d3d6e3e6f3f6g3g6h3h6a4a5b4b5");
        QVERIFY(drafts.unsaved().empty());
        User::type("c4");
        QCOMPARE(drafts.unsaved().size(), 1U);
        User::click(user_->see<QTableView>(), 1);
        QVERIFY(!user_->window().close());
    }

    void aBoardThatIsSavedOnQuittingReopensAtItsMove()
    {
        user_->press("Ctrl+N");
        User::type("e4e5");
        QVERIFY(!user_->window().close());
        User::click(user_->see("save"));
        user_->retype("path", ui::fromPath(user_->files() / "typed.pgn"));
        user_->press("Return");
        QTRY_VERIFY(!user_->window().isVisible());
        user_->restart();
        const auto* cursor = user_->window().findChild<ui::GameCursor*>();
        QTRY_COMPARE(cursor->game().tree.pathTo(cursor->node()).size(), 3U);
    }

    void thePaletteKnowsOtherWordsAndShowsWhatCannotBeDoneNow()
    {
        user_->press("Ctrl+K");
        auto* palette = user_->see("commandPalette");
        QTest::keyClicks(palette->findChild<QLineEdit*>(), "slice\r");
        QCOMPARE(User::column(palette->findChild<QTreeWidget*>()), "Save Selected Games");
        QCOMPARE(User::column(palette->findChild<QTreeWidget*>(), 2), "Not now");
        QVERIFY(palette->isVisible());
    }
};

KIFOLIO_TEST(NewcomerTest)
#include "newcomer_test.moc"
