#include "core/formats/split.h"
#include "tests/formats/pgn_samples.h"
#include "tests/support/test_main.h"

using namespace kifolio;
using namespace kifolio::test;

namespace {

const QByteArray backRank = "6k1/5ppp/8/8/8/8/8/R3K3 b - - 0 1";
const QByteArray lichessHeading = "PuzzleId,FEN,Moves,Rating,RatingDeviation,Popularity,NbPlays,Themes,GameUrl\n";
const QByteArray lichessRow = "p1," + backRank + ",g8h8 a1a8,500,80,90,10,mate short,\n";

} // namespace

class PuzzleTableTest : public QObject {
    Q_OBJECT

private slots:
    void spreadsheetsFormsGiveTheSamePuzzle_data()
    {
        const QByteArray table = lichessHeading + lichessRow;
        textColumns({"text"});
        QTest::newRow("as published") << table;
        QTest::newRow("no heading") << lichessRow;
        QTest::newRow("semicolons") << "\uFEFF" + QByteArray(table).replace(',', ';');
        QTest::newRow("a named separator") << "sep=;\r\n" + QByteArray(table).replace(',', ';');
        QTest::newRow("tabs") << QByteArray(table).replace(',', '\t');
        QTest::newRow("blanks") << QByteArray(table).replace(",", ", ") + ",,,\n";
        QTest::newRow("a line break in a cell") << QByteArray(table).replace("mate short", "\"mate\r\nshort\"");
        QTest::newRow("other columns, quoted") << "\"Themes\",\"moves\",\"Note\",\"RATING\",\"Fen\",\"Puzzle Id\"\n"
                                                  "\"mate short\",\"g8h8 a1a8\",\"a, \"\"b\"\"\",\"500\",\"" +
                                                      backRank + "\",\"p1\"";
    }

    void spreadsheetsFormsGiveTheSamePuzzle()
    {
        QFETCH(QByteArray, text);
        const std::vector<Game> games = gamesIn(text);
        QCOMPARE(games.size(), 1U);
        QCOMPARE(bytesOf(pgnText(games[0])).simplified(),
                 "[Event \"Puzzle p1\"] [XT \"problems\"] [SetUp \"1\"] [PuzzleId \"p1\"] [FEN \"" + backRank +
                     "\"] [PuzzleRating \"500\"] [Themes \"mate short\"] "
                     "1... Kh8 {[%problem start]} 2. Ra8# {[%flags right]} *");
    }

    void titlesAndTotalsAreKeptWhereverTheTextIsCut()
    {
        const std::string text =
            ("My puzzles\n" + lichessHeading + lichessRow + lichessRow + "Total,2\n").toStdString();
        const Origin origin{.format = Format::PuzzleCsv};
        for (std::size_t cut = 0; cut <= text.size(); ++cut) {
            Split rows = splitRecords(std::string_view(text).substr(0, cut), {}, TextEnd::MoreFollows, origin);
            const Split rest =
                splitRecords(std::string_view(text).substr(rows.rest.offset), rows.rest, TextEnd::Final, origin);
            rows.records.insert(rows.records.end(), rest.records.begin(), rest.records.end());
            QCOMPARE(rows.records.size(), 2U);
            QCOMPARE(readRecord(rows.records[0], origin).info.textBefore, "My puzzles");
            QCOMPARE(readRecord(rows.records[1], origin).info.textAfter, "Total,2");
            QCOMPARE(rows.records[1].line, 4U);
        }
    }

    void strayQuotesSwallowNoPuzzle()
    {
        const QByteArray row = QByteArray(lichessRow).replace("short", "5\" short");
        QCOMPARE(gamesIn(lichessHeading + row + lichessRow + row).size(), 3U);
    }

    void aBadPositionNamesItsLine()
    {
        const std::vector<Game> games =
            gamesIn(lichessHeading + lichessRow + QByteArray(lichessRow).replace("/8/", "/"));
        QVERIFY(!games.at(0).info.isDamaged());
        QVERIFY(games.at(1).info.isDamaged());
        QCOMPARE(games[1].info.warnings.at(0).line, 3U);
    }
};

KIFOLIO_TEST(PuzzleTableTest)

#include "puzzle_table_test.moc"
