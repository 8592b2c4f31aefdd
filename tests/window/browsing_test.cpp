#include "tests/support/test_main.h"
#include "tests/window/user.h"
#include "ui/explorer/opening_label.h"
#include "ui/games/game_table.h"
#include "ui/search/piece_picker.h"
#include "ui/shell/tabs.h"

#include <QCheckBox>
#include <QClipboard>
#include <QHeaderView>
#include <QListWidget>
#include <QPushButton>
#include <QTreeWidget>

using namespace kifolio;
using test::User;

class BrowsingTest : public QObject {
    Q_OBJECT
private slots:
    void init()
    {
        user_.emplace();
        user_->drop(user_->files().write("club.pgn", test::clubGames));
        QTRY_COMPARE(user_->text("gameCount"), "7 games");
        QVERIFY(user_->waitUntilIdle());
    }

    void cleanup() { user_.reset(); }

    void typingFiltersAndEnterMakesChipsThatCanBeRemoved()
    {
        user_->press("/");
        User::type("birch date:1994");
        QTRY_COMPARE(user_->listed(), "1 2");
        QCOMPARE(user_->chips(), QStringList{});
        user_->press("Return");
        QCOMPARE(user_->chips(), (QStringList{"birch", "date:1994"}));
        QTRY_COMPARE(user_->text("gameCount"), "2 of 7");

        auto* chip = user_->see<ui::SearchChip>();
        QTest::mouseClick(chip, Qt::LeftButton, {}, chip->crossRect().center());
        QCOMPARE(user_->chips(), QStringList{"date:1994"});
        user_->press("Backspace");
        QTRY_COMPARE(user_->text("gameCount"), "7 games");
    }

    void aMistakeIsExplainedAndSelected()
    {
        user_->search("oslo evnt:cup");
        QVERIFY(user_->see<QLabel>("searchMistake")->text().contains("did you mean event:"));
        QCOMPARE(user_->see<QLineEdit>("searchText")->selectedText(), "evnt");
    }

    void aBareWordThatNamesAnOpeningCanBecomeIt()
    {
        user_->search("sicilian date:1994");
        QTRY_COMPARE(user_->listed(), "");
        User::click(user_->see("meant"));
        QCOMPARE(user_->chips(), (QStringList{"Sicilian Defence", "date:1994"}));
        QTRY_VERIFY(user_->listed().startsWith("1"));
    }

    void plainWordsAreReadAnywhereInTheText()
    {
        user_->search("strong since 1990 sicilian no duplicates");
        QCOMPARE(user_->chips(), (QStringList{"strong", "date:1990..", "sicilian", "no duplicates"}));
        for (int offers = 0; offers < 2; ++offers)
            User::click(user_->see("meant"));
        QCOMPARE(user_->chips(), (QStringList{"elo:2600..", "date:1990..", "Sicilian Defence", "no duplicates"}));
        QCOMPARE(user_->window().findChild<ui::Browser*>()->state().query,
                 "elo:2600.. date:1990.. moves:\"e4 c5\" not is:duplicate");
    }

    void fieldsAndNamesAreCompleted()
    {
        user_->press("Ctrl+F");
        User::type("bla");
        user_->press("Tab");
        User::type("asa");
        QTRY_COMPARE(User::column(user_->see<QTreeWidget>("completions")), "Ahorn, Åsa");
        user_->press("Down");
        user_->press("Return");
        QCOMPARE(user_->chips(), QStringList{"black=\"Ahorn, Åsa\""});
        QTRY_COMPARE(user_->listed(), "3");
    }

    void theFormShowsAndChangesTheQuery()
    {
        user_->search("not oslo eco:B20..D99");
        user_->press("Ctrl+Shift+F");
        QCOMPARE(user_->see<QLineEdit>("ecoTo")->text(), "D99");
        user_->retype("whiteeloFrom", "2650");
        user_->press("Return");
        QTRY_COMPARE(user_->listed(), "2");
        QCOMPARE(user_->chips(), (QStringList{"not oslo", "whiteelo:2650..", "eco:B20..D99"}));
    }

    void headingsSortAndColumnsCanBeChosen()
    {
        QHeaderView* header = user_->see<QTableView>()->horizontalHeader();
        const QPoint white(header->sectionViewportPosition(1) + 30, 8);
        QTest::mouseClick(header->viewport(), Qt::LeftButton, {}, white);
        QTRY_COMPARE(user_->listed(), "1 2 6 3 4 5 7");
        QTest::mouseClick(header->viewport(), Qt::LeftButton, {}, white);
        QTRY_COMPARE(user_->listed(), "7 5 4 3 2 6 1");
        const int hidden = header->hiddenSectionCount();
        user_->command("columns round");
        QCOMPARE(header->hiddenSectionCount(), hidden - 1);
    }

