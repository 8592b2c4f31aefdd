#include "core/variants/piece_moves.h"
#include "tests/looks/board_desk.h"
#include "tests/support/test_main.h"
#include "ui/board/fairy_pieces.h"
#include "ui/board/hand_panel.h"
#include "ui/setup/position_editor.h"

#include <QAbstractButton>
#include <QLineEdit>
#include <QToolTip>

namespace kifolio::test {
namespace {

PieceType typeLettered(const Rules& rules, const char* letter)
{
    return static_cast<PieceType>(std::ranges::find(rules.pieces(), letter, &PieceKind::letter) -
                                  rules.pieces().begin());
}

/// For each stage, the men that stand and then the slides.
QString stagesText(const char* variant, const char* fen, const char* move)
{
    const Rules& rules = *findRules(variant);
    const auto position = std::move(rules.startPosition(fen).value());
    const Setup before = position->setup();
    const Transition transition = position->play(position->parseMove(move).value());
    std::string text;
    for (const ui::MoveStage& stage : ui::stagesOf(before, position->setup(), transition.slides)) {
        for (const PlacedPiece& man : stage.standing.men)
            text += rules.squareName(man.square) + ' ';
        for (const Transition::Slide& slide : stage.slides)
            text += rules.kindOf(slide.piece.type).letter + rules.squareName(slide.from) + rules.squareName(slide.to);
        text += "; ";
    }
    return QString::fromStdString(text).trimmed();
}

} // namespace

class LargeBoardTest : public QObject {
    Q_OBJECT

private slots:
    void victimsFallLegByLeg()
    {
        const char* lion = "7k/8/8/3pn3/3L4/8/8/K7 w";
        QCOMPARE(stagesText("lion", lion, "Lxd5xe5"), "a1 d5 e5 h8 Ld4d5; a1 e5 h8 Ld5e5;");
        QCOMPARE(stagesText("lion", lion, "Lxe5-d4"), "a1 d5 e5 h8 Ld4e5; a1 d5 h8 Le5d4;");
        QCOMPARE(stagesText("checkers", "B:W10,18:B6", "6x15x22"), "d4 d6 Mc7e5; d4 Me5c3;");
        QCOMPARE(stagesText("amazons", "q9/10/10/10/10/10/10/10/10/Q9 w", "a0-a5/c5"), "a9 Qa0a5; a5 a9 *a5c5;");
        QCOMPARE(stagesText("seirawan", "k7/8/8/8/8/8/8/4KR2 w K", "O-O"), "a8 Ke1g1Rf1f1;");
    }

    void aLargeBoardZoomsAndPans()
    {
        BoardDesk desk;
        QVERIFY(!desk.find<QAction>("board.zoomIn")->isEnabled());
        desk.cursor.setGame(newGame(*findRules("kyoku")));
        const QPoint anchor = desk.at("c11");
        QWheelEvent wheel(anchor, anchor, {}, {0, 4 * 120}, {}, Qt::ControlModifier, Qt::NoScrollPhase, false);
        QApplication::sendEvent(desk.board, &wheel);
        const ui::BoardGeometry zoomed = *desk.board->boardGeometry();
        QVERIFY(zoomed.rows() < 15);
        QVERIFY((desk.at("c11") - anchor).manhattanLength() < 1.5 * zoomed.squareSize());
        desk.click("c11 c12");
        QCOMPARE(desk.cursor.game().tree.mainLine().size(), 2U);

        const Square corner = desk.board->zoom().part()->low;
        QTest::keyClick(desk.board, Qt::Key_Right, Qt::ShiftModifier);
        QVERIFY(desk.board->zoom().part()->low.file > corner.file);
        desk.drag("h13", "h15", Qt::MiddleButton);
        QCOMPARE(desk.board->zoom().part()->low.rank, corner.rank - 2);
        desk.cursor.play(desk.cursor.position()->parseMove("Paj26-aj25").value());
        QVERIFY(desk.board->zoom().part()->contains(desk.square("aj25")));
        desk.trigger("board.zoomAll");
        QCOMPARE(desk.board->boardGeometry()->rows(), 36);
    }

