#include "core/formats/pgn_splitter.h"
#include "tests/formats/pgn_samples.h"
#include "tests/support/test_main.h"

using namespace kifolio;
using namespace kifolio::test;
using namespace std::string_view_literals;

class PgnSplitterTest : public QObject {
    Q_OBJECT

private slots:
    /// Each game is marked <like this>, and a bar separates what goes after one from what goes before the next.
    void findsTheBorders_data()
    {
        textColumns({"marked"});
        textRow("no empty lines", "<[Event \"a\"]\n1. e4 *>\n<[Event \"b\"]\n1. d4 *>");
        textRow("no line end", "<[Event \"a\"] 1. e4 1-0><[Event \"b\"] 1. d4> <[Event \"c\"]>");
        textRow("only CR", "<[Event \"a\"]\r\r1. e4 ;x\re5 *>\r\r<[Event \"b\"]\r\r*>");
        textRow("marks and padding", "\uFEFF<[Event \"a\"] *>\0\0\n\uFEFF<[Event \"b\"] *>\x1A"sv);
        textRow("empty lines among tags", "<[Event \"a\"]\n\n[Site \"b\"]\n\n\n1. e4\n\ne5 *>");
        textRow("note with a number beside a tag", "<[Event \"a\"] 2nd board\n[Site \"b\"]\n1. e4 *>");
        textRow("moves beside a tag", "<[Event \"a\"] 1 e4>\n<[Site \"b\"] 1-0>\n<[Round \"c\"]>");
        textRow("repeated roster tag", "<[Event \"a\"]\n[Site \"b\"]>\n<[Event \"c\"]>");
        textRow("other text before a repeat", "<[Event \"a\"]>\n[S 1. a4 *\nx|\n<[Event \"b\"] *>");
        textRow("repeat after an empty line", "<[White \"a\"]>\n\n<[Event \"b\"]\n[White \"c\"] *>");
        textRow("torn game", "<[Event \"a\"]\n1. e4 e5 NED\"]>\n<[Date \"2001\"]\n1. d4 *>");
        textRow("tagless after a result", "<1. e4 1-0> <1. d4 0-1>\n<c4 c5 *>");
        textRow("tagless after an empty line", "<1. e4 e5>\n\n<{next} 1. d4>");
        textRow("first move after a comment", "<[Event \"a\"]\n\n{intro}\n\n1. e4 *>");
        textRow("tagless after an unclosed variation", "<1. e4 (1. d4 1-0>\n\n<1. c4 *>");
        textRow("titles", "Round one\n---\n\n<[Event \"a\"] *>\n|\n1. Round two\n\n<[Event \"b\"] *>\n\nThe end");
        textRow("title after no result", "<[Event \"a\"]\n1. e4 e5>|\n\nTable two\n\n<[Event \"b\"]>");
        textRow("opening comment", "{About\n1. e4 e5}\n\n<[ECO \"A00\"]\n\n1. b4 *>");
        textRow("headless fragment", "<1. e4 1-0>\n.c3 bxc3 22.bxc3 a5 23.a4 1-0|\n\n<[Event \"b\"] *>");
        textRow("fragment like a first move", "<1. e4 1-0>\nc3 c5 4.d5 exd5 5.cxd5 1-0");
        textRow("unclosed comment", "<1. e4 {so\n1-0>\n\n<[Event \"b\"]\n1. d4 {x} *>");
        textRow("unclosed comment without tags", "<1. e4 {so 1-0>\n\n<1. d4 0-1>\n\n<1. c4 *>");
        textRow("unclosed comment, then a stray brace",
                "<1. e4 {so>\n\n<[Event \"b\"]\n1. d4 *>\n\n<[Event \"c\"]\n1. c4 } *>");
        textRow("games listed in a comment", "<1. e4 {1. d4 1-0\n\n1. c4 0-1} e5 *>");
        textRow("a game to a line", "<1. e4\n1... e5>\n<1. d4 d5>\n<1.c4>");
        textRow("stray brace before a game", "{\n<[Event \"a\"]\n{x} 1. e4 *>");
        textRow("tag quoted in a comment", "<1. e4 {see\n[Event \"b\"]\n1. d4} e5 *>");
        textRow("comment after the result", "<1. e4 1-0\n{time}>\n\n<[Event \"b\"] *>");
        textRow("result in a comment", "<1. e4 {1-0} ;0-1\ne5 *>");
        textRow("escaped lines", "<1. e4>\n%1. d4|\n\n%[Event \"x\"]\n<[Event \"b\"] *>");
    }

    void findsTheBorders()
    {
        QFETCH(QByteArray, marked);
        std::string text = marked.toStdString();
        std::erase_if(text, [](char c) { return c == '<' || c == '>' || c == '|'; });
        const auto records = pgn::splitRecords(text, {}, TextEnd::Final).records;
        const std::vector<Game> games = readGames(text);
        const QByteArrayList parts = marked.split('<');
        QCOMPARE(records.size(), parts.size() - 1U);
        const auto wordsOf = [](QByteArray stray) {
            return stray.replace("\uFEFF", "").replace('\0', ' ').replace('\x1A', ' ').replace('%', ' ').simplified();
        };
        QCOMPARE(wordsOf(bytesOf(games[0].info.textBefore)), wordsOf(parts[0]));
        for (std::size_t i = 0; i < records.size(); ++i) {
            const QByteArrayList gameAndRest = parts[i + 1].split('>');
            const QByteArrayList strays = gameAndRest[1].split('|');
            QCOMPARE(bytesOf(records[i].text), gameAndRest[0]);
            QCOMPARE(text.substr(records[i].offset, records[i].text.size()), records[i].text);
            QCOMPARE(wordsOf(bytesOf(games[i].info.textAfter)), wordsOf(strays[0]));
            if (i + 1 < records.size())
                QCOMPARE(wordsOf(bytesOf(games[i + 1].info.textBefore)), wordsOf(strays.value(1)));
        }
        QVERIFY(surviveWriting(games));
    }

    void strayMovesGetAWarning()
    {
        const Game game = readGames("1. e4 1-0\n.c3 bxc3 22.bxc3 a5 23.a4 1-0\n").at(0);
        QVERIFY(!game.info.isDamaged());
        QCOMPARE(game.info.warnings.at(0).line, 2U);
    }

    void proseAloneIsNoGame()
    {
        const Split split = pgn::splitRecords("a4 paper\n\n1. Buy clocks\n", {}, TextEnd::Final);
        QVERIFY(split.records.empty());
        QVERIFY(split.hasLooseText);
    }
};

KIFOLIO_TEST(PgnSplitterTest)

#include "pgn_splitter_test.moc"
