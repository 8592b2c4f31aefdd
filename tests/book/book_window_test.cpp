#include "core/edit/judgements.h"
#include "core/openings/book_file.h"
#include "tests/book/book_samples.h"
#include "tests/support/test_main.h"
#include "tests/window/busy_collection.h"
#include "tests/window/user.h"
#include "ui/book/book_panel.h"
#include "ui/document/game_cursor.h"
#include "ui/print/page_preview.h"

#include <QComboBox>
#include <QDir>
#include <QMessageBox>
#include <QPushButton>
#include <QSpinBox>

namespace kifolio::test {

using ui::BookTable;

class BookWindowTest : public QObject {
    Q_OBJECT

    static void clickCell(QAbstractItemView* view, int row, int column, Qt::MouseButton button = Qt::LeftButton)
    {
        QTest::mouseClick(view->viewport(), button, {}, view->visualRect(view->model()->index(row, column)).center());
    }

    static QString cells(const QAbstractItemView* view, int column = 0) { return User::column(view, column).trimmed(); }

    static QString onDisk(const User& user, const char* name)
    {
        const auto file = openings::openBook(user.files() / name);
        return file ? QString::fromStdString(probed(file->book)) : QString();
    }

    static bool waitFor(const User& user, const char* action)
    {
        return QTest::qWaitFor([&] { return user.window().findChild<QAction*>(action)->isEnabled(); });
    }

    static void openGames(const User& user)
    {
        user.drop(user.files().write(
            "club.pgn", pgnOf({"[White \"Ahorn\"]\n\ne4 e5 Nf3 1-0", "[White \"Ahorn\"]\n\ne4 c5 Nf3 1/2-1/2",
                               "[White \"Ahorn\"]\n\nd4 d5 c4 1/2-1/2", "[White \"Birch\"]\n\nc4 e5 1-0"})));
        QTRY_COMPARE(user.listed(), "1 2 3 4");
    }

    static void openBookAndAddD4(const User& user)
    {
        QVERIFY(saveBook(treeBook("1. e4 e5 *"), user.files() / "own.bin", IfExists::Refuse));
        user.drop(user.files() / "own.bin");
        QCOMPARE(cells(user.see<BookTable>()), "e4");
        user.press("Ins");
        user.clickSquares({{3, 1}, {3, 3}});
    }

private slots:
    void aBookIsBuiltEditedAndRebuilt()
    {
        User user;
        openGames(user);
        user.search("white:ahorn");
        QTRY_COMPARE(user.listed(), "1 2 3");
        auto work = keepBusy(user);
        user.command("save games as book");
        QCOMPARE(user.text("preview"), "Pondering… The book will wait for that.");
        work.reset();
        QTRY_VERIFY(user.text("preview").startsWith("From 3 games: 0 moves"));
        QTest::keyClick(user.see<QSpinBox>("leastGames"), Qt::Key_PageDown);
        QTRY_VERIFY(user.text("preview").startsWith("From 3 games: 7 moves in 6 positions, 112"));
        user.retype("path", ui::fromPath(user.files() / "ahorn.bin"));
        user.press("Return");
        QTRY_VERIFY(!QApplication::activeModalWidget());
        user.press("Home");
        auto* table = user.see<BookTable>();
        QTRY_COMPARE(cells(table, BookTable::GamesColumn), "2 1");
        QCOMPARE(cells(table, BookTable::ShareColumn), "75% 25%");

        clickCell(table, 1, BookTable::WeightColumn);
        User::type("9");
        user.press("Return");
        QTRY_COMPARE(cells(table), "d4 e4");
        user.press("Down");
        user.press("Del");
        QTRY_COMPARE(user.text("bookNotice"), "Deleted e4. 2 positions have become unreachable.");
        user.press("Ctrl+Z");
        QCOMPARE(cells(table, BookTable::WeightColumn), "9 3");
        user.press("Ins");
        user.clickSquares({{6, 1}, {6, 2}});
        QCOMPARE(cells(table), "d4 e4 g3");
        QCOMPARE(onDisk(user, "ahorn.bin"), "e4:3 d4:1");

        user.press("Ctrl+F");
        user.command("clear search");
        QTRY_COMPARE(user.listed(), "1 2 3 4");
        user.command("rebuild book");
        QTest::keyClick(user.see<QComboBox>("games"), Qt::Key_Down);
        user.press("Return");
        QTRY_COMPARE(onDisk(user, "ahorn.bin"), "d4:9 e4:3 c4:2 g3:1");
        QTRY_VERIFY(!QApplication::activeModalWidget());

        clickCell(table, 1, BookTable::MenuColumn);
        QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_G);
        QTRY_COMPARE(user.listed(), "1 2");
        user.press("Home");
        QTRY_COMPARE(cells(table), "d4 e4 c4 g3");
        clickCell(table, 1, BookTable::MoveColumn, Qt::RightButton);
        QVERIFY(cells(table).startsWith("c5"));
    }