    void theExplorerFollowsFilterAndBoardAndTheListCanFollowToo()
    {
        auto* moves = user_->see<QTreeWidget>("explorerMoves");
        QTRY_COMPARE(User::column(moves), "e4 Nf3 All");
        QCOMPARE(User::column(moves, 1), "3 2 5");
        User::click(moves, 0);
        QTRY_COMPARE(User::column(moves), "c5 e5 All");
        user_->clickSquares({{2, 6}, {2, 4}});
        QTRY_COMPARE(User::column(moves), "Nf3 c3 All");
        User::click(user_->see("followBoard"));
        QTRY_COMPARE(user_->listed(), "1 2");
        user_->search("cedar");
        QTRY_COMPARE(User::column(moves), "c3");
        QCOMPARE(User::column(moves, 3) + ' ' + User::column(moves, 5), "2655 1994");
    }

    void aHitOpensAtTheMatchingMove()
    {
        user_->clickSquares({{3, 1}, {3, 3}, {3, 6}, {3, 4}, {6, 0}, {5, 2}});
        user_->press("Ctrl+Shift+B");
        QTRY_COMPARE(user_->listed(), "3 4");
        user_->press("Home");
        User::click(user_->see<QTableView>(), 0);
        QTRY_COMPARE(position(), "rnbqkbnr/ppp1pppp/8/3p4/3P4/5N2/PPP1PPPP/RNBQKB1R b KQkq - 0 2");
    }

    void theBoardsKeysWorkAfterAClickOnARow()
    {
        const auto* cursor = user_->window().findChild<ui::GameCursor*>();
        User::click(user_->see<QTableView>(), 0);
        QTRY_COMPARE(cursor->game().tree.size(), 11);
        user_->press("End");
        QCOMPARE(cursor->node(), NodeId{10});
        User::type("f");
        User::type("3");
        QVERIFY(cursor->document()->isModified());
    }

    void anInvalidIndexHasNoData() { QVERIFY(!user_->see<QTableView>()->model()->data(QModelIndex()).isValid()); }

    void sortingKeepsTheSelection()
    {
        auto* table = user_->see<QTableView>();
        User::click(table, 1);
        User::click(table, 2, Qt::ShiftModifier);
        QTest::mouseClick(table->horizontalHeader()->viewport(), Qt::LeftButton, {},
                          {table->columnViewportPosition(1) + 30, 8});
        QTRY_COMPARE(user_->listed(), "1 2 6 3 4 5 7");
        QCOMPARE(user_->see<ui::GameTable>()->selectedGames(), (std::vector{db::GameId{1}, db::GameId{2}}));
    }

    void chosenPiecesAreFound()
    {
        user_->clickSquares({{6, 0}, {5, 2}});
        user_->command("these pieces");
        auto* board = user_->see<ui::PickingBoard>();
        QTest::mouseClick(board, Qt::LeftButton, {}, board->centreOf({5, 2}));
        user_->press("Return");
        QTRY_COMPARE(user_->listed(), "1 3 4");
        QCOMPARE(user_->chips(), QStringList{"has:Nf3"});
    }

    void openingsAreNamedFromTheChosenFile()
    {
        auto* label = user_->see<ui::OpeningLabel>();
        label->useFile(ui::fromPath(user_->files().write("names.tsv", "eco\tname\tpgn\nA00\tWing <b>Push\t1. a4\n")));
        user_->clickSquares({{0, 1}, {0, 3}, {0, 6}, {0, 5}});
        QTRY_COMPARE(label->text(), "A00  Wing <b>Push");
    }

    void aSavedSearchIsOneClickAway()
    {
        user_->search("oslo");
        user_->command("save this search");
        user_->press("Return");
        user_->command("clear search");
        QTRY_COMPARE(user_->text("gameCount"), "7 games");
        auto* sidebar = user_->see<QListWidget>("sidebar");
        User::click(sidebar, sidebar->count() - 1);
        QTRY_COMPARE(user_->listed(), "3");
    }

    void eachTabKeepsItsSearchAndTheNextStartReturnsToIt()
    {
        user_->search("cedar");
        QTRY_COMPARE(user_->listed(), "2 3 4");
        User::click(user_->see<QTableView>(), 1);
        QTRY_COMPARE(User::column(user_->see<QTreeWidget>("explorerMoves")), "Nf3 e4 All");
        QTRY_VERIFY(copied("Ctrl+C").contains("Oslo"));
        user_->press("Right");
        const QString afterOneMove = position();
        user_->drop(user_->files().write("other.pgn", "1. b3 *\n\n1. b4 *"));
        QTRY_COMPARE(user_->text("gameCount"), "2 games");
        QCOMPARE(user_->chips(), QStringList{});
        user_->press("Ctrl+Tab");
        QCOMPARE(position(), afterOneMove);

        user_->restart();
        QCOMPARE(user_->see<ui::Tabs>()->count(), 2);
        QTRY_COMPARE(user_->listed(), "2 3 4");
        QTRY_COMPARE(position(), afterOneMove);
    }

