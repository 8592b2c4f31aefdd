#include "tests/formats/pgn_samples.h"
#include "tests/support/test_main.h"

using namespace kifolio;
using namespace kifolio::test;
using namespace std::string_view_literals;

class PgnReaderTest : public QObject {
    Q_OBJECT

private slots:
    void readsMovetext_data()
    {
        textColumns({"text", "standard"});
        textRow("numbers in all forms", "1 e4 1... e5 2.Nf3 2. ... Nc6 3 . Bb5 3…a6",
                "1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 *");
        textRow("marks", "1. e4! e5?! 2. Qh5?? $201", "1. e4 $1 e5 $6 2. Qh5 $4 $201 *");
        textRow("evaluations", "1. e4+- e5 ± 2. d4 +/= d5∞ 3. c4 N", "1. e4 $18 e5 $16 2. d4 $14 d5 $13 3. c4 $146 *");
        textRow("check is no evaluation", "1. e4 f5 2. Qh5+! g6", "1. e4 f5 2. Qh5+ $1 g6 *");
        textRow("detached e.p.", "1. e4 a6 2. e5 d5 3. exd6 e.p. a5", "1. e4 a6 2. e5 d5 3. exd6 a5 *");
        textRow("attached e.p.", "1. e4 a6 2. e5 d5 3. exd6e.p. a5", "1. e4 a6 2. e5 d5 3. exd6 a5 *");
        textRow("bracketed promotion", "h4 g5 hxg5 h6 gxh6 a6 h7 a5 hxg8(N)",
                "1. h4 g5 2. hxg5 h6 3. gxh6 a6 4. h7 a5 5. hxg8=N *");
        textRow("castling with zeros", "1.g3 a6 2.Bg2 a5 3.Nf3 a4 4.0-0 0-1",
                "1. g3 a6 2. Bg2 a5 3. Nf3 a4 4. O-O 0-1");
        textRow("stray punctuation", "1. e4, e5. 2. d4 $18. d5", "1. e4 e5 2. d4 $18 d5 *");
        textRow("word processor", "1.\u00A0e2–e4\u200B e5 2.\u2009♘f3 ½–½", "1. e4 e5 2. Nf3 1/2-1/2");
        textRow("Windows-1252",
                "1.\xA0"
                "e4 1\x85"
                "e5 1\x96"
                "0",
                "1. e4 e5 1-0");
        textRow("control bytes", "1. e4\0 e5\x1A 1:0"sv, "1. e4 e5 1-0");
        textRow("result against the move", "1. f3 e5 2. g4 Qh4#0-1", "1. f3 e5 2. g4 Qh4# 0-1");
        textRow("null moves", "1. e4 -- 2. d4 Z0 3. c4 0000", "1. e4 -- 2. d4 -- 3. c4 -- *");
        textRow("line comments", "1. e4 ; best {by test\n%aside\ne5", "1. e4 {best {by test} {aside} 1... e5 *");
        textRow("comment after the result", "1. e4 1-0 {time}", "1. e4 {time} 1-0");
        textRow("comment after a variation", "1. e4 (1. d4) {so} e5", "1. e4 (1. d4) {so} 1... e5 *");
        textRow("comment after the last variation", "1. e4 (1. d4) {so}", "1. e4 (1. d4) {so} *");
        textRow("result in a variation", "1. e4 (1. d4 1-0) e5", "1. e4 (1. d4 {1-0}) 1... e5 *");
        textRow("variation of a first move", "1. e4 (1. d4 (1. c4) d5)", "1. e4 (1. d4 d5) (1. c4) *");
        textRow("variation of only a comment", "1. e4 ({hm}) e5", "1. e4 {[%before] hm} 1... e5 *");
        textRow("glyph before a move", "1. e4 ($142 1. d4)", "1. e4 (1. d4 $142) *");
        textRow("German", "1. Sf3 d5 2. g3 Lg4 3. Tg1 Dd7", "1. Nf3 d5 2. g3 Bg4 3. Rg1 Qd7 *");
        textRow("French", "1. e4 Cf6 2. Re2 d6 3. d3 Fg4+", "1. e4 Nf6 2. Ke2 d6 3. d3 Bg4+ *");
        textRow("Spanish", "1. e4 Cf6 2. Ac4", "1. e4 Nf6 2. Bc4 *");
        textRow("Dutch", "1. e4 Pf6 2. Lc4", "1. e4 Nf6 2. Bc4 *");
    }

    void readsMovetext()
    {
        QFETCH(QByteArray, text);
        QFETCH(QByteArray, standard);
        const auto games = gamesIn("[Event \"?\"]\n\n" + text);
        QCOMPARE(games.size(), 1U);
        QCOMPARE(movetextOf(games[0]), standard);
        QVERIFY(games[0].info.warnings.empty());
        QVERIFY(surviveWriting(games));
    }