    void aBookIsOfTheListedGamesVariantWhateverTheBoardShows()
    {
        User user;
        user.drop(
            user.files().write("mixed.pgn", pgnOf({"e4 e5 1-0", "d4 d5 1-0", "[Variant \"Crazyhouse\"]\n\ne4 1-0"})));
        QTRY_COMPARE(user.listed(), "1 2 3");
        user.search("variant:crazyhouse no dup");
        QTRY_COMPARE(user.listed(), "3");
        QVERIFY(waitFor(user, "book.build"));
        user.command("save games as book");
        QCOMPARE(user.text("sources"), "mixed.pgn, searched for variant:crazyhouse, no duplicates");
        QTest::keyClick(user.see<QSpinBox>("leastGames"), Qt::Key_PageDown);
        user.see<QSpinBox>("plies")->selectAll();
        QTest::keyClicks(user.see("plies"), "1");
        QCOMPARE(user.see<QSpinBox>("plies")->text(), "1 ply");
        QTRY_VERIFY(user.text("preview").startsWith("From 1 game: 1 move in 1 position,"));
        user.retype("path", ui::fromPath(user.files() / "zh.bin"));
        user.press("Return");
        QTRY_VERIFY(!QApplication::activeModalWidget());
        QCOMPARE(openings::openBook(user.files() / "zh.bin")->book.rules().variant(), "crazyhouse");
    }

    void saveMeansTheBookWhileThatIsInViewAndChanged()
    {
        User user;
        openBookAndAddD4(user);
        user.press("Ctrl+S");
        QVERIFY(!QApplication::activeModalWidget());
        QTRY_COMPARE(user.text("bookNotice"), "Saved.");
        QCOMPARE(onDisk(user, "own.bin"), "e4:1 d4:1");
        user.press("Ctrl+S");
        QVERIFY(user.see<QComboBox>("place"));
    }

    void anOpponentIsNotMixedWithALongerName()
    {
        User user;
        user.drop(
            user.files().write("club.pgn", pgnOf({"[White \"Elm,A\"]\n\ne4 1-0", "[White \"Wilhelm\"]\n\nd4 1-0",
                                                  "[White \"Ada Elm\"]\n\ne4 1-0", "[White \"Elmer\"]\n\nc4 1-0"})));
        QTRY_COMPARE(user.listed(), "1 2 3 4");
        user.command("prepare for");
        user.retype("opponent", "elm\r");
        QTRY_COMPARE(cells(user.see<QTreeWidget>("gaps")), "1.e4");
        User::click(user.see("opponent"));
        user.retype("opponent", "wilh\r");
        QTRY_COMPARE(cells(user.see<QTreeWidget>("gaps")), "1.d4");
    }

    void aCopyUnderAnotherSpellingDoesNotHideAGame()
    {
        User user;
        user.drop(user.files().write("club.pgn", pgnOf({"[White \"Elm,A\"]\n[Black \"Yew\"]\n\ne4 e5 1-0",
                                                        "[White \"Elm, Ada\"]\n[Black \"Yew\"]\n\ne4 e5 1-0"})));
        QTRY_COMPARE(user.listed(), "1 2");
        user.command("prepare for");
        user.retype("opponent", "elm, ada\r");
        QTRY_COMPARE(cells(user.see<QTreeWidget>("gaps"), 2), "1");
    }