    void chuPiecesThatMoveDifferentlyLookDifferentAtTwentyPixels()
    {
        const Rules& rules = *findRules("chu");
        QList<QImage> seen;
        for (const PieceKind& kind : rules.pieces()) {
            const Piece piece{Side::White, typeLettered(rules, kind.letter.c_str())};
            const QImage picture = ui::traditionalPicture(rules, piece, true, 20).toImage();
            QVERIFY2(!seen.contains(picture) || kind.letter.starts_with('+'), kind.name.c_str());
            seen += picture;
        }
        const auto strength = [&](const char* letter) {
            return moveSummaryOf(rules, typeLettered(rules, letter)).strength;
        };
        QVERIFY(std::ranges::is_sorted(std::array{"P", "C", "G", "V", "R", "D", "Q", "+D", "N"}, {}, strength));
    }

    void aDiagramHasTheMovesOfAnEmptyBoard()
    {
        const Rules& rules = *findRules("dada");
        const Square centre{8, 8};
        for (const PieceKind& kind : rules.pieces()) {
            const PieceType type = typeLettered(rules, kind.letter.c_str());
            QSet<QPair<int, int>> played;
            for (const Move& move : rules.positionFrom({{{centre, {Side::White, type}}}}).value()->legalMoves()) {
                if (!move.legs.empty())
                    played.insert({move.legs.back().to.file - centre.file, move.legs.back().to.rank - centre.rank});
            }
            QSet<QPair<int, int>> drawn;
            for (const DiagramMark& mark : moveDiagramOf(rules, type, 8)) {
                if (mark.moves)
                    drawn.insert({mark.files, mark.ranks});
            }
            QVERIFY2(!played.empty() && drawn == played, kind.name.c_str());
        }
    }

    void hoveringNamesAPieceAndShowsItsMoves()
    {
        const BoardDesk desk(newGame(*findRules("chu")));
        QHelpEvent rest(QEvent::ToolTip, desk.at("f3"), desk.board->mapToGlobal(desk.at("f3")));
        QApplication::sendEvent(desk.board, &rest);
        QVERIFY(QToolTip::text().contains("<b>lion</b> (N) on f3") && QToolTip::text().contains("<img"));
        QToolTip::hideText();
    }

    void handsAreEdited()
    {
        BoardDesk desk(newGame(*findRules("shogi"), "4k4/9/9/9/4+R4/9/9/9/4K4[-] w"));
        new ui::PositionEditor(desk.cursor, *desk.panel);
        desk.trigger("setup.edit");
        auto* hands = desk.find<ui::HandPanel>("hands");
        QTest::mousePress(desk.board, Qt::LeftButton, {}, desk.at("e5"));
        QTest::mouseRelease(desk.board, Qt::LeftButton, {},
                            desk.board->mapFromGlobal(hands->mapToGlobal(QPoint(9, 9))));
        desk.press("Sente pawn");
        for (int pawn = 0; pawn < 3; ++pawn)
            QTest::mouseClick(hands, Qt::LeftButton, {}, {9, hands->height() - 90});
        QTest::mouseClick(hands, Qt::RightButton, {}, hands->rectOf({}).center().toPoint());
        desk.press("setupDone");
        QCOMPARE(desk.cursor.game().info.start, "4k4/9/9/9/9/9/9/9/4K4[PPr] w 0 1");
    }

    void anEditKeepsTheRightsToGate()
    {
        BoardDesk desk(newGame(*findRules("seirawan")));
        new ui::PositionEditor(desk.cursor, *desk.panel);
        desk.trigger("setup.edit");
        desk.drag("b1", "off");
        desk.press("setupDone");
        QVERIFY(desk.cursor.position()->parseMove("Nf3/H"));
    }

    void anyOfHundredsOfPiecesIsFound()
    {
        BoardDesk desk(newGame(*findRules("kyoku")));
        new ui::PositionEditor(desk.cursor, *desk.panel);
        desk.trigger("setup.edit");
        QTest::keyClicks(desk.find("pieceFilter"), "great gen");
        QVERIFY(!desk.find("Sente king")->isVisible());
        desk.press("Gote great general");
        desk.click("r18");
        desk.press("setupDone");
        const Piece placed = desk.cursor.position()->setup().at(desk.square("r18")).value();
        QCOMPARE(desk.cursor.position()->rules().kindOf(placed.type).name, "great general");
    }
};

KIFOLIO_TEST(LargeBoardTest)

} // namespace kifolio::test

#include "large_board_test.moc"
