#include "core/formats/pgn_writer.h"
#include "db/export.h"
#include "tests/ics/server_lines.h"
#include "tests/support/test_main.h"
#include "tests/window/user.h"
#include "ui/document/game_cursor.h"
#include "ui/ics/message_pane.h"

#include <QDialogButtonBox>
#include <QMenu>
#include <QPushButton>
#include <QSpinBox>
#include <QTcpServer>
#include <QTcpSocket>
#include <QTextBlock>

using namespace kifolio;
using namespace kifolio::test;

namespace {

/// A server on the loopback interface that says what it is told to.
class LoopbackServer {
public:
    LoopbackServer()
    {
        if (!server_.listen(QHostAddress::LocalHost))
            throw std::runtime_error("cannot listen on the loopback interface");
    }

    [[nodiscard]] int port() const { return server_.serverPort(); }
    [[nodiscard]] bool hasCaller() const { return server_.hasPendingConnections(); }

    void accept()
    {
        if (!QTest::qWaitFor([this] { return hasCaller(); }))
            throw std::runtime_error("nobody has connected");
        client_ = server_.nextPendingConnection();
    }

    void say(const std::string& bytes) { client_->write(QByteArray::fromStdString(bytes)); }
    void cut() { client_->disconnectFromHost(); }

    [[nodiscard]] QString nextLine()
    {
        return QTest::qWaitFor([this] { return client_->canReadLine(); }) ? QString(client_->readLine().chopped(1))
                                                                          : "(nothing)";
    }

private:
    QTcpServer server_;
    QTcpSocket* client_ = nullptr;
};

} // namespace

class ConsoleTest : public QObject {
    Q_OBJECT

private slots:
    void init()
    {
        server_ = std::make_unique<LoopbackServer>();
        user_ = std::make_unique<User>();
    }
    void cleanup() { user_.reset(); }

    void anAccountsPasswordIsKeptNowhere()
    {
        user_->command("connect to a server");
        QVERIFY(user_->see<QLabel>("warning")->text().contains("not encrypted"));
        QVERIFY(user_->see<QLineEdit>("host")->text().isEmpty() && !server_->hasCaller());
        user_->retype("name", "Alder");
        user_->retype("password", "hunter-two");
        fillInAndConnect();
        QCOMPARE(server_->nextLine(), "Alder");
        server_->say("\n\rpassword: ");
        QCOMPARE(server_->nextLine(), "hunter-two");
        finishLogin();
        enter("password hunter-two hunter-three");
        QCOMPARE(server_->nextLine(), "password hunter-two hunter-three");
        user_->press("Up");
        QCOMPARE(input()->text(), "");
        QVERIFY(!shown("console").contains("hunter"));
        user_->restart();
        QVERIFY(user_->files().read("settings.ini").find("Alder") != std::string::npos);
        QVERIFY(user_->files().read("settings.ini").find("hunter") == std::string::npos);
        QVERIFY(!server_->hasCaller());
    }

    void theConsoleIsPlainBoundedAndSearchable()
    {
        logIn();
        server_->say("Elm tells you: <b>bold</b> <img src=x> &amp;\n\r\\   on\n\r");
        QTRY_VERIFY(shown("console").endsWith("Elm tells you: <b>bold</b> <img src=x> &amp; on"));
        std::string flood = std::string(1'000'000, 'x') + "\n\r";
        for (int line = 0; line < 6000; ++line)
            flood += fmt::format("Elm shouts: line {}.\n\r", line);
        server_->say(flood);
        QTRY_VERIFY_WITH_TIMEOUT(shown("console").endsWith("line 5999."), 60'000);
        const auto* console = user_->see<ui::MessagePane>("console");
        QCOMPARE(console->blockCount(), ui::MessagePane::mostLines);
        user_->press("Ctrl+F");
        User::type("line 200");
        user_->press("Return");
        QCOMPARE(console->textCursor().block().text(), "Elm shouts: line 2008.");
        user_->press("Escape");
        enter("who");
        enter("games");
        user_->press("Up");
        user_->press("Up");
        QCOMPARE(input()->text(), "who");
    }

    void chatsDivertTheirMessagesAndAnswerTheKeys()
    {
        logIn();
        server_->say("Elm tells you: hello\n\r");
        QTRY_VERIFY(shown("console").endsWith("hello"));
        user_->press("Ctrl+O");
        enter("hi");
        QCOMPARE(server_->nextLine(), "xtell Elm hi");
        user_->press("Ctrl+N");
        User::type("50");
        user_->press("Return");
        enter("all");
        QCOMPARE(server_->nextLine(), "tell 50 all");
        user_->press("Escape");
        server_->say("Fir(50): news\n\rElm shouts: loud\n\r");
        QTRY_VERIFY(shown("console").endsWith("Elm shouts: loud"));
        QVERIFY(!shown("console").contains("news"));
        QVERIFY(shown("chatPane1").endsWith("[to all, in shouts] Elm: loud"));
        QVERIFY(user_->see<QPushButton>("chat2")->property("isUnseen").toBool());
        user_->press("Tab");
        user_->press("Tab");
        QVERIFY(user_->see<ui::MessagePane>("chatPane2")->toPlainText().endsWith("Fir: news"));
        QVERIFY(!user_->see<QPushButton>("chat2")->property("isUnseen").toBool());
        User::click(user_->see<QPushButton>("hideChat"));
        user_->press("Escape");
        QVERIFY(user_->see<ui::BoardView>()->hasFocus());
        QTest::keyClick(QApplication::focusWidget(), 'w');
        enter("ho");
        QCOMPARE(server_->nextLine(), "who");
    }

    void aWordsMenuUsesTheWordAndCanBeChanged()
    {
        logIn();
        user_->command("edit the word menu");
        auto* entries = user_->see<QPlainTextEdit>();
        entries->selectAll();
        QTest::keyClicks(entries, "Greet $word = tell $word hello");
        User::click(user_->see<QDialogButtonBox>()->button(QDialogButtonBox::Ok));
        server_->say("Elm(TD) shouts: anyone?\n\r");
        QTRY_VERIFY(shown("console").endsWith("anyone?"));
        auto* console = user_->see<ui::MessagePane>("console");
        const QPoint onName =
            console->cursorRect(QTextCursor(console->document()->lastBlock())).center() + QPoint(8, 0);
        QContextMenuEvent click(QContextMenuEvent::Mouse, onName, console->viewport()->mapToGlobal(onName));
        QApplication::sendEvent(console->viewport(), &click);
        auto* menu = user_->see<QMenu>("wordMenu");
        QCOMPARE(menu->actions().front()->text(), "Greet Elm");
        QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(menu->actions().front()).center());
        QCOMPARE(server_->nextLine(), "tell Elm hello");
    }

