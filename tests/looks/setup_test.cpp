#include "core/formats/game_writer.h"
#include "tests/looks/board_desk.h"
#include "tests/support/test_main.h"
#include "ui/setup/position_editor.h"

#include <QComboBox>
#include <QLabel>
#include <QLineEdit>

using namespace kifolio;
using namespace kifolio::test;
using namespace kifolio::ui;

namespace {

struct SetupDesk : BoardDesk {
    explicit SetupDesk(Game game = gameOf("")) : BoardDesk(std::move(game))
    {
        QObject::connect(new PositionEditor(cursor, *panel), &PositionEditor::newGameRequested, panel,
                         [this](const Game& made) { requested = made; });
        trigger("setup.edit");
    }

    [[nodiscard]] QString fen() const { return find<QLineEdit>("setupText")->text(); }
    [[nodiscard]] QString men() const { return fen().section(' ', 0, 0); }
    [[nodiscard]] QString message() const { return find<QLabel>("setupMessage")->text(); }
    [[nodiscard]] QString saved() const
    {
        return QString::fromStdString(gameText(pack(cursor.game()), formatOf(cursor.game().info)).value()).remove('\n');
    }

    void type(const QString& text) const
    {
        find<QLineEdit>("setupText")->selectAll();
        QTest::keyClicks(find("setupText"), text);
    }

    std::optional<Game> requested;
};

constexpr const char* twoKings = "4k3/8/8/8/8/8/8/4K3 w - - 0 1";

} // namespace

class SetupTest : public QObject {
    Q_OBJECT

private slots:
    void clearCyclesBackToTheOldPosition()
    {
        const char* old = "r3k3/8/8/3pP3/8/8/8/4K3 w q d6 0 9";
        const SetupDesk desk(gameOf("", old));
        desk.press("setupClear");
        QCOMPARE(desk.men(), "8/8/8/8/8/8/8/8");
        desk.press("above");
        QCOMPARE(desk.men(), "rnbqk3/8/8/8/8/8/8/RNBQK3");
        desk.press("below");
        QCOMPARE(desk.fen(), "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1");
        desk.press("setupClear");
        QCOMPARE(desk.fen(), old);
    }

    void gesturesMoveCopyRemoveAndPromote()
    {
        const SetupDesk desk(gameOf("", "4k3/8/8/8/8/8/8/RN2K3 w - - 0 1"));
        desk.drag("a1", "h1", Qt::LeftButton, Qt::ControlModifier);
        desk.drag("b1", "off");
        desk.click("e8 d8");
        QCOMPARE(desk.men(), "3k4/8/8/8/8/8/8/R3K2R");
        desk.click("a2", Qt::RightButton);
        desk.click("a7", Qt::MiddleButton);
        desk.click("b7", Qt::RightButton, Qt::ShiftModifier);
        desk.click("b2", Qt::MiddleButton, Qt::ShiftModifier);
        QCOMPARE(desk.men(), "3k4/pp6/8/8/8/8/PP6/R3K2R");
        desk.click("a2 a2 h1 h1 e1 e1");
        desk.drag("c5", "b7");
        QCOMPARE(desk.men(), "3k4/p7/8/8/8/8/QP6/R3K2B");
        QVERIFY(!desk.cursor.document()->isModified());
    }

    void theTrayPlacesByClickAndByDrag()
    {
        const SetupDesk desk(gameOf("", twoKings));
        QWidget* queen = desk.find("Black queen");
        QTest::mousePress(queen, Qt::LeftButton);
        QTest::mouseRelease(queen, Qt::LeftButton, {}, queen->mapFromGlobal(desk.board->mapToGlobal(desk.at("d8"))));
        desk.press("White knight");
        desk.click("a1 b1 c1 b1");
        QCOMPARE(desk.men(), "3qk3/8/8/8/8/8/8/N1N1K3");
        desk.press("Remove pieces");
        desk.drag("a1", "c1");
        QCOMPARE(desk.men(), "3qk3/8/8/8/8/8/8/4K3");
    }

    void rightsAreOfferedOnlyWhereTheMenAllowThem()
    {
        const SetupDesk desk(gameOf("", "4k3/8/8/8/3pP3/8/8/4K2R w - - 0 1"));
        QVERIFY(!desk.find("White may castle O-O-O")->isEnabled() && !desk.find("setupEnPassant")->isEnabled());
        desk.press("White may castle O-O");
        QTest::keyClick(desk.find("setupTurn"), Qt::Key_Down);
        QTest::keyClick(desk.find("setupEnPassant"), Qt::Key_Down);
        QCOMPARE(desk.fen(), "4k3/8/8/8/3pP3/8/8/4K2R b K e3 0 1");
        desk.drag("h1", "h2");
        desk.drag("h2", "h1");
        desk.drag("d4", "off");
        QCOMPARE(desk.fen(), "4k3/8/8/8/4P3/8/8/4K2R b - - 0 1");
    }