    void readsTags_data()
    {
        textColumns({"text", "value"});
        textRow("escapes", "[Site \"a \\\"b\\\" \\\\\"]", "a \"b\" \\");
        textRow("unescaped quotes", "[Site \"a \"b\" c\"]", "a \"b\" c");
        textRow("unescaped backslashes", "[Site \"C:\\games\\\"] [Round \"1\"]", "C:\\games\\");
        textRow("brackets", "[Site \"a [\"b\"] c\"]", "a [\"b\"] c");
        textRow("smart quotes", "[Site “Oslo”]", "Oslo");
        textRow("spaces", "  [ Site\t\"Oslo\" ]", "Oslo");
        textRow("no quotes", "[Site Oslo]", "Oslo");
        textRow("no closing quote after a wide letter", "[Site \"JYVÄSKYLÄ]", "JYVÄSKYLÄ");
        textRow("no bracket", "[Site \"Oslo\"", "Oslo");
        textRow("wrapped", "[Site \"Oslo\r\nNOR\"]", "Oslo NOR");
        textRow("after other text", "; checked\n[Site \"Oslo\"]", "Oslo");
        textRow("Shift-JIS ending in a backslash byte", "[Site \"\x8E\x9E\x8A\xD4\x95\\\"]", "時間表");
    }

    void readsTags()
    {
        QFETCH(QByteArray, text);
        QFETCH(QByteArray, value);
        const auto games = gamesIn("[Event \"?\"]\n" + text + "\n[White \"Ann\"] 1. e4 *");
        QCOMPARE(games.size(), 1U);
        QCOMPARE(bytesOf(games[0].info.tag("Site")), value);
        QCOMPARE(games[0].info.tag("White"), "Ann");
        QCOMPARE(games[0].tree.size(), 2U);
        QVERIFY(surviveWriting(games));
    }

    void keepsADamagedGame_data()
    {
        textColumns({"text", "warning", "kept"});
        textRow("illegal move", "1. e4 e5\n2. Ke3 a6 *", "3: 2. Ke3 is illegal", "1. e4 e5 *");
        textRow("lines that end in CR", "1. e4\r\rKe3 *", "4: 1... Ke3", "1. e4 *");
        textRow("prose", "1. e4 resigns", "2: 1... resigns is not a move", "1. e4 *");
        textRow("another script", "1. 炮二平五", "2: 1. 炮二平五 is not a move", "*");
        textRow("fault in a variation", "1. e4 (1. d4 d4 (1... a6)) e5 *", "2: 1... d4", "1. e4 (1. d4) 1... e5 *");
        textRow("unclosed comment", "1. e4\n{so e5 *", "3: the comment is never closed", "1. e4 *");
        textRow("unclosed variation", "1. e4\n(1. d4 d5 1-0", "3: the variation is never", "1. e4 (1. d4 d5) 1-0");
        textRow("variation of nothing", "(1. d4) 1. e4 *", "2: the variation has no move", "1. e4 *");
        textRow("bad FEN", "[FEN \"8/9 w\"]", "2: bad FEN", "*");
        textRow("unknown variant", "[Variant \"Jetan\"]\n1. e4 *", "2: the variant \"Jetan\" is unknown", "*");
    }

    void keepsADamagedGame()
    {
        QFETCH(QByteArray, text);
        QFETCH(QByteArray, warning);
        QFETCH(QByteArray, kept);
        const auto games = gamesIn("[Event \"a\"]\n" + text + "\n\n[Event \"b\"]\n1. d4 {fine} *");
        QCOMPARE(games.size(), 2U);
        QCOMPARE(bytesOf(games[0].info.verbatim), "[Event \"a\"]\n" + text.replace('\r', '\n'));
        const auto& [line, reason] = games[0].info.warnings.at(0);
        QCOMPARE(bytesOf(fmt::format("{}: {}", line, reason)).left(warning.size()), warning);
        QCOMPARE(movetextOf(games[0]), kept);
        QCOMPARE(movetextOf(games[1]), "1. d4 {fine} *");
        for (const char* neighbour : {"{c} 1. c4 *", "[ECO \"A00\"] *", "Title\n[Site \"}\"] *"})
            QVERIFY(surviveWriting({games[0], readGames(neighbour).at(0), games[0]}));
    }

    void aStrayBracketOnlyWarns()
    {
        const Game game = readGames("1. e4 ) e5 } *").at(0);
        QCOMPARE(movetextOf(game), "1. e4 e5 *");
        QCOMPARE(game.info.warnings.size(), 2U);
        QVERIFY(!game.info.isDamaged());
    }

    void theResultTagComesFirst()
    {
        const Game game = readGames("[Result \"1-0\"] 1. e4 0-1").at(0);
        QCOMPARE(game.info.result, GameResult::WhiteWon);
        QCOMPARE(game.info.warnings.size(), 1U);
        QCOMPARE(readGames("[Result \"*\"] 1. e4 0-1").at(0).info.result, GameResult::BlackWon);
        QVERIFY(!readGames("[Result \"0-0\"] 0-0").at(0).info.isDamaged());
    }

    void proseGoesOnPastAFault()
    {
        const Game game = readGames("1. e4 {one [%clk 0:01:00]} Ke3 {two} 2. d4 {three").at(0);
        QCOMPARE(allProse(game), (std::vector<std::string>{"one", "two", "three"}));
    }

    void variationsNestDeeply()
    {
        constexpr int depth = 9000;
        const auto games = gamesIn("1. e4 " + QByteArray("(1. d4 ").repeated(depth) + QByteArray(depth, ')'));
        QCOMPARE(games.at(0).tree.size(), depth + 2U);
    }
};

KIFOLIO_TEST(PgnReaderTest)

#include "pgn_reader_test.moc"
