#include "core/formats/pgn_writer.h"
#include "core/formats/reading.h"
#include "core/variants/unchecked.h"
#include "tests/db/fixtures.h"
#include "tests/looks/board_desk.h"
#include "tests/support/test_main.h"

#include <QMessageBox>

#include <random>

namespace kifolio::test {
namespace {

using Colour = ui::Highlight::Colour;

Game freeGame(const char* variant, const char* fen = "")
{
    return newGame(*uncheckedRules(variant, fen).value(), fen);
}

QString movesOf(const Game& game)
{
    QStringList texts;
    const auto position = positionAt(game, rootNode);
    for (const NodeId node : game.tree.mainLine()) {
        if (const auto& move = game.tree.step(node).move) {
            texts += QString::fromStdString(position->moveText(*move));
            position->play(*move);
        }
    }
    return texts.join(' ');
}

QString lastMenOf(const Game& game)
{
    const Setup setup = positionAt(game, game.tree.mainLine().back())->setup();
    return QString::fromStdString(game.info.rules->setupText(setup)).section(' ', 0, 0);
}

/// Legal moves, and moves of up to four legs between any squares that may put down or promote to any piece.
Game wildGame(std::mt19937& random, Game game)
{
    const Rules& rules = *game.info.rules;
    const auto position = positionAt(game, rootNode);
    const auto anySquare = [&] {
        return Square{static_cast<std::uint8_t>(random() % rules.board().size.files),
                      static_cast<std::uint8_t>(random() % rules.board().size.ranks)};
    };
    NodeId node = rootNode;
    for (int tries = 0; tries < 150; ++tries) {
        Move move{position->turn()};
        for (auto legs = random() % 5; legs > 0; --legs)
            move.legs.push_back({random() % 8 == 0 ? std::nullopt : std::optional(anySquare()), anySquare()});
        if (random() % 3 == 0)
            move.piece = static_cast<PieceType>(random() % rules.pieces().size());
        if (move.legs.empty()) {
            const std::vector<Move> known = position->legalMoves();
            move = known[random() % known.size()];
        }
        if (!position->isLegal(move))
            continue;
        position->play(move);
        node = game.tree.addChild(node, {move});
    }
    return game;
}

Game readAs(std::string_view text, std::string_view variant)
{
    const Origin origin{.reading = {{}, std::string(variant)}};
    return unpack(readRecord({.text = text}, origin)).value();
}

} // namespace

class LegalityOffTest : public QObject {
    Q_OBJECT

private slots:
    void wildGamesSurvivePgnAndALibrary()
    {
        std::mt19937 random(3);
        std::vector<Game> games;
        std::string text;
        for (const char* variant : {"", "crazyhouse", "seirawan", "three-check", "shogi", "xiangqi", "elven",
                                    "checkers", "reversi", "amazons", "tai", "unheard-of"})
            text += pgnText(games.emplace_back(wildGame(random, freeGame(variant))));
        text += pgnText(games.emplace_back(wildGame(random, freeGame("own", "lgk+cw!/p'pppp/*1*1*/PPPPP/LGKCW[Z] w"))));
        const Scratch scratch;
        const std::vector<FoundGame> stored = foundIn(*libraryOf(scratch.write("all.pgn", text)));
        QCOMPARE(stored.size(), games.size());
        for (std::size_t index = 0; index < games.size(); ++index) {
            const Game read = readGames(pgnText(stored[index].game).value()).at(0);
            QVERIFY2(read.info.warnings.empty(),
                     read.info.warnings.empty() ? "" : read.info.warnings[0].reason.c_str());
            QCOMPARE(read.info.rules, games[index].info.rules);
            QCOMPARE(findRules(read.info.rules->id()), read.info.rules);
            QVERIFY(games[index].tree.mainLine().size() > 20);
            QCOMPARE(movesOf(read), movesOf(games[index]));
            QCOMPARE(lastMenOf(read), lastMenOf(games[index]));
        }
    }

    void anUnknownVariantIsReadOnRequest()
    {
        const char* text = "[Variant \"Own\"]\n[FEN \"r1c1k4/3p5/9/4P4/9/R3K1C1R w KQ - 0 1\"]\n\n"
                           "1. Cg3 d3 2. exd4 Cc1 3. O-O a6a1,c1c2 4. d6=+C!? Z@b2 *";
        QVERIFY(!readGames(text).at(0).info.rules);
        const Game game = readAs(text, Reading::legalityOff);
        QVERIFY(game.info.warnings.empty());
        QCOMPARE(movesOf(game), "Cg1-g3 d5-d3 e3xd3,d3-d4 Cc6-c1 Ke1-h1,Ri1-g1 Ra6xa1,Cc1-c2 d4-d6=+C Z@b2");
        QCOMPARE(lastMenOf(readGames(pgnText(game)).at(0)), "3+Ck4/9/9/6C2/1zc6/r5RK1");
    }

    void onlyGamesThatNeedItAreReadWithLegalityOff()
    {
        QCOMPARE(readAs("1. e4 e5 *", Reading::legalityOff).info.rules, &defaultRules());
        QCOMPARE(movesOf(readAs("1. e4 e5 2. Qb6 Nf6 *", Reading::legalityOff)), "e4 e5 Qd1-b6 Nf6");
        QCOMPARE(readAs("[Legality \"off\"]\n\n1. Ne5 *", "").info.warnings.at(0).reason,
                 "1. Ne5 is ambiguous: both b1 and g1 might play it");
    }