    void anImpossiblePositionSaysWhy_data()
    {
        QTest::addColumn<QString>("fen");
        QTest::addColumn<QString>("why");
        QTest::addColumn<bool>("isUsable");
        const auto row = [](const char* fen, const char* why, bool isUsable) {
            QTest::newRow(why) << fen << why << isUsable;
        };
        row("8/8/8/8/8/8/8/4K3", "Black has no king.", true);
        row("4k3/8/8/8/8/8/8/K3K3", "White has more than one king.", false);
        row("P3k3/8/8/8/8/8/8/4K3", "A pawn cannot stand on a8.", true);
        row("4k3/8/8/8/8/P7/PPPPPPPP/4K3", "White has more than eight pawns.", true);
        row("4k3/8/8/8/8/8/PPPPPPPP/B1B1K3", "White has more promoted pieces than missing pawns.", true);
        row("8/8/8/8/8/8/4k3/4K3", "The kings stand next to each other.", true);
        row("R3k3/8/8/8/8/8/8/4K3 w", "Black is in check, but White is to move.", true);
        row("4k3/2N3N1/8/8/8/8/8/4K3 b", "No move can have given all these checks at once.", true);
        row("4k3/8/8", "The FEN has 3 ranks instead of 8.", false);
    }

    void anImpossiblePositionSaysWhy()
    {
        QFETCH(QString, fen);
        const SetupDesk desk;
        desk.type(fen);
        QTEST(desk.message(), "why");
        QTEST(desk.find("setupDone")->isEnabled(), "isUsable");
    }

    void aGameWithoutMovesGetsTheNewStart()
    {
        const SetupDesk desk;
        desk.type(twoKings);
        QTest::keyClick(desk.find("setupText"), Qt::Key_Return);
        QVERIFY(!desk.requested && !desk.board->shownSetup());
        QCOMPARE(readGames(desk.saved().toStdString()).at(0).info.start, twoKings);
        desk.click("e1 e2");
        QCOMPARE(movesTo(desk.cursor), "Ke2");
    }

    void aMetaFenIsShuffled()
    {
        const SetupDesk desk;
        desk.type("<nk6>/8/8/8/8/8/8/<NK6> w - - 0 1");
        desk.press("setupDone");
        QCOMPARE(desk.cursor.position()->setup().men.size(), 4U);
    }

    void aMetaFenKeepsItsFischerCastling()
    {
        const SetupDesk desk;
        desk.type("<rkrnnbbq>/pppppppp/8/8/8/8/PPPPPPPP/<RKRNNBB?> w KQkq - 0 1");
        QVERIFY(!desk.find("setupDone")->isEnabled() && desk.message().contains('?'));
        desk.type("<rkrnnbbq>/pppppppp/8/8/8/8/PPPPPPPP/<RKRNNBBQ> w KQkq - 0 1");
        desk.press("setupDone");
        QCOMPARE(desk.requested.value().info.variant, "chess960");
        QCOMPARE(positionAt(*desk.requested, rootNode)->setup().unmoved.size(), 4U);

        desk.trigger("setup.edit");
        desk.type("<rkrnnbbq>/pppppppp/8/8/8/8/PPPPPPPP/<RKRNNBBQ> w KQkq - 0 1");
        desk.type(twoKings);
        desk.press("setupDone");
        QCOMPARE(desk.cursor.game().info.start, twoKings);
    }

    void aGameWithMovesIsLeftAlone()
    {
        SetupDesk desk(gameOf("e4 e5"));
        desk.drag("d1", "off");
        desk.cursor.toEnd();
        desk.press("setupDone");
        QVERIFY(desk.cursor.game() == gameOf("e4 e5"));
        QCOMPARE(desk.requested.value().info.start, "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNB1KBNR w KQkq - 0 1");
    }

    void escapeChangesNothing()
    {
        const SetupDesk desk;
        desk.drag("d1", "off");
        QTest::keyClick(desk.board, Qt::Key_Escape);
        QVERIFY(!desk.cursor.document()->isModified() && !desk.requested && !desk.find("setupBar")->isVisible());
    }

    void stonesAreSetUpAtAnyNodeAndUndone()
    {
        const Game game = goGame("SZ[9];B[ee];W[cc]");
        SetupDesk desk(game);
        desk.click("A9 B9 B9");
        desk.cursor.forward();
        desk.click("E5");
        desk.click("J1", Qt::RightButton);
        QVERIFY2(desk.saved().endsWith("AB[aa];B[ee](;W[cc])(;AW[ii]AE[ee]))"), qPrintable(desk.saved()));
        desk.click("H1 J2");
        QCOMPARE(desk.message(), "The group at J1 has no liberties.");
        while (desk.cursor.document()->isModified())
            desk.cursor.document()->undo();
        QVERIFY(desk.cursor.game() == game);
    }
};

KIFOLIO_TEST(SetupTest)
#include "setup_test.moc"