    void aFilledGapIsNotedForThePage()
    {
        User user;
        user.drop(user.files().write("club.pgn",
                                     pgnOf({"[White \"Ahorn,A\"]\n\ne4 e5 1-0", "[White \"Ahorn, Asa\"]\n\ne4 c5 0-1",
                                            "[White \"Ahorn,B\"]\n\nd4 1-0"})));
        QTRY_COMPARE(user.listed(), "1 2 3");
        user.command("prepare for");
        QTest::keyClicks(user.see("opponent"), "Ahorn,A\r");
        auto* gaps = user.see<QTreeWidget>("gaps");
        QTRY_COMPARE(cells(gaps), "1.e4");
        User::click(gaps, 0);
        user.clickSquares({{4, 6}, {4, 5}});
        User::click(gaps, 0);
        user.clickSquares({{3, 6}, {3, 5}});
        user.press("Return");
        QTRY_VERIFY(user.see("drillLines")->isEnabled());
        QVERIFY(user.files().read("Repertoire for Black.pgn").find("[Result \"*\"]\n\n1. e4 d6 *") !=
                std::string::npos);
        User::click(user.see("drillLines"));
        const GameTree& tree = user.window().findChild<ui::GameCursor*>()->game().tree;
        QCOMPARE(tree.annotations(tree.mainLine().at(1)).comments.at(0).text,
                 "Chance 100%; played in 2 games, scoring 50%.");
        QCOMPARE(tree.annotations(tree.mainLine().at(2)).nags, std::vector{flippedDiagramNag});
    }

    void aGapIsFilledFromTheKeyboardAndACopyCountsOnce()
    {
        User user;
        const std::string game = "[White \"Ahorn\"]\n[Black \"Birch\"]\n\ne4 e5 1-0";
        user.drop(user.files().write("club.pgn", pgnOf({game, game, "[White \"Ahorn\"]\n\nd4 1-0"})));
        QTRY_COMPARE(user.listed(), "1 2 3");
        user.command("prepare for");
        user.retype("opponent", "ahorn\r");
        auto* gaps = user.see<QTreeWidget>("gaps");
        QTRY_COMPARE(cells(gaps, 2), "1 1");
        QCOMPARE(gaps->window()->focusWidget(), gaps);
        QTest::keyClicks(gaps, "Nh");
        QTest::keyClick(gaps, Qt::Key_Backspace);
        QTest::keyClicks(gaps, "f6");
        QCOMPARE(gaps->currentIndex().row(), 0);
        QCOMPARE(user.text("gapAdvice"), "This line has not been added yet.");
        QVERIFY(user.see<ui::BoardView>()->isFlipped());
        QTest::keyClick(gaps, Qt::Key_Return);
        QTRY_VERIFY(user.see("printLines")->isEnabled());
        QVERIFY(user.files().read("Repertoire for Black.pgn").find("4 Nf6 *") != std::string::npos);
        QCOMPARE(gaps->currentIndex().row(), 0);
        QCOMPARE(user.text("gapAdvice"), "Added to Repertoire for Black.pgn.");

        User::click(user.see("printLines"));
        const auto* preview = user.see<ui::PagePreview>();
        QTRY_COMPARE(preview->pages().size(), 1U);
        const auto& items = preview->pages().front().items;
        QCOMPARE(std::get<ui::Paragraph>(*items.front().block).text(), "Line 1");
        QVERIFY(std::get<ui::Picture>(*items.back().block).diagram.isFlipped);
        QCOMPARE(items.back().topLeft.x(), items.front().topLeft.x());
    }

