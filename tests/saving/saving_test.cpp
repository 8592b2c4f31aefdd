#include "tests/saving/editing.h"
#include "tests/support/test_main.h"
#include "ui/shell/tabs.h"

#include <QCheckBox>
#include <QComboBox>
#include <QTreeWidget>

using namespace kifolio;
using test::Opened;
using test::User;

/// Saving, and what is not saved yet, in the window.
class SavingTest : public QObject {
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

    void aMoveIsSavedWithNoDialogAndIsFoundAtOnce()
    {
        open(2);
        user_->press("End");
        user_->clickSquares({{2, 1}, {2, 3}});
        QTRY_COMPARE(tabs(), "● club.pgn");
        QVERIFY(user_->see("saveBar"));
        user_->press("Ctrl+S");
        QTRY_COMPARE(tabs(), "club.pgn");
        QVERIFY(file().find("2. d4 Nf6 3. c4 0-1") != std::string::npos);
        user_->press("Ctrl+Shift+B");
        QTRY_COMPARE(user_->listed(), "3");
        QVERIFY(user_->window().findChild<QWidget*>("saveBar")->isHidden());

        user_->press("Ctrl+Z");
        user_->press("Ctrl+S");
        user_->press("Ctrl+S");
        QTRY_VERIFY(test::isAllSaved(window()));
        QVERIFY(file().find("3. c4") == std::string::npos);
        QVERIFY(!QApplication::activeModalWidget());
    }

    void editedGamesKeepTheirHistoryUntilAllAreSaved()
    {
        edit(1, "first");
        edit(2, "second");
        QCOMPARE(User::column(user_->see<QTableView>(), 1).count("●"), 2);
        user_->drop(user_->files().write("other.sgf", "(;SZ[9];B[ee])"));
        QTRY_COMPARE(test::shownGame(window()), 0);
        test::comment(window(), "third");
        user_->press("Ctrl+Tab");
        QTRY_COMPARE(user_->text("gameCount"), "7 games");
        open(1);
        QCOMPARE(test::shownComment(window()), "first");
        user_->press("Ctrl+Z");
        QCOMPARE(test::shownComment(window()), "");
        user_->press("Ctrl+Y");
        QCOMPARE(file(), test::clubGames);

        user_->press("Ctrl+Alt+S");
        QTRY_COMPARE(tabs(), "club.pgn|other.sgf");
        const Opened saved(user_->files() / "club.pgn");
        QCOMPARE(saved.lastComment(1) + saved.lastComment(2), "firstsecond");
        QCOMPARE(Opened(user_->files() / "other.sgf").lastComment(0), "third");
    }

    void discardingCanBeUndone()
    {
        edit(1, "doubtful");
        answer("discardChanges");
        QTRY_COMPARE(test::shownComment(window()), "");
        QVERIFY(test::isAllSaved(window()));
        user_->press("Ctrl+Z");
        QCOMPARE(test::shownComment(window()), "doubtful");
        QVERIFY(!test::isAllSaved(window()));
    }

    void exploringNeverAsksButAnAnnotatedBoardGetsATab()
    {
        user_->clickSquares({{4, 1}, {4, 3}});
        QVERIFY(test::isAllSaved(window()));
        test::comment(window(), "idea");
        open(1);
        QTRY_COMPARE(tabs(), "club.pgn|● Board");
        user_->press("Ctrl+Tab");
        QCOMPARE(test::shownComment(window()), "idea");

        user_->press("Ctrl+W");
        answer("save");
        user_->retype("path", "idea");
        user_->press("Return");
        QTRY_COMPARE(tabs(), "club.pgn|idea.pgn");
        QTRY_COMPARE(test::shownGame(window()), 0);
        test::comment(window(), "better");
        user_->press("Ctrl+S");
        QTRY_VERIFY(test::isAllSaved(window()));
        QVERIFY(user_->files().read("idea.pgn").ends_with("[Result \"*\"]\n\n1. e4 {better} *\n\n"));
    }

    void closingAsks()
    {
        edit(1, "kept");
        user_->press("Ctrl+W");
        user_->press("Escape");
        QCOMPARE(tabs(), "● club.pgn");
        user_->press("Ctrl+Q");
        QVERIFY(window().isVisible());
        answer("save");
        QTRY_VERIFY(!window().isVisible());
        user_->restart();
        QTRY_COMPARE(test::shownComment(window()), "kept");

        test::comment(window(), "dropped");
        user_->press("Ctrl+W");
        answer("discard");
        QTRY_COMPARE(tabs(), "");
        user_->restart();
        QVERIFY(std::filesystem::is_empty(user_->files() / "unsaved"));
        QCOMPARE(Opened(user_->files() / "club.pgn").lastComment(1), "kept");
    }

    void aNewGameIsAddedAndListed()
    {
        user_->press("Ctrl+Shift+N");
        user_->clickSquares({{6, 1}, {6, 2}});
        user_->press("Ctrl+S");
        QTRY_COMPARE(user_->text("gameCount"), "8 games");
        QTRY_COMPARE(user_->see<QTableView>()->currentIndex().row(), 7);
        QVERIFY(file().starts_with(test::clubGames));
        QVERIFY(file().find("1. g3 *") != std::string::npos);
    }

    void textThatTheEncodingLacksLeadsToTheOfferOfUtf8()
    {
        edit(0, "Réti → ± 本因坊");
        user_->press("Ctrl+S");
        QVERIFY(question().contains("windows-1252, which has no “→”"));
        QCOMPARE(file(), test::clubGames);
        answer("utf8");
        QTRY_VERIFY(test::isAllSaved(window()));
        QVERIFY(test::differsOnlyIn(test::clubGames, file(), test::najdorf));
        QVERIFY(file().find("{Réti → ± 本因坊}") != std::string::npos);
    }

