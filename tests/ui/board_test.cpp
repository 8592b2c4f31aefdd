#include "tests/support/test_main.h"
#include "tests/ui/sample_games.h"
#include "ui/board/board_panel.h"
#include "ui/board/board_view.h"
#include "ui/theme/theme.h"

#include <QApplication>
#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>

using namespace kifolio;
using namespace kifolio::test;
using namespace kifolio::ui;

namespace {

constexpr const char* castlingStart = "r3k2r/1P6/8/8/8/2p5/1P1B4/R3K2R w KQkq - 0 1";

struct BoardWindow {
    explicit BoardWindow(Game game = gameOf(""))
    {
        cursor.setGame(std::move(game));
        auto* layout = new QHBoxLayout(&window);
        layout->addWidget(panel, 1);
        layout->addWidget(field);
        layout->addWidget(list);
        list->addItems({"one", "two"});
        list->setCurrentRow(0);
        window.show();
        QVERIFY(QTest::qWaitForWindowActive(&window));
        panel->setFocus();
    }

    [[nodiscard]] QPoint at(const QString& name) const
    {
        return board->boardGeometry()->rectOf(*defaultRules().parseSquare(name.toStdString())).center().toPoint();
    }

    void click(const QString& squares) const
    {
        for (const QString& name : squares.split(' '))
            QTest::mouseClick(board, Qt::LeftButton, {}, at(name));
    }

    void drag(const QString& from, const QString& to, Qt::MouseButton button = Qt::LeftButton) const
    {
        QTest::mousePress(board, button, {}, at(from));
        QTest::mouseMove(board, at(to));
        QTest::mouseRelease(board, button, {}, at(to));
    }

    [[nodiscard]] QString label(const char* line, const char* name) const
    {
        return panel->findChild<QWidget*>(line)->findChild<QLabel*>(name)->text();
    }

    GameCursor cursor;
    QWidget window;
    BoardPanel* panel = new BoardPanel(cursor);
    BoardView* board = &panel->board();
    QLineEdit* field = new QLineEdit;
    QListWidget* list = new QListWidget;
};

} // namespace

class BoardTest : public QObject {
    Q_OBJECT

private slots:
    void clicksPlayMoves_data()
    {
        QTest::addColumn<QString>("squares");
        QTest::addColumn<QString>("played");
        QTest::newRow("plain") << "b2 b4"
                               << "b4";
        QTest::newRow("change of mind") << "b2 d2 c3"
                                        << "Bxc3";
        QTest::newRow("let go") << "b2 b2 b4"
                                << "";
        QTest::newRow("illegal") << "b2 b5 b4"
                                 << "";
        QTest::newRow("other side") << "c3 b2"
                                    << "";
        QTest::newRow("castling by step") << "e1 g1"
                                          << "O-O";
        QTest::newRow("castling onto rook") << "e1 a1"
                                            << "O-O-O";
        QTest::newRow("queen") << "b7 b8 b8"
                               << "b8=Q+";
        QTest::newRow("knight") << "b7 b8 b5"
                                << "b8=N";
        QTest::newRow("promotion given up") << "b7 b8 g4"
                                            << "";
    }

    void clicksPlayMoves()
    {
        QFETCH(QString, squares);
        BoardWindow shown(gameOf("", castlingStart));
        shown.click(squares);
        QTEST(movesTo(shown.cursor), "played");
    }

    void dragsPlayMovesEitherWayUp()
    {
        BoardWindow shown;
        shown.drag("e2", "e5");
        shown.drag("e2", "e4");
        const QPoint corner = shown.at("a1");
        QTest::keyClick(shown.board, '.');
        QCOMPARE(shown.at("h8"), corner);
        shown.drag("c7", "c5");
        QCOMPARE(movesTo(shown.cursor), "e4 c5");
    }

    void typingPlaysMoves_data()
    {
        QTest::addColumn<QString>("keys");
        QTest::addColumn<QString>("played");
        QTest::newRow("pawn before bishop") << "bc3"
                                            << "bxc3";
        QTest::newRow("bishop") << "Bxc3"
                                << "Bxc3";
        QTest::newRow("lower case") << "rg1"
                                    << "Rg1";
        QTest::newRow("coordinates") << "h1h5"
                                     << "Rh5";
        QTest::newRow("could go on") << "0-0"
                                     << "";
        QTest::newRow("confirmed") << "0-0\r"
                                   << "O-O";
        QTest::newRow("completed") << "Bh\r"
                                   << "Bh6";
        QTest::newRow("corrected") << "Bz\be3"
                                   << "Be3";
        QTest::newRow("two in a row") << "b8=Q+Kf7"
                                      << "b8=Q+ Kf7";
        QTest::newRow("no such move") << "Nf3\r"
                                      << "";
    }

