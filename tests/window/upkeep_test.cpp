#include "tests/support/test_main.h"
#include "tests/window/user.h"
#include "ui/library/library_actions.h"

#include <QComboBox>
#include <QPushButton>
#include <QTreeView>

using namespace kifolio;
using test::User;

/// Saving games, and looking after a library.
class UpkeepTest : public QObject {
    Q_OBJECT
private slots:
    void init()
    {
        user_.emplace();
        user_->drop(user_->files().write("club.pgn", test::clubGames));
        QVERIFY(user_->waitUntilIdle());
        QTRY_COMPARE(user_->text("gameCount"), "7 games");
    }

    void cleanup() { user_.reset(); }

    void theFilterIsSavedByteForByteAndThenAppendedTo()
    {
        user_->search("eco:B90");
        QTRY_COMPARE(user_->listed(), "1");
        save("out.pgn", "destination0");
        QCOMPARE(user_->files().read("out.pgn"), test::najdorf + "\r\n\r\n");

        user_->press("Ctrl+E");
        user_->retype("path", "out.pgn");
        QVERIFY(user_->text("hint").contains("exists"));
        user_->press("Return");
        user_->press("Escape");
        user_->press("Ctrl+E");
        User::click(user_->see("destination1"));
        QVERIFY(user_->see<QLineEdit>("path")->text().endsWith("/out.pgn"));
        user_->press("Escape");
        save("out.pgn", "destination1");
        QCOMPARE(user_->files().read("out.pgn"), test::najdorf + "\r\n\r\n" + test::najdorf + "\r\n\r\n");
    }

    void savingWaitsForTheSearchAndOffersItsFile()
    {
        // No event is handled between these steps, so the search cannot have ended.
        user_->window().findChild<ui::Browser*>()->setQuery("eco:B90");
        user_->window().findChild<QAction*>("games.save")->trigger();
        QVERIFY(user_->text("hint").startsWith("Searching"));
        qobject_cast<QDialog*>(QApplication::activeModalWidget())->accept();
        User::click(user_->see("offer"));
        QCOMPARE(user_->files().read("selection.pgn"), test::najdorf + "\r\n\r\n");
        QCOMPARE(user_->window().windowTitle(), "selection.pgn");
    }

    void theDestinationIsChosenByKeyOrClickAndThenNamed()
    {
        user_->press("Ctrl+E");
        user_->see("destination0")->setFocus();
        user_->press("Right");
        user_->press("Right");
        QVERIFY(user_->text("hint").endsWith("selection.kifolio will be created."));
        User::click(user_->see("destination1"));
        User::type("mine");
        QVERIFY(user_->text("hint").endsWith("mine.pgn will be created."));
    }

    void hidingCopiesHoldsForBothSidesOfAnOr()
    {
        user_->search("event:winter or event:study");
        QTRY_COMPARE(user_->listed(), "3 4 5");
        user_->command("review duplicates");
        QTRY_VERIFY(user_->see("remove")->isEnabled());
        User::click(user_->see("remove"));
        QTRY_COMPARE(user_->listed(), "3 5");
    }

    void selectedRowsAreSplitByTag()
    {
        User::click(user_->see<QTableView>(), 0);
        User::click(user_->see<QTableView>(), 2, Qt::ControlModifier);
        user_->press("Ctrl+E");
        QTest::keyClick(user_->see<QComboBox>("split"), Qt::Key_Down);
        user_->retype("path", "part");
        user_->press("Return");
        QTRY_VERIFY(user_->text("statusText").startsWith("Saved 2 games to 2 files"));
        QCOMPARE(user_->files().read("part-1994.pgn"), test::najdorf + "\r\n\r\n");
    }

    void damagedGamesAreListedWithFileLineAndCause()
    {
        QCOMPARE(user_->see<QPushButton>("damagedGames")->text(), "2 damaged");
        User::click(user_->see("damagedGames"));
        auto* table = user_->see<QTreeView>();
        QTRY_COMPARE(User::column(table, 1), "club.pgn club.pgn");
        QVERIFY(User::column(table, 2).startsWith("37 "));
        QVERIFY(User::column(table, 3).startsWith("2. Ke3 is illegal"));
    }

    void aLibraryTakesFilesAndLosesGamesAndDuplicates()
    {
        openAsLibrary();
        user_->window().findChild<ui::LibraryActions*>()->addFiles(
            {ui::fromPath(user_->files().write("more.pgn", "1. b3 *"))});
        QTRY_COMPARE(user_->text("gameCount"), "8 games");
        QVERIFY(user_->waitUntilIdle());

        User::click(user_->see<QTableView>(), 1);
        user_->press("Shift+Del");
        User::click(user_->see("delete"));
        QTRY_COMPARE(user_->listed(), "1 3 4 5 6 7 8");

        QVERIFY(user_->waitUntilIdle());
        user_->command("review duplicates");
        QTRY_COMPARE(user_->see<QPushButton>("remove")->text(), "&Remove 1 game");
        QVERIFY(User::column(user_->see<QTreeView>()).startsWith("Cedar,C – Ahorn,A"));
        User::click(user_->see("remove"));
        QTRY_COMPARE(user_->listed(), "1 3 5 6 7 8");
    }

    void spellingsAreJoined()
    {
        openAsLibrary();
        user_->command("player spellings");
        user_->retype("nameFilter", "cedar");
        auto* table = user_->see<QTreeView>();
        QTRY_COMPARE(User::column(table), "Cedar, Cy Cedar,C");
        User::click(table, 0);
        User::click(table, 1);
        User::click(user_->see("join"));
        User::click(user_->see("save"));
        user_->search("white=\"Cedar, Cy\"");
        QTRY_COMPARE(user_->listed(), "3 4");
        QCOMPARE(User::column(user_->see<QTableView>(), 1), "Cedar, Cy Cedar, Cy");
    }

private:
    void save(const QString& name, const QString& destination)
    {
        user_->press("Ctrl+E");
        User::click(user_->see(destination));
        user_->retype("path", name);
        user_->press("Return");
        QVERIFY(user_->waitUntilIdle());
        QVERIFY(user_->text("statusText").startsWith("Saved"));
    }

    void openAsLibrary()
    {
        save("mine", "destination2");
        user_->drop(user_->files() / "mine.kifolio");
        QVERIFY(user_->waitUntilIdle());
        QTRY_COMPARE(user_->text("gameCount"), "7 games");
    }

    std::optional<User> user_;
};

KIFOLIO_TEST(UpkeepTest)
#include "upkeep_test.moc"