    void aMatchIsOfferedTheOpenBookButNotWithoutItsChanges()
    {
        User user;
        openBookAndAddD4(user);
        user.window().findChild<QAction*>("match.new")->trigger();
        QTest::keyClick(user.see("matchOpenings"), Qt::Key_End);
        QCOMPARE(user.see<QLineEdit>("openingFile")->text(), ui::fromPath(user.files() / "own.bin"));
        user.press("Return");
        const auto labels = QApplication::activeModalWidget()->findChildren<QLabel*>();
        QVERIFY(
            std::ranges::any_of(labels, [](const QLabel* label) { return label->text().contains("unsaved changes"); }));
    }

    void theBookMakesWayInAnotherKindOfGame()
    {
        User user;
        QVERIFY(saveBook(treeBook("1. e4 e5 *"), user.files() / "own.bin", IfExists::Refuse));
        user.drop(user.files() / "own.bin");
        const auto* table = user.see<BookTable>();
        QTRY_VERIFY(!table->visibleRegion().isEmpty());
        user.command("new board go 9");
        QTRY_VERIFY(table->visibleRegion().isEmpty());
    }

    void changesAreNotLostAndFaultsAreNamed()
    {
        User user;
        QVERIFY(saveBook(treeBook("1. e4 e5 *"), user.files() / "own.bin", IfExists::Refuse));
        user.drop(user.files().write("cut.bin", user.files().read("own.bin").substr(0, 20)));
        QTRY_VERIFY(user.see<QLabel>("bookNotice")->text().contains("truncated"));
        user.drop(user.files() / "own.bin");
        auto* table = user.see<BookTable>();
        user.see<ui::BookPanel>()->showEngineLines(std::vector<EngineLine>{{wayOf("e4").moves, Centipawns{31}}});
        QCOMPARE(cells(table, BookTable::EngineColumn), "+0.31");
        user.press("Ins");
        user.clickSquares({{3, 1}, {3, 3}});
        QVERIFY(!user.window().close());
        QTest::mouseClick(qobject_cast<QMessageBox*>(QApplication::activeModalWidget())->button(QMessageBox::Save),
                          Qt::LeftButton);
        QTRY_VERIFY(!user.window().isVisible());
        QCOMPARE(onDisk(user, "own.bin"), "e4:1 d4:1");
        user.restart();
        QTRY_COMPARE(user.text("bookTitle"), "own.bin");
    }

    void anIllegalEntryIsReportedAndDeletedAndAHugeWeightRefused()
    {
        User user;
        openings::Book book = treeBook("1. e4 *");
        const Key start = openings::startOf(defaultRules())->key();
        constexpr openings::MoveCode e2e5{12 << 6 | 36};
        book.set(start, {book.entries(start).front(), {e2e5, 7}});
        QVERIFY(saveBook(book, user.files() / "odd.bin", IfExists::Refuse));
        user.drop(user.files() / "odd.bin");
        auto* table = user.see<BookTable>();
        QCOMPARE(cells(table), "e4 e2e5");

        clickCell(table, 0, BookTable::WeightColumn);
        User::type("99999");
        user.press("Return");
        QVERIFY(user.text("bookNotice").startsWith("A weight is at most 65"));
        QCOMPARE(cells(table, BookTable::WeightColumn), "1 7");
        user.press("Down");
        user.press("Del");
        QCOMPARE(cells(table), "e4");
        user.press("Ctrl+Z");
        user.command("export book");
        user.retype("path", ui::fromPath(user.files() / "odd.pgn"));
        user.press("Return");
        QTRY_VERIFY(user.text("bookNotice").endsWith("out of reach from the start: 1."));
    }

    void unsavedChangesSurviveACrashAndGoIntoAMatch()
    {
        User crashed;
        openBookAndAddD4(crashed);
        const QDir copies(ui::fromPath(crashed.files() / "unsaved-books"));
        const auto copy = [&](const QDir& root) { return root.entryList(QDir::Dirs | QDir::NoDotAndDotDot).value(0); };
        QTRY_VERIFY(copies.exists(copy(copies) + "/origin.ini"));
        crashed.window().hide();

        User user;
        std::filesystem::create_directory(user.files() / "unsaved-books");
        std::filesystem::copy(ui::toPath(copies.filePath(copy(copies))), user.files() / "unsaved-books/left");
        user.restart();
        QTRY_COMPARE(user.text("bookTitle"), "own.bin •");
        QCOMPARE(cells(user.see<BookTable>()), "e4 d4");
        user.command("match from this book");
        QCOMPARE(user.see<QLineEdit>("openingFile")->text(), ui::fromPath(crashed.files() / "own.bin"));
        QCOMPARE(user.see<QSpinBox>("matchPlies")->value(), 40);
        QCOMPARE(onDisk(crashed, "own.bin"), "e4:1 d4:1");
        QTRY_VERIFY(!std::filesystem::exists(user.files() / "unsaved-books/left"));
    }