    void anOutsideChangeIsKeptBesideOurs()
    {
        edit(1, "ours");
        user_->files().write("club.pgn", "[White \"Theirs\"]\n\n1. c4 *\n\n" + test::clubGames);
        user_->press("Ctrl+S");
        QVERIFY(question().contains("another program"));
        answer("reload");
        QTRY_VERIFY(test::isAllSaved(window()));
        QVERIFY(file().starts_with("[White \"Theirs\"]"));
        QCOMPARE(Opened(user_->files() / "club.pgn").lastComment(2), "ours");
        QTRY_COMPARE(user_->see<QTableView>()->currentIndex().row(), 2);
    }

    void aReadOnlyFileLeadsToSaveAs()
    {
        std::filesystem::permissions(user_->files() / "club.pgn", std::filesystem::perms(0444));
        edit(1, "elsewhere");
        user_->press("Ctrl+S");
        QVERIFY(question().contains("is read-only"));
        answer("saveAs");
        user_->retype("path", "mine.sgf");
        QVERIFY(user_->text("hint").contains(".pgn"));
        user_->retype("path", "mine.kifolio");
        user_->press("Return");
        QTRY_COMPARE(tabs(), "club.pgn|mine");
        QTRY_COMPARE(test::shownGame(window()), 0);
        QCOMPARE(Opened(user_->files() / "mine.kifolio").lastComment(0), "elsewhere");

        user_->press("Ctrl+Tab");
        QTRY_COMPARE(test::shownGame(window()), 1);
        QCOMPARE(test::shownComment(window()), "");
        user_->press("Ctrl+Shift+S");
        QTest::keyClicks(user_->see<QComboBox>("place"), "mine");
        user_->press("Return");
        QTRY_COMPARE(user_->text("gameCount"), "2 games");
    }

    void aTagChangesAcrossTheFilterAndBack()
    {
        edit(3, "unsaved");
        open(2);
        user_->search("event:Winter");
        QTRY_COMPARE(user_->listed(), "3 4");
        waitUntilListed();
        user_->command("Change a Tag");
        user_->see<QComboBox>("tagName")->clearEditText();
        QTest::keyClicks(user_->see<QComboBox>("tagName"), "PW");
        user_->retype("tagValue", "Yew");
        user_->press("Return");
        QTRY_COMPARE(user_->text("statusText"), "Changed 1 game. Left out for their unsaved changes: 1.");
        QTRY_COMPARE(User::column(user_->see<QTableView>(), 1), "Yew ● Cedar,C");
        QTRY_COMPARE(test::browserIn(window()).cursor().game().info.tag("White"), "Yew");

        answer("offer");
        QTRY_COMPARE(user_->text("statusText"), "Restored 1 game.");
        QCOMPARE(file(), test::clubGames);
        user_->command("Redo Change to Listed");
        QTRY_VERIFY(file().find("[White \"Yew\"]") != std::string::npos);
    }

    void listedGamesAreStripped()
    {
        waitUntilListed();
        user_->command("Strip Listed");
        User::click(user_->see<QCheckBox>("variations"));
        user_->press("Return");
        QTRY_COMPARE(user_->text("statusText"), "Changed 1 game. Damaged and left out: 2.");
        QVERIFY(file().find("2. Nc3") == std::string::npos);
        QVERIFY(file().find("A quiet") != std::string::npos);
    }

    void commentsElsewhereLeadToTheirGames()
    {
        user_->drop(user_->files().write("notes.pgn", "1. c3 c5 2. e4 {Here} *"));
        QTRY_COMPARE(test::shownGame(window()), 0);
        user_->press("End");
        user_->command("Comments on This Position");
        auto* table = user_->see<QTreeWidget>("commentsElsewhere");
        QTRY_COMPARE(User::column(table, 3), "A quiet way to play.");
        QCOMPARE(User::column(table, 0) + ' ' + User::column(table, 2), "Birch – Cedar 2. c3");
        User::click(table, 0);
        QTRY_COMPARE(test::shownGame(window()), 1);
        QCOMPARE(test::browserIn(window()).cursor().node(), NodeId{3});
    }

private:
    [[nodiscard]] QWidget& window() const { return user_->window(); }
    [[nodiscard]] std::string file() const { return user_->files().read("club.pgn"); }
    void answer(const QString& button) const { User::click(user_->see(button)); }

    [[nodiscard]] QString question() const
    {
        const auto box = [] { return qobject_cast<QMessageBox*>(QApplication::activeModalWidget()); };
        return QTest::qWaitFor([&] { return box() != nullptr; }) ? box()->text() : QString();
    }

    [[nodiscard]] QString tabs() const
    {
        const QTabBar* bar = window().findChild<ui::Tabs*>();
        QStringList texts;
        for (int i = 0; i < bar->count(); ++i)
            texts += bar->tabText(i);
        return texts.join('|');
    }

    void waitUntilListed() const { QTRY_VERIFY(window().findChild<QAction*>("listed.tag")->isEnabled()); }

    void open(int row) const
    {
        User::click(user_->see<QTableView>(), row);
        QTRY_COMPARE(test::shownGame(window()), row);
    }

    void edit(int row, const std::string& comment) const
    {
        open(row);
        test::comment(window(), comment);
    }

    std::optional<User> user_;
};

KIFOLIO_TEST(SavingTest)
#include "saving_test.moc"
