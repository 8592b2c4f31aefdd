#include "core/variants/engine_games.h"
#include "core/variants/unchecked.h"
#include "tests/looks/board_desk.h"
#include "tests/support/test_main.h"
#include "ui/board/hand_panel.h"

namespace kifolio::test {
namespace {

Game variantGame(const char* variant, const char* fen = "")
{
    return newGame(*findRules(variant), fen);
}

std::string lastMoveOn(const BoardDesk& desk)
{
    const Game& game = desk.cursor.game();
    const auto parent = game.tree.parent(desk.cursor.node());
    return parent ? positionAt(game, *parent)->moveText(*game.tree.step(desk.cursor.node()).move) : "";
}

} // namespace

class VariantBoardTest : public QObject {
    Q_OBJECT

private slots:
    void movesAreClicked_data()
    {
        for (const char* name : {"variant", "fen", "clicks", "move"})
            QTest::addColumn<QString>(name);
        const char* lion = "7k/8/3p4/3pn3/3L4/8/8/K7 w";
        QTest::newRow("double capture") << "lion" << lion << "d4 d5 e5"
                                        << "Lxd5xe5";
        QTest::newRow("igui") << "lion" << lion << "d4 e5 d4"
                              << "Lxe5-d4";
        QTest::newRow("ending early") << "lion" << lion << "d4 d5 d5"
                                      << "Lxd5";
        QTest::newRow("jumps") << "checkers"
                               << "B:W10,18:B6"
                               << "c7 e5 c3"
                               << "6x15x22";
        QTest::newRow("arrow") << "amazons"
                               << ""
                               << "d0 d5 g5"
                               << "d0-d5/g5";
        QTest::newRow("disc") << "reversi"
                              << ""
                              << "d3"
                              << "d3";
        QTest::newRow("gating") << "seirawan"
                                << ""
                                << "b1 c3 c3"
                                << "Nc3/E";
        QTest::newRow("declining") << "shogi"
                                   << "4k4/9/9/P8/9/9/9/9/4K4 w"
                                   << "a6 a7 a6"
                                   << "a7=";
        QTest::newRow("no drop by a stray click") << "crazyhouse"
                                                  << "4k3/8/8/8/8/8/8/4K3[N] w"
                                                  << "d4"
                                                  << "";
    }
    void movesAreClicked()
    {
        QFETCH(QString, variant);
        QFETCH(QString, fen);
        QFETCH(QString, clicks);
        QFETCH(QString, move);
        const BoardDesk desk(variantGame(qPrintable(variant), qPrintable(fen)));
        desk.click(clicks);
        QCOMPARE(lastMoveOn(desk), move.toStdString());
    }

    void aHoleCannotBeLifted()
    {
        const char* fen = "4k3/8/8/8/3*4/8/8/R3K3 w";
        const BoardDesk desk(newGame(*uncheckedRules("own", fen).value(), fen));
        desk.drag("d4", "d5");
        desk.click("d4 d5");
        desk.click("d4 d6", Qt::LeftButton, Qt::ControlModifier);
        QCOMPARE(lastMoveOn(desk), "");
        desk.click("a1 b3");
        QCOMPARE(lastMoveOn(desk), "Ra1-b3");
    }

    /// The name picks the picture.
    void anEnginesPieceKeepsOnlyANameThatSuitsItsMoves()
    {
        const Rules& rules = *spelledRules("pictures", "P:fmFfcW;N:nN;R:RF;E:A;C:WDA;W:CF;K:N",
                                           "(PN.R..EC.WKpn.r..ec.wk) 6x4+0_fairy k5/6/6/KNRECW w - - 0 1")
                                  .value();
        QStringList names;
        for (const PieceKind& kind : rules.pieces())
            names += QString::fromStdString(kind.name);
        QCOMPARE(names.join(' '), "pawn knight rook alfil C W king");
    }

    void squaresThatLeadOnAreCyan()
    {
        const BoardDesk desk(variantGame("lion", "7k/8/8/3p4/3L4/8/8/K7 w"));
        desk.click("d4");
        QVERIFY(desk.groundOf("d5").blue() > desk.groundOf("d5").red());
        QVERIFY(desk.groundOf("d3").blue() < desk.groundOf("d3").red());
    }

    void piecesAreDroppedFromTheHand()
    {
        BoardDesk desk;
        auto* hands = desk.find<ui::HandPanel>("hands");
        QVERIFY(!hands->isVisible());
        desk.cursor.setGame(variantGame("crazyhouse", "4k3/8/8/8/8/8/8/4K3[PNp] w"));
        QVERIFY(hands->isVisible());
        const auto pile = [&](Side side, int type) {
            return hands->rectOf({side, static_cast<PieceType>(type)}).center().toPoint();
        };
        QTest::mouseClick(hands, Qt::LeftButton, {}, pile(Side::Black, 0));
        desk.click("d4");
        QTest::mouseClick(hands, Qt::LeftButton, {}, pile(Side::White, 0));
        desk.click("a8");
        QCOMPARE(lastMoveOn(desk), "");
        QTest::mouseClick(hands, Qt::LeftButton, {}, pile(Side::White, 1));
        desk.click("d4");
        QCOMPARE(lastMoveOn(desk), "N@d4");
        QTest::mousePress(hands, Qt::LeftButton, {}, pile(Side::Black, 0));
        QTest::mouseRelease(hands, Qt::LeftButton, {}, hands->mapFromGlobal(desk.board->mapToGlobal(desk.at("c5"))));
        QCOMPARE(lastMoveOn(desk), "P@c5");
        QCOMPARE(hands->accessibleDescription(), "white pawn");
    }
};

KIFOLIO_TEST(VariantBoardTest)

} // namespace kifolio::test

#include "variant_board_test.moc"
