#include "core/formats/tag_values.h"
#include "tests/formats/pgn_samples.h"
#include "tests/support/test_main.h"

using namespace kifolio;
using namespace kifolio::test;

class TagValuesTest : public QObject {
    Q_OBJECT

private slots:
    void readsDates_data()
    {
        textColumns({"text", "date"});
        textRow("standard", "2024.03.15", "2024 3 15");
        textRow("unknown parts", "1987.??.??", "1987 0 0");
        textRow("unknown year", "19??.03.15", "0 0 0");
        textRow("year alone", "2011", "2011 0 0");
        textRow("short parts", "2024/3/5", "2024 3 5");
        textRow("day first with dots", "05.03.2024", "2024 3 5");
        textRow("month first", "03/15/2024", "2024 3 15");
        textRow("either way round", "01/02/2024", "2024 0 0");
        textRow("day and month name", "15 March 2024", "2024 3 15");
        textRow("month name and day", "Mar 15th, 2024", "2024 3 15");
        textRow("digits only", "20240315", "2024 3 15");
        textRow("stray sign", "2009.02.02`", "2009 2 2");
        textRow("no such month", "2009.14.02", "2009 0 0");
        textRow("empty", "", "0 0 0");
    }

    void readsDates()
    {
        QFETCH(QByteArray, text);
        QFETCH(QByteArray, date);
        const auto [year, month, day] = parseDate(text.toStdString());
        QCOMPARE(bytesOf(fmt::format("{} {} {}", year, month, day)), date);
    }

    void readsResults()
    {
        for (const char* text : {"1-0", "1:0", "1 – 0", "+/-", "+:-"})
            QCOMPARE(parseResult(text), GameResult::WhiteWon);
        for (const char* text : {"0-1", "0:1", "-/+"})
            QCOMPARE(parseResult(text), GameResult::BlackWon);
        for (const char* text : {"1/2-1/2", "½-½", "0.5-0.5", "1/2", "Draw"})
            QCOMPARE(parseResult(text), GameResult::Draw);
        QCOMPARE(parseResult("*"), GameResult::Unknown);
        for (const char* text : {"", "?", "0-0", "2-0"})
            QVERIFY(!parseResult(text));
    }

    void readsRatings()
    {
        QCOMPARE(parseRating(" 2410 (FIDE)"), 2410);
        for (const char* text : {"", "?", "0", "-", "70000"})
            QVERIFY(!parseRating(text));
    }
};

KIFOLIO_TEST(TagValuesTest)

#include "tag_values_test.moc"
