#include "core/formats/game_writer.h"
#include "core/formats/split.h"
#include "core/text/unicode.h"
#include "core/variants/registry.h"
#include "tests/formats/sgf_samples.h"
#include "tests/support/test_main.h"

#include <rapidcheck.h>

using namespace kifolio;
using namespace kifolio::test;

class SgfReaderTest : public QObject {
    Q_OBJECT

    static void addRow(const char* name, const char* text, const char* written, const char* warnings = "")
    {
        QTest::newRow(name) << QByteArray(text) << QString(written) << QString(warnings);
    }

private slots:
    void readsAndWrites_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("written");
        QTest::addColumn<QString>("warnings");
        addRow("variations keep their order", "(;B[aa](;W[bb](;B[cc])(;B[dd]))(;W[ee]))",
               "(;B[aa](;W[bb](;B[cc])(;B[dd]))(;W[ee]))");
        addRow("a lone variation is the line", "(;(;B[aa](;W[bb])))", "(;;B[aa];W[bb])");
        addRow("unknown properties stay", "(;ZZ[a][b];B[aa]YY[c]LB[aa:x])", "(;ZZ[a][b];B[aa]YY[c]LB[aa:x])");
        addRow("long names are shortened", "(;PlayerBlack[A];Black[aa]Comment[b])", "(;PB[A];B[aa]C[b])");
        addRow("repeated properties join", "(;AP[a]PB[b]AP[c];TR[aa]C[x]TR[bb]C[y])",
               "(;AP[a][c]PB[b];TR[aa][bb]C[xy])");
        addRow("rectangles are expanded", "(;AW[cc]AB[aa:ba]PL[2])", "(;AB[aa][ba]AW[cc]PL[W])");
        addRow("tt is a pass", "(;;B[tt];W[])", "(;;B[];W[])");
        addRow("tt is a point on a large board", "(;SZ[52];B[tt];W[ZZ])", "(;SZ[52];B[tt];W[ZZ])");
        addRow("points as people write them", "(;;B[Q16];W[Pass])", "(;;B[pd];W[])");
        addRow("escapes", "(;C[a\\\\ \\] \\: b\\\nc])", "(;C[a\\\\ \\] : bc])");
        addRow("a bracket may open without an escape", "(;C[a [b];B[aa])", "(;C[a \\[b];B[aa])");
        addRow("the Nihon Ki-in's root", "(\nTE[Cup]RD[2001-02-03]KO[6.5];B[aa])",
               "(;EV[Cup]DT[2001-02-03]KM[6.5];B[aa])");
        addRow("the size after an empty root", "(;;SZ[9];B[ii])", "(;SZ[9];SZ[9];B[ii])");
        addRow("clear board stays a flag", "(;AB[aa];XF[clear]AW[bb])", "(;AB[aa];AW[bb]XF[clear])");
        addRow("a mail is kept", "From: a (b)\nHi (;-)\n(;B[aa])\nBye", "From: a (b)Hi (;-)(;B[aa])Bye");
        addRow("a mailer's line break in a point", "(;;B[a\nb];W[cd!\n])", "(;;B[ab];W[cd])");
        addRow("Fox's JSON escapes", "(;C[\\u003ca\\u003e])", "(;C[<a>])");
        addRow("a move without its bracket", "(;;B[aa;W[bb])", "(;;B[aa];W[bb])", "1: B[aa has no closing bracket");
        addRow("a name without a value", "(;;White[aa]\nMarked\nLetters[bb])", "(;;W[aa]XS[Marked]L[bb])",
               "2: \"Marked\" stands outside any property");
        addRow("a bare bracket", "(;\nC[a [b] (c) d];B[aa])", "(;C[a [b\\] (c) d];B[aa])",
               "2: the value of C has a \"]\" without a backslash");
        addRow("stray text", "(;C[a]\n---\n;B[aa])", "(;XS[---]C[a];B[aa])", "2: \"---\" stands outside any property");
        addRow("a point off the board", "(;SZ[9];B[pp];W[aa])", "(;SZ[9];B[pp];W[aa])",
               "1: B[pp] is not on the 9x9 board");
        addRow("two moves in a node", "(;;B[aa]W[bb];B[cc])", "(;;B[aa];W[bb];B[cc])",
               "1: a node has two moves; the second gets a node of its own");
        addRow("a broken rule in a variation", "(;;B[aa](;W[bb])\n(;W[aa];B[cc]))", "(;;B[aa](;W[bb])(;W[aa];B[cc]))",
               "2: W[aa]: the point is occupied");
        addRow("a game cut short", "(;;B[aa]\nC[so", "(;;B[aa]C[so])",
               "2: the game is cut short: a closing parenthesis is missing");
        addRow("moves after the end", "(;;B[aa]);W[bb])", "(;;B[aa]);W[bb])",
               "1: the text after this game looks like moves, but starts no game");
        addRow("another game is kept as text", "(;GM[4]FF[3];W[a1])", "(;GM[4]FF[3];W[a1])",
               "1: GM[4] is another game than Go");
        addRow("an impossible board is kept as text", "(;SZ[53];B[aa]", "(;SZ[53];B[aa])",
               "1: SZ[53] is not a board of 2 to 52 lines|1: the game is cut short: a closing parenthesis is missing");
    }

    void readsAndWrites()
    {
        QFETCH(QByteArray, text);
        const Game game = onlyGame(text.toStdString());
        QTEST(compactSgf(game), "written");
        QTEST(warningsOf(game), "warnings");
    }

    void decodes_data()
    {
        QTest::addColumn<QByteArray>("root");
        QTest::addColumn<QString>("black");
        const auto row = [](const char* name, const char* root, const char* black) {
            QTest::newRow(name) << QByteArray(root) << QString(black);
        };
        row("GBK unnamed", "PB[\xBA\xDA\xB7\xBD]PW[\xB0\xD7\xB7\xBD]", "黑方");
        row("EUC-KR unnamed", "PB[\xC0\xCC\xC3\xA2\xC8\xA3]BR[9\xB4\xDC]", "이창호");
        row("Big5 unnamed", "PB[\xB6\xC2\xB4\xD1]PW[\xA5\xD5\xB4\xD1]", "黑棋");
        row("Shift-JIS ending in a backslash", "CA[Shift_JIS]PB[\x94\xAD\x95\x5C]", "発表");
        row("Shift-JIS holding a bracket", "PB[\x83\x5D\x81\x5B\x83\x93]", "ゾーン");
        row("GB2312 read as GB18030", "CA[gb2312]PB[\x86\xB4]", "喆");
        row("a name cut inside a character", "CA[GBK]PB[\xBA\xDA\xB7]PW[a]", "黑\uFFFD");
        row("ISO-2022-JP", "CA[ISO-2022-JP]PB[\x1B$B%]!<\x1B(B]", "ポー");
        row("UTF-8 under another name", "CA[GB2312]PB[古力]", "古力");
        row("EUC-KR that claims UTF-8", "CA[UTF-8]PB[\xC0\xCC\xC3\xA2\xC8\xA3]BR[9\xB4\xDC]", "이창호");
        row("damaged UTF-8", "PB[三\xE6?\xAF星]PW[时越]", "三\uFFFD星");
        row("Latin-1 unnamed", "PB[Wei\xDF]", "Weiß");
        row("a name with stray bytes", "CA[ISO-8859-15\xA3]PB[Zo\xE9]", "Zoé");
        row("a named single-byte page", "CA[ISO-8859-15]PB[\xA4]", "€");
    }

    void decodes()
    {
        QFETCH(QByteArray, root);
        const std::vector<Game> games = readGames("(;" + root.toStdString() + ";B[aa])(;PB[next])");
        QCOMPARE(games.size(), 2U);
        QTEST(QString::fromUtf8(games[0].info.header(Header::Black)), "black");
        QCOMPARE(games[0].tree.size(), 2U);
    }

    void theChosenEncodingOverrulesTheFile()
    {
        const Origin origin{.format = Format::Sgf, .reading = {"windows-1251"}};
        QCOMPARE(readRecord({.text = "(;CA[GBK]PB[\xC8\xE2\xE0\xED])"}, origin).info.tag("PB"), "Иван");
    }

    void aGameCutShortSparesTheNext()
    {
        for (const std::string cut : {"(;GM[1];B[aa]", "(;GM[1];B[aa]C[so"}) {
            const std::vector<Game> games = readGames(cut + "\n(;GM[1]PB[next];B[bb])");
            QCOMPARE(games.size(), 2U);
            QCOMPARE(games[1].info.tag("PB"), "next");
        }
    }

    void commentsComeInFileOrder()
    {
        const Game game = onlyGame("(;C[1](;B[aa]C[2];W[bb]C[3])(;B[cc]C[4]))");
        QCOMPARE(allProse(game), (std::vector<std::string>{"1", "2", "3", "4"}));
    }

    void clearBoardEmptiesThePackedLine()
    {
        const Game game = unpack(pack(onlyGame("(;SZ[3]AB[aa];W[bb];XF[clear]B[cc])"))).value();
        QCOMPARE(game.info.rules->setupText(positionAt(game, game.tree.mainLine().back())->setup()), ".../.../..X");
    }

    void noFormatTakesTheOthersGames()
    {
        QCOMPARE(gameText(pack(onlyGame("(;B[aa])")), Format::Pgn).error().message,
                 "PGN cannot hold a game of go; save it as .sgf or .kxgf or in a library, or narrow the search with "
                 "variant:");
        QVERIFY(!gameText(pack(onlyGame("(;GM[2])")), Format::Pgn));
        QVERIFY(!gameText(pack(onlyGame("1. e4 *")), Format::Sgf));
        QVERIFY(!gameText(pack(onlyGame("1. e4 *")), Format::Kxgf));
    }

    void aGameMadeInMemorySaysAllThatItKnows()
    {
        Game game = newGame(*findRules("go:3x3:chinese"), "X../.../..O");
        game.info.tags = {{"White", "A"}};
        game.info.result = GameResult::WhiteWon;
        game.tree.annotations(rootNode).nags = {Nag{14}};
        QCOMPARE(compactSgf(game), "(;PW[A]SZ[3]RU[chinese]RE[W+]AB[aa]AW[cc]XA[14])");
        QCOMPARE(onlyGame(sgfText(game).value()).info.rules, game.info.rules);
        game.info.tags = {{"My tag", "A"}};
        QVERIFY(!sgfText(game));
    }

    void aVariationThatLooksLikeARootIsWrittenAsAVariation()
    {
        const Game game = onlyGame("(;SZ[9];B[aa](;GM[1]FF[4];W[bb])(;W[cc]))");
        QVERIFY(onlyGame(sgfText(game).value()).tree == game.tree);
    }

    void deepNestingIsRead()
    {
        constexpr std::size_t depth = 9'000;
        std::string text = "(;SZ[2]";
        for (std::size_t i = 0; i < depth; ++i)
            text += "(;B[])(;W[]";
        const Game game = onlyGame(text.append(depth + 1, ')'));
        QCOMPARE(game.tree.size(), 2 * depth + 1);
        QVERIFY(onlyGame(gameText(pack(game), Format::Sgf).value()) == game);
    }

    void endlessSetUpIsKeptAsText()
    {
        std::string text = "(;SZ[52]";
        for (int i = 0; i < 2000; ++i)
            text += ";XF[clear]";
        const Game game = onlyGame(text + ")");
        QCOMPARE(game.info.verbatim, text + ")");
        QCOMPARE(warningsOf(game), "1: the game sets up more than 4000000 points, which is the limit");
    }

    void gamesSurviveWritingAndPacking()
    {
        QVERIFY(rc::check([](std::uint32_t seed) {
            const Game game = withoutWarnings(onlyGame(SgfDice(seed).game()));
            RC_LOG() << sgfText(game).value();
            RC_ASSERT(!game.info.isDamaged());
            RC_ASSERT((unpack(pack(game)).value() == game));
            RC_ASSERT((withoutWarnings(onlyGame(sgfText(game).value())) == game));
        }));
    }

    void mutatedGamesSurviveWriting()
    {
        QVERIFY(rc::check([](std::uint32_t seed) {
            SgfDice dice(seed);
            const std::string text = "(;FF[4]" + dice.mutated(dice.game().substr(2), 6) + dice.game();
            for (Game game : readGames(text)) {
                game.info.textBefore = game.info.textAfter = "";
                const std::string written = gameText(pack(game), Format::Sgf).value();
                RC_LOG() << written;
                RC_ASSERT(isUtf8(written));
                RC_ASSERT((game.info.isDamaged() || onlyGame(written).tree == game.tree));
            }
        }));
    }

    void recordsDoNotDependOnWhereABufferEnds()
    {
        SgfDice source(1);
        std::string text;
        while (text.size() < 60'000)
            text += source.mutated(source.game(), static_cast<int>(source.below(3)));
        using Place = std::tuple<std::uint64_t, std::uint64_t, std::string_view, std::string_view>;
        const auto addPlaces = [&](std::vector<Place>& places, StreamPlace from, std::size_t end) {
            const Split split =
                splitRecords(std::string_view(text).substr(from.offset, end - from.offset), from,
                             end == text.size() ? TextEnd::Final : TextEnd::MoreFollows, {.format = Format::Sgf});
            for (const Record& record : split.records)
                places.emplace_back(record.offset, record.line, record.before, record.text);
            return split.rest;
        };
        std::vector<Place> whole;
        addPlaces(whole, {}, text.size());
        QVERIFY(whole.size() > 100);
        QVERIFY(rc::check([&](std::uint32_t seed) {
            std::vector<Place> inParts;
            addPlaces(inParts, addPlaces(inParts, {}, SgfDice(seed).below(text.size())), text.size());
            RC_ASSERT((inParts == whole));
        }));
    }
};

KIFOLIO_TEST(SgfReaderTest)
#include "sgf_reader_test.moc"