    void aGoBooksMovesAreLettersOnTheBoard()
    {
        User user;
        user.command("new board go 9");
        user.command("new book");
        user.press("Ins");
        user.clickSquares({{4, 4}});
        QCOMPARE(cells(user.see<BookTable>()), "a  E5");
        QCOMPARE(user.see<ui::BoardView>()->overlay().letters.size(), 1U);
        user.press("Ctrl+T");
        QTRY_VERIFY(user.see<ui::BoardView>()->overlay().letters.empty());
    }

    void aBookIsBrowsedComparedMergedAndPruned()
    {
        User user;
        QVERIFY(saveBook(treeBook("1. e4 {[%weight 5]} e5 *"), user.files() / "own.bin", IfExists::Refuse));
        const QString other = ui::fromPath(user.files().write("other.pgn", "1. d4 d5 *"));
        user.drop(user.files() / "own.bin");
        auto* table = user.see<BookTable>();
        user.command("compare with another");
        user.retype("path", other);
        user.press("Return");
        QTRY_COMPARE(cells(user.see<QTreeWidget>("differences")), "1.e4 1.d4");
        user.see("differences")->window()->close();
        user.command("merge another book");
        user.retype("path", other);
        user.press("Return");
        QTRY_COMPARE(cells(table), "e4 d4");
        user.command("prune book");
        user.see<QSpinBox>("leastShare")->selectAll();
        QTest::keyClicks(user.see<QSpinBox>("leastShare"), "50");
        user.press("Return");
        QTRY_COMPARE(cells(table), "e4");
        user.command("browse book");
        auto* tree = user.see<QTreeWidget>("bookTree");
        User::click(tree, 0);
        QCOMPARE(cells(table), "e5");
        QTest::keyClick(tree, Qt::Key_Right);
        QCOMPARE(tree->topLevelItem(0)->child(0)->text(0), "1…e5");
    }

    void aRepertoireIsMarkedAndHeldToGames()
    {
        User user;
        openGames(user);
        user.command("book my repertoires");
        user.retype("path", ui::fromPath(user.files().write("mine.pgn", "1. e4 (1. c4 c5) e5 *")));
        User::click(user.see("addBlack"));
        user.press("Esc");
        user.press("Home");
        QTRY_COMPARE(cells(user.see<QTreeWidget>("explorerMoves")), "e4 ☆ c4 ☆ d4 All");

        user.command("who left");
        auto* departures = user.see<QTreeWidget>("departures");
        QTRY_COMPARE(cells(departures, 1), "Line ends Black White Black");
        User::click(departures, 1);
        QTRY_COMPARE(cells(user.see<QTreeWidget>("explorerMoves")), "Nf3");
        departures->window()->close();

        user.command("prepare for");
        user.retype("opponent", "ahor");
        QTest::keyClick(user.see("opponent"), Qt::Key_Return);
        auto* gaps = user.see<QTreeWidget>("gaps");
        QTRY_COMPARE(cells(gaps), "1.e4 e5 2.Nf3 1.d4");
        QCOMPARE(cells(gaps, 1), "67% 33%");
        User::click(user.see("savePreparation"));
        user.retype("path", ui::fromPath(user.files() / "ahorn.pgn"));
        user.press("Return");
        QTRY_COMPARE(user.listed(), "1 2");
    }
};

KIFOLIO_TEST(BookWindowTest)

} // namespace kifolio::test

#include "book_window_test.moc"