    void aGameIsPlayedUnaidedAndSavedWithItsClocks()
    {
        logIn();
        user_->command("seek a game");
        user_->press("Return");
        QCOMPARE(server_->nextLine(), "seek 5 3 unrated");
        const ServerGame game{.user = Side::Black};
        server_->say("Creating: Alder (1500) Birch (++++) unrated blitz 2 12\n\r" + boardLine(game, ""));
        QTRY_VERIFY(cursor().isUnaided());
        QVERIFY(user_->see<ui::BoardView>()->isFlipped());
        QVERIFY(!user_->window().findChild<QAction*>("play.new")->isEnabled());
        QVERIFY(!user_->window().findChild<QWidget*>("explorer")->isEnabled());

        user_->clickSquares({{3, 1}, {3, 3}});
        QTRY_VERIFY(!cursor().game().tree.firstChild(rootNode));
        server_->say(boardLine(game, "e4"));
        QTRY_COMPARE(plies(), 1U);
        user_->clickSquares({{0, 6}, {0, 4}});
        QCOMPARE(server_->nextLine(), "a5");
        server_->say("Illegal move (a5).\n\r");
        QTRY_COMPARE(plies(), 1U);
        user_->clickSquares({{2, 6}, {2, 4}});
        QCOMPARE(server_->nextLine(), "c5");
        server_->say(boardLine(game, "e4 c5") + "Alder offers you a draw.\n\r" + boardLine({8, "Elm", "Fir"}, "") +
                     "{Game 9 (Oak vs. Yew) Yew resigns} 1-0\n\r");
        QTRY_VERIFY(shown("console").endsWith("Yew resigns} 1-0"));
        QVERIFY(cursor().isUnaided() && cursor().document()->isModified());
        User::click(user_->see<QPushButton>("server.decline.button"));
        QCOMPARE(server_->nextLine(), "decline");
        QTRY_VERIFY(clocks().contains("1:58"));
        User::click(user_->see<QPushButton>("server.draw.button"));
        QCOMPARE(server_->nextLine(), "draw");
        User::click(user_->see<QPushButton>("server.resign.button"));
        user_->press("Alt+R");
        QCOMPARE(server_->nextLine(), "resign");
        server_->say("{Game 7 (Alder vs. Birch) Birch resigns} 1-0\n\r");
        QTRY_VERIFY(shown("console").contains("The game is saved"));
        QVERIFY(!cursor().isUnaided() && !cursor().document()->isModified());
        QVERIFY(saved().contains("[WhiteElo \"1500\"] [TimeControl \"120+12\"]"));
        QVERIFY(saved().endsWith("1. e4 {[%clk 0:01:59]} 1... c5 {[%clk 0:01:59]} {Birch resigns} 1-0"));
    }

    void aCutInMidGameKeepsItAndOffersToReconnect()
    {
        logIn();
        const ServerGame game{.user = Side::White};
        server_->say(boardLine(game, "") + boardLine(game, "d4") + boardLine(game, "d4 d5").substr(0, 60));
        server_->cut();
        QVERIFY(user_->see<QLabel>("serverStatus")->text().contains("was lost"));
        QTRY_VERIFY(shown("console").contains("The game is saved"));
        QCOMPARE(plies(), 1U);
        QVERIFY(saved().endsWith("1. d4 {[%clk 0:01:59]} {The connection ended here.} *"));
        QCOMPARE(user_->see<QPushButton>("serverConnect")->text(), "Reconnect…");
        User::click(user_->see<QPushButton>("serverConnect"));
        QTRY_VERIFY(user_->see<QLineEdit>("host")->hasFocus());
        user_->press("Return");
        server_->accept();
    }

