#include "core/formats/go_values.h"
#include "core/formats/tag_values.h"
#include "tests/support/test_main.h"

using namespace kifolio;

class GoValuesTest : public QObject {
    Q_OBJECT

    static void addRows(std::initializer_list<std::pair<const char*, const char*>> rows)
    {
        QTest::addColumn<QString>("meaning");
        for (const auto& [text, meaning] : rows)
            QTest::newRow(text) << QString(meaning);
    }

private slots:
    void ranks_data()
    {
        addRows({{"30k", "30k"},
                 {"2 kyu", "2k"},
                 {"5K*", "5k"},
                 {"15级", "15k"},
                 {"1급", "1k"},
                 {"3d ama", "3d"},
                 {"9-dan", "9d"},
                 {"9段", "9d"},
                 {"P9段", "9p"},
                 {"初段", "1p"},
                 {"アマ六段", "6d"},
                 {"十二級", "12k"},
                 {"9p, Kisei", "9p"},
                 {"22nd Honinbo & 8p", "8p"},
                 {"31k", ""},
                 {"10d", ""},
                 {"2600", ""},
                 {"insei", ""}});
    }

    void ranks() { QTEST(QString::fromStdString(rankText(parseRank(QTest::currentDataTag()))), "meaning"); }

    void ranksRiseWithStrength()
    {
        const std::array ranks{parseRank("?"),  parseRank("30k"), parseRank("1k"), parseRank("1d"),
                               parseRank("9d"), parseRank("1p"),  parseRank("9p")};
        QVERIFY(std::ranges::adjacent_find(ranks, std::greater_equal{}) == ranks.end());
    }

    void komi_data()
    {
        addRows({{"6.5", "6.5"},
                 {"6,5", "6.5"},
                 {"0.00", "0"},
                 {"-5.50", "-5.5"},
                 {"6目半", "6.5"},
                 {"375", "7.5"},
                 {"650", "6.5"},
                 {"3.75", "7.5"},
                 {"3.5", "3.5"},
                 {"90", "90"},
                 {"none", ""},
                 {"nan", ""},
                 {"99999", ""}});
    }

    void komi()
    {
        const std::optional<Komi> komi = parseKomi(QTest::currentDataTag());
        QTEST(QString::fromStdString(komi ? komiText(*komi) : ""), "meaning");
    }

    void foxWritesSmallKomiInHundredthsToo()
    {
        QCOMPARE(komiOf({.tags = {{"KM", "50"}, {"AP", "foxwq"}}})->points(), 0.5);
        QCOMPARE(komiOf({.tags = {{"KM", "50"}}})->points(), 50.0);
    }

    void results_data()
    {
        addRows({{"B+2.5", "0-1"},
                 {"w + Resign", "1-0"},
                 {"0", "1/2-1/2"},
                 {"Jigo", "1/2-1/2"},
                 {"Void", "*"},
                 {"Both lost", "*"},
                 {"White wins by time", "1-0"},
                 {"White loses on time", "0-1"},
                 {"黑中盘胜", "0-1"},
                 {"226수 백불계승", "1-0"}});
    }

    void results() { QTEST(QString::fromUtf8(resultText(parseGoResult(QTest::currentDataTag()))), "meaning"); }

    void aListOfDatesGivesItsFirst()
    {
        QCOMPARE(parseDate("1941-06-21,22"), (Date{1941, 6, 21}));
        QCOMPARE(parseDate("1987-03,04"), (Date{1987, 3, 0}));
    }

    void headersGoByEitherName()
    {
        const GameInfo info{.tags = {{"PW", "A"}, {"Black", "B"}, {"PB", "C"}}};
        QCOMPARE(info.header(Header::White), "A");
        QCOMPARE(info.header(Header::Black), "B");
        QCOMPARE(info.header(Header::Event), "");
    }
};

KIFOLIO_TEST(GoValuesTest)
#include "go_values_test.moc"