    void aVariantIsNamedForRecordsWithoutOne()
    {
        for (const char* text : {"1. h2e2 h9g7 *", "1. 炮二平五 马８进７ *"})
            QCOMPARE(movesOf(readAs(text, "xiangqi")), "Che2 Hg7");
        QCOMPARE(readAs("[Variant \"atomic\"]\n\n1. e4 *", "xiangqi").info.variant, "atomic");
    }

    void ctrlKeepsTheTurn()
    {
        const BoardDesk desk(freeGame(""));
        desk.click("e2 e4");
        desk.click("b8 b4", Qt::LeftButton, Qt::ControlModifier);
        desk.click("b2", Qt::LeftButton, Qt::ControlModifier);
        QCOMPARE(desk.cursor.position()->turn(), Side::Black);
        desk.drag("h7", "h3");
        desk.drag("a1", "a5", Qt::LeftButton, Qt::ControlModifier);
        desk.click("a5");
        QTest::keyClicks(desk.board, "e7e5,d8d3\r");
        QCOMPARE(movesOf(desk.cursor.game()), "e4 Nb8-b4,Nb4xb2,h7-h3 Ra1-a5 e7-e5,Qd8-d3");
    }

    void theOtherClockEndsAnUnfinishedTurn()
    {
        const BoardDesk desk(freeGame(""));
        desk.drag("e2", "e5", Qt::LeftButton, Qt::ControlModifier);
        desk.press("above");
        QCOMPARE(movesOf(desk.cursor.game()), "e2-e5");
    }

    void shiftAsksForAPiece()
    {
        const BoardDesk desk(freeGame("own", "4k3/8/8/8/8/8/8/C3K3 w"));
        desk.click("a1");
        desk.click("a2", Qt::LeftButton, Qt::ShiftModifier);
        desk.click("a3");
        desk.click("h1", Qt::LeftButton, Qt::ShiftModifier);
        desk.click("h1 e1");
        desk.click("e1", Qt::LeftButton, Qt::ShiftModifier);
        desk.click("e1");
        QCOMPARE(movesOf(desk.cursor.game()), "Ca1-a2=+C +C@h1 Ke1-e1=+K");
    }

    void theOtherClockPassesWhereTheRulesAllow()
    {
        BoardDesk desk;
        desk.press("above");
        QCOMPARE(movesOf(desk.cursor.game()), "");
        desk.cursor.setGame(freeGame(""));
        desk.press("below");
        QCOMPARE(movesOf(desk.cursor.game()), "");
        desk.press("above");
        QCOMPARE(movesOf(desk.cursor.game()), "--");
    }

    void legalityIsSwitchedInAGame()
    {
        BoardDesk desk;
        desk.click("e2 e4");
        desk.trigger("board.legalityOff");
        desk.click("d8 d3");
        QCOMPARE(movesOf(desk.cursor.game()), "e4 Qd8-d3");
        desk.trigger("board.legalityOff");
        QVERIFY(desk.window.findChild<QMessageBox*>()->text().contains("Qd8-d3"));
        QVERIFY(desk.find<QAction>("board.legalityOff")->isChecked());
        desk.cursor.document()->undo();
        desk.trigger("board.legalityOff");
        QCOMPARE(desk.cursor.game().info.rules, &defaultRules());

        desk.cursor.setGame(readGames("[Variant \"own\"]\n\n1. e5 *").at(0));
        desk.trigger("board.legalityOff");
        QCOMPARE(movesOf(desk.cursor.game()), "e2-e5");
    }

    void aGuideLeadsTheMove()
    {
        const BoardDesk desk(freeGame(""));
        ui::EntryGuide& guide = desk.board->guide();
        QStringList heard;
        for (const auto& [signal, word] :
             {std::pair{&ui::EntryGuide::lifted, "lift "}, {&ui::EntryGuide::put, "put "}}) {
            connect(&guide, signal, [&, said = QString(word)](Square square) {
                heard += said + QString::fromStdString(desk.cursor.position()->rules().squareName(square));
            });
        }
        desk.click("a1");
        guide.highlight({{desk.square("a4"), Colour::Yellow, false}});
        desk.click("a4 a1");
        guide.highlight({{desk.square("a7"), Colour::Cyan}});
        QCOMPARE(desk.middleOf("a7"), QColor(0x00D7EB));
        desk.click("a7");
        guide.highlight({{desk.square("b8"), Colour::Blue}});
        desk.click("b8");
        QCOMPARE(movesOf(desk.cursor.game()), "");
        guide.offer({PieceType{4}, PieceType{1}});
        desk.board->click(desk.square("h8"), false);
        desk.board->click(desk.square("h4"), false);
        QCOMPARE(movesOf(desk.cursor.game()), "Ra1xa7,Ra7xb8=Q Rh8-h4");
        QCOMPARE(heard.join(", "), "lift a1, lift a1, put a7, lift a7, put b8");
    }
};

KIFOLIO_TEST(LegalityOffTest)

} // namespace kifolio::test

#include "legality_off_test.moc"