    void aChangedFileIsNoticedAndReloaded()
    {
        user_->files().write("club.pgn", "\n1. b3 *\n", std::ios::app);
        User::click(user_->see("reload"));
        QTRY_COMPARE(user_->text("gameCount"), "8 games");
    }

    void anEncodingThatCannotBeGuessedIsChosen_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("name");
        QTest::newRow("KOI8-R") << QByteArray("\xF4\xC1\xCC\xD8") << "Таль";
        QTest::newRow("DOS 866") << QByteArray("\x92\xA0\xAB\xEC") << "Таль";
        QTest::newRow("DOS 850") << QByteArray("R\x82ti") << "Réti";
        QTest::newRow("DOS 852") << QByteArray("\x9Duk") << "Łuk";
    }

    void anEncodingThatCannotBeGuessedIsChosen()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, name);
        user_->drop(user_->files().write("old.pgn", "[White \"" + bytes.toStdString() + "\"]\n\n1. e4 *\n\n1. d4 *\n"));
        QTRY_COMPARE(user_->listed(), "1 2");
        QVERIFY(user_->waitUntilIdle());
        user_->command(QTest::currentDataTag());
        QTRY_COMPARE(User::column(user_->see<QTableView>(), 1).section(' ', 0, 0), name);
    }

    void listsAndMenusCallTheSidesAsTheGameDoes()
    {
        const QAbstractItemModel* list = user_->see<QTableView>()->model();
        QCOMPARE(list->headerData(1, Qt::Horizontal).toString(), "White");
        user_->drop(user_->files().write("shogi.pgn", "[Variant \"shogi\"]\n\n1. c4 g6 1-0\n"));
        QTRY_COMPARE(list->headerData(1, Qt::Horizontal).toString(), "Sente");
        const auto textOf = [&](const char* id) { return user_->window().findChild<QAction*>(id)->text(); };
        QTRY_VERIFY(textOf("glyph.17").startsWith("Gote Is Better"));
        QCOMPARE(textOf("train.drillWhite"), "Drill This Tree as &Sente");
        const auto* moves = user_->see<QTreeWidget>("explorerMoves");
        QTRY_COMPARE(User::column(moves), "c4");
        QCOMPARE(moves->topLevelItem(0)->toolTip(2), "Sente won 1, drawn 0, Gote won 0");
    }

    void aMissingFileSaysSoInPlace()
    {
        user_->drop(user_->files() / "absent.pgn");
        QTRY_VERIFY(user_->text("statusText").contains("absent.pgn"));
        QVERIFY(!QApplication::activeModalWidget());
    }

    void pastedTextGoesOnTheBoard()
    {
        QApplication::clipboard()->setText("1. e2–e4 ♞f6");
        user_->press("Ctrl+V");
        QTRY_VERIFY(copied("Ctrl+C").contains("1. e4 Nf6"));
        QApplication::clipboard()->setText("<rknbbqnr>/pppppppp/8/8/8/8/PPPPPPPP/<RKNBBQNR> w KQkq - 0 1");
        user_->press("Ctrl+V");
        QTRY_VERIFY(position().contains("/pppppppp/8/8/8/8/PPPPPPPP/"));
    }

    void eachTabKeepsItsSideOfTheBoard()
    {
        const auto* board = user_->see<ui::BoardView>();
        user_->command("flip board");
        user_->drop(user_->files().write("other.pgn", "1. d4 *"));
        QVERIFY(!board->isFlipped());
        user_->press("Ctrl+Tab");
        QVERIFY(board->isFlipped());
        user_->restart();
        QVERIFY(user_->see<ui::BoardView>()->isFlipped());
        const int tabs = user_->window().findChild<ui::Tabs*>()->count();
        user_->command("make a problem");
        QVERIFY(user_->window().findChild<ui::Tabs*>()->count() > tabs && user_->see<ui::BoardView>()->isFlipped());
    }

private:
    QString copied(const char* keys)
    {
        const QString before = QApplication::clipboard()->text();
        user_->see<ui::BoardView>()->setFocus();
        user_->press(keys);
        QString text = QApplication::clipboard()->text();
        QApplication::clipboard()->setText(before);
        return text;
    }

    QString position() { return copied("Ctrl+Shift+C"); }

    std::optional<User> user_;
};

KIFOLIO_TEST(BrowsingTest)
#include "browsing_test.moc"
