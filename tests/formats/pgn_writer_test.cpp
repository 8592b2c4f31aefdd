#include "core/formats/game_writer.h"
#include "core/variants/registry.h"
#include "tests/formats/pgn_samples.h"
#include "tests/support/test_main.h"

using namespace kifolio;
using namespace kifolio::test;

class PgnWriterTest : public QObject {
    Q_OBJECT

private slots:
    void standardTextIsWrittenAsItWas_data()
    {
        textColumns({"text"});
        textRow("tags in their own order", "[Shelf \"B\"]\n[White \"A \\\"x\\\"\"]\n[Shelf \"C\"]\n\n1. e4 1-0\n\n");
        textRow("no tags", "1. e4 e5 *\n\n");
        textRow("Black begins", "[FEN \"4k3/8/8/8/8/8/8/4K3 b - - 0 40\"]\n\n40... Kd7 41. Kd2 *\n\n");
        textRow("comments in every place", "{[%nag 201]} {a} {[%before] b} 1. e4 $1 {c} ({d} 1. d4) {e} *\n\n");
        textRow("lines of a comment", "1. e4 {one\n\n  two} 1... e5 *\n\n");
        textRow("brace in a comment", "1. e4 {a &#125; b &#38;#125; &#9;} 1... e5 *\n\n");
        textRow("tag in a comment", "1. e4 {[%clk 0:01] as in\n&#91;Event \"x\"]} *\n\n");
        textRow("stray text", "% Title\n%\n% Part one\n\n1. e4 *\n% The end\n\n");
        textRow("damaged game", "[Event  \"a\"]\n1.e4   Ke3 1-0\n\n");
        textRow("damaged game without an end", "1. e4 {so\n%end-of-game\n\n");
    }

    void standardTextIsWrittenAsItWas()
    {
        QFETCH(QByteArray, text);
        const Game game = gamesIn(text).at(0);
        QCOMPARE(bytesOf(pgnText(game)), text);
        QCOMPARE(bytesOf(gameText(pack(game), Format::Pgn).value()), text);
    }

    void linesStayWithinEightyColumns()
    {
        const auto games = gamesIn("1. " + QByteArray("Nf3 (e4 e5 $14) Nf6 Ng1 {back} Ng8 ").repeated(30));
        const QByteArrayList lines = bytesOf(pgnText(games.at(0))).split('\n');
        QVERIFY(lines.size() > 10);
        for (const QByteArray& line : lines)
            QVERIFY2(line.size() < 80, line);
    }

    void aNewGameKeepsItsStart()
    {
        const Game game = newGame(defaultRules(), "4k3/8/8/8/8/8/8/4K3 w - - 0 1");
        QCOMPARE(readGames(pgnText(game)).at(0).info.start, game.info.start);
    }
};

KIFOLIO_TEST(PgnWriterTest)

#include "pgn_writer_test.moc"