    void undoCannotBringARefusedMoveBack()
    {
        logIn();
        server_->say(boardLine({.user = Side::White}, ""));
        QTRY_VERIFY(cursor().isUnaided());
        user_->clickSquares({{3, 1}, {3, 3}});
        QCOMPARE(server_->nextLine(), "d4");
        server_->say("Illegal move (d4).\n\r");
        QTRY_COMPARE(plies(), 0U);
        user_->see<ui::BoardView>()->setFocus();
        user_->press("Ctrl+Z");
        user_->press("Right");
        QTRY_VERIFY(!cursor().game().tree.firstChild(rootNode));
    }

    void quittingInMidGameKeepsIt()
    {
        logIn();
        server_->say(boardLine({.user = Side::White}, "") + boardLine({.user = Side::White}, "d4"));
        QTRY_COMPARE(plies(), 1U);
        QVERIFY(cursor().document()->isModified());
        user_->restart();
        QVERIFY(saved().contains("1. d4"));
    }

    void watchedGamesHaveTabsAndGetTheirEarlierMoves()
    {
        logIn();
        server_->say(boardLine({}, "e4 e5 Nf3"));
        QCOMPARE(server_->nextLine(), "$moves 7");
        server_->say(moveList);
        QTRY_COMPARE(plies(), 3U);
        QVERIFY(!cursor().isUnaided() && !shown("console").contains("Movelist"));
        const ServerGame other{8, "Elm", "Fir"};
        server_->say(boardLine(other, "") + boardLine({}, "e4 e5 Nf3 Nc6"));
        QTRY_COMPARE(cursor().game().info.tag("White"), "Elm");
        // The tab closes before the event loop has told of a step in it.
        emit cursor().positionChanged();
        user_->window().findChild<QAction*>("tabs.close")->trigger();
        QTRY_COMPARE(plies(), 4U);
        server_->say(boardLine(other, "c4"));
        QCOMPARE(server_->nextLine(), "$unobserve 8");

        user_->press("Left");
        server_->say(boardLine({}, "e4 e5 Nf3 Nc6 Bb5"));
        QTRY_COMPARE(cursor().game().tree.mainLine().size(), 6U);
        QCOMPARE(plies(), 3U);
    }

    void examiningSendsMovesAndStepsBack()
    {
        logIn();
        const ServerGame game{.relation = 2};
        server_->say(boardLine(game, ""));
        QTRY_COMPARE(user_->see<QLabel>("serverGame")->text(), "Examining game 7");
        user_->clickSquares({{4, 1}, {4, 3}});
        QCOMPARE(server_->nextLine(), "e4");
        server_->say(boardLine(game, "e4") + boardLine(game, "e4 e5"));
        QTRY_COMPARE(plies(), 2U);
        user_->press("Home");
        QCOMPARE(server_->nextLine(), "$backward 2");
    }

private:
    void fillInAndConnect()
    {
        user_->retype("host", "127.0.0.1");
        user_->see<QSpinBox>("port")->setValue(server_->port());
        user_->retype("path", ui::fromPath(user_->files() / "played.kifolio"));
        user_->press("Return");
        server_->accept();
        server_->say(greeting);
    }

    void finishLogin()
    {
        server_->say(guestStart);
        for (const char* expected : {"$style 12", "$iset startpos 1", "$iset ms 1"})
            QCOMPARE(server_->nextLine(), expected);
        user_->press("End");
        QTRY_VERIFY(input()->hasFocus());
    }

    void logIn()
    {
        user_->command("connect to a server");
        fillInAndConnect();
        QCOMPARE(server_->nextLine(), "guest");
        server_->say(guestQuestion);
        QCOMPARE(server_->nextLine(), "");
        finishLogin();
    }

    void enter(const QString& text) const
    {
        User::type(text);
        user_->press("Return");
    }

    [[nodiscard]] QLineEdit* input() const { return user_->see<QLineEdit>("serverInput"); }
    [[nodiscard]] ui::GameCursor& cursor() const { return *user_->window().findChild<ui::GameCursor*>(); }
    [[nodiscard]] std::size_t plies() const { return cursor().game().tree.pathTo(cursor().node()).size() - 1; }

    [[nodiscard]] QString shown(const char* pane) const
    {
        return user_->window().findChild<ui::MessagePane*>(pane)->toPlainText();
    }

    [[nodiscard]] QString clocks() const
    {
        QString text;
        for (const QLabel* clock : user_->window().findChildren<QLabel*>("clock"))
            text += clock->text() + ' ';
        return text;
    }

    [[nodiscard]] QString saved() const
    {
        const auto library = db::Library::open(user_->files() / "played.kifolio").value();
        return QString::fromStdString(pgnText(db::readGame(*library, db::GameId{0}).value().game).value()).simplified();
    }

    std::unique_ptr<LoopbackServer> server_;
    std::unique_ptr<User> user_;
};

KIFOLIO_TEST(ConsoleTest)

#include "console_test.moc"