    void typingPlaysMoves()
    {
        QFETCH(QString, keys);
        BoardWindow shown(gameOf("", castlingStart));
        QTest::keyClicks(shown.board, keys);
        QTEST(movesTo(shown.cursor), "played");
    }

    void smallWheelTurnsAddUp()
    {
        BoardWindow shown(gameOf("e4 e5 Nf3"));
        const auto turn = [&](int angle) {
            QWheelEvent event({9, 9}, {9, 9}, {}, {0, angle}, {}, {}, Qt::NoScrollPhase, false);
            QApplication::sendEvent(shown.board, &event);
        };
        for (int i = 0; i < 9; ++i)
            turn(-30);
        QCOMPARE(movesTo(shown.cursor), "e4 e5");
        turn(120);
        QCOMPARE(movesTo(shown.cursor), "e4");
    }

    void fieldsAndListsKeepTheirKeys()
    {
        BoardWindow shown(gameOf("e4 e5 Nf3"));
        shown.field->setFocus();
        for (const Qt::Key key : {Qt::Key_Right, Qt::Key_End, Qt::Key_Period})
            QTest::keyClick(shown.field, key);
        QCOMPARE(shown.field->text(), ".");
        shown.list->setFocus();
        QTest::keyClick(shown.list, Qt::Key_End);
        QCOMPARE(shown.list->currentRow(), 1);
        QTest::keyClick(shown.list, Qt::Key_Right);
        QCOMPARE(movesTo(shown.cursor), "e4");
        shown.panel->setFocus();
        QTest::keyClick(shown.board, Qt::Key_End);
        QCOMPARE(movesTo(shown.cursor), "e4 e5 Nf3");
    }

    void marksComeFromCommentsTheMouseAndHints()
    {
        Game game = gameOf("e4");
        addComment(game, rootNode, "[%cal Re2e4, Gz9z9,][%csl Yd5]");
        BoardWindow shown(game);
        const std::vector<Mark> recorded{{{4, 1}, {4, 3}, Mark::Colour::Red}, {{3, 4}, {3, 4}, Mark::Colour::Yellow}};
        QCOMPARE(shown.board->marks(), recorded);
        shown.drag("g1", "f3", Qt::RightButton);
        QCOMPARE(shown.cursor.game().tree.annotations(rootNode).comments.at(0).text, "[%cal Re2e4,Gg1f3][%csl Yd5]");
        shown.drag("g1", "f3", Qt::RightButton);
        QCOMPARE(shown.board->marks(), recorded);
        shown.panel->setHintMove(*shown.cursor.position()->parseMove("d4"));
        QCOMPARE(shown.board->marks().size(), 3U);
        shown.cursor.forward();
        QVERIFY(shown.board->marks().empty());
    }

    void linesShowPlayersClocksAndOutcome()
    {
        Game game = gameOf("f3 e5 g4 Qh4");
        game.info.tags = {{"White", "Ada"}, {"Black", "Bo"}, {"WhiteElo", "?"}, {"BlackElo", "2100"}};
        addComment(game, NodeId{3}, "[%clk 0:02:59]");
        addComment(game, NodeId{4}, "[%clk 1:00:05]");
        BoardWindow shown(game);
        shown.cursor.toEnd();
        QCOMPARE(shown.label("below", "name"), "Ada");
        QCOMPARE(shown.label("below", "rating"), "");
        QCOMPARE(shown.label("below", "clock"), "2:59");
        QCOMPARE(shown.label("above", "clock"), "1:00:05");
        QCOMPARE(shown.label("below", "note"), "Checkmate");
        shown.board->setFlipped(true);
        QCOMPARE(shown.label("below", "rating"), "2100");
    }

    void theLastMoveIsTinted()
    {
        BoardWindow shown(gameOf("e4"));
        shown.cursor.forward();
        const QImage picture = shown.board->grab().toImage();
        QCOMPARE(picture.pixelColor(shown.at("c4")), theme().lightSquare);
        QVERIFY(picture.pixelColor(shown.at("e2")) != theme().lightSquare);
    }

    void aGameWithoutRulesTakesNoInput()
    {
        BoardWindow shown(Game{});
        QTest::mouseClick(shown.board, Qt::LeftButton);
        QTest::keyClicks(shown.board, "e4\r");
        QVERIFY(!shown.board->boardGeometry());
        QVERIFY(!shown.cursor.document()->isModified());
    }

    void squaresLieOnDevicePixels()
    {
        const QRectF rect = BoardGeometry(defaultRules().board(), {431, 377}, 1.25, false).rectOf({3, 5});
        for (const qreal length : {rect.x(), rect.y(), rect.width()})
            QCOMPARE(length * 1.25, qreal(qRound(length * 1.25)));
    }
};

KIFOLIO_TEST(BoardTest)
#include "board_test.moc"
