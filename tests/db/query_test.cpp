#include "core/query/duplicates.h"
#include "core/query/evaluate.h"
#include "core/query/position_terms.h"
#include "core/variants/registry.h"
#include "tests/db/fixtures.h"
#include "tests/support/random_games.h"
#include "tests/support/test_main.h"

using namespace kifolio;

/// Each answer is asked of the plain file and of a library made from it.
class QueryTest : public QObject {
    Q_OBJECT
private slots:
    void termsMatch_data()
    {
        QTest::addColumn<QByteArray>("expected");
        const std::pair<const char*, const char*> rows[] = {{" ", "1 2 3 4 5 6 7"},
                                                            {"asa", "1 3"},
                                                            {"OSLO", "3"},
                                                            {"\"winter cup\"", "3 4"},
                                                            {"player:birch", "1 2 6"},
                                                            {"white:birch", "2 6"},
                                                            {"black:ahorn", "3 4"},
                                                            {"player=cedar", ""},
                                                            {"player=\"Cedar, Cy\"", "2 3"},
                                                            {"winner:ahorn", "1 3 4"},
                                                            {"event:open site:berg", "1 2"},
                                                            {"comment:\"quiet way\"", "2"},
                                                            {"comment:“never mind”", "6"},
                                                            {"tag:\"annotator=el\"", "2"},
                                                            {"tag=\"Round=1\"", "1"},
                                                            {"tag:FEN", "5"},
                                                            {"date:1994", "1 2"},
                                                            {"date:1994-03", "1"},
                                                            {"date:1994-03..", "1 3 4"},
                                                            {"date:..2024.11.30", "1 2 3"},
                                                            {"date:2024-11-01..2024-11-30", "3"},
                                                            {"elo:2600..", "1"},
                                                            {"whiteelo:..2610", "1 3"},
                                                            {"blackelo:2590", "3"},
                                                            {"result:draw", "2"},
                                                            {"result:*", "5 7"},
                                                            {"result:0-1", "3 4"},
                                                            {"eco:B", "1 2"},
                                                            {"eco:B9..d02", "1 3"},
                                                            {"variant:standard", "1 2 3 4 5 6"},
                                                            {"variant:bughouse", "7"},
                                                            {"plies:..3", "4 5 6"},
                                                            {"pieces:..7", "5"},
                                                            {"is:annotated", "2"},
                                                            {"is:damaged", "6 7"},
                                                            {"is:duplicate", "4"},
                                                            {"moves:\"1. d4 d5 2.Nf3\"", "3 4"},
                                                            {"moves:\"e4 e5\"", "6"},
                                                            {"moves:\"e4 c5 Nc3\"", ""},
                                                            {"moves:\"e4 c5 Nc3\" in:variations", "2"},
                                                            {"fen:4k3/r7/8/8/8/8/4P3/R3K3", "5"},
                                                            {"fen:\"4k3/r7/8/8/8/8/4P3/R3K3 b\"", ""},
                                                            {"fen:\"4k3/r7/8/8/8/8/4P3/R3K3 w -\"", ""},
                                                            {"material:KRPvKR", "5"},
                                                            {"material:KRvKRP", ""},
                                                            {"material:KRvKRP colours:any", "5"},
                                                            {"pawns:8/8/8/8/8/8/4P3/8", "5"},
                                                            {"has:\"Nd4 pa6\"", "1"},
                                                            {"has:\"nd5 Pa3\" colours:any", "1"},
                                                            {"birch or cedar oslo", "1 2 3 6"},
                                                            {"(birch or cedar) not (date:1994 or is:damaged)", "3 4"},
                                                            {"not not elm and blitz", "7"}};
        for (const auto& [query, expected] : rows)
            QTest::newRow(query) << QByteArray(expected);
    }

    void termsMatch()
    {
        QFETCH(QByteArray, expected);
        QCOMPARE(test::numbersOf(test::foundIn(file_, QTest::currentDataTag())), expected);
        QCOMPARE(test::numbersOf(test::foundIn(*library_, QTest::currentDataTag())), expected);
    }

    void gamesSort_data()
    {
        QTest::addColumn<QByteArray>("expected");
        QTest::newRow("white") << QByteArray("1 2 6 3 4 5 7");
        QTest::newRow("black:desc") << QByteArray("7 6 2 1 4 3 5");
        QTest::newRow("-date") << QByteArray("3 4 1 2 5 6 7");
        QTest::newRow("round") << QByteArray("1 2 3 4 5 6 7");
        QTest::newRow("whiteelo") << QByteArray("3 1 2 4 5 6 7");
        QTest::newRow("-number") << QByteArray("7 6 5 4 3 2 1");
    }

    void gamesSort()
    {
        QFETCH(QByteArray, expected);
        const SortOrder order = parseSortOrder(QTest::currentDataTag()).value();
        QCOMPARE(parseSortOrder(sortOrderText(order)).value(), order);
        QCOMPARE(test::numbersOf(test::foundIn(file_, "", order)), expected);
        QCOMPARE(test::numbersOf(test::foundIn(*library_, "", order)), expected);
    }

    void mistakesArePointedAt_data()
    {
        QTest::addColumn<QByteArray>("place");
        QTest::addColumn<QByteArray>("advice");
        const auto row = [](const char* query, const char* place, const char* advice) {
            QTest::newRow(query) << QByteArray(place) << QByteArray(advice);
        };
        row("tal palyer:x", "palyer", "did you mean player:");
        row("tal\f\vpalyer:x", "palyer", "did you mean player:");
        row("tal -result:draw", "-", "write \"not\"");
        row("year:1990", "year", "did you mean date:");
        row("elo>2600", "elo>", "elo:2600..");
        row("date:1990-13", "date:1990-13", "date:1990..1999");
        row("elo:2700..2600", "elo:2700..2600", "2600..2700");
        row("white: tal", "white:", "needs a value");
        row("is:good", "is:good", "annotated, damaged, duplicate");
        row("moves:\"e4 Ke7\"", "moves:\"e4 Ke7\"", "Ke7 is illegal");
        row("has:Z9", "has:Z9", "a piece and a square");
        row("x \"open", "\"open", "never closed");
        row("(a or b", "(", "never closed");
        row("a )", ")", "closes nothing");
        row("a or", "or", "must follow");
    }

    void mistakesArePointedAt()
    {
        QFETCH(QByteArray, place);
        QFETCH(QByteArray, advice);
        const auto query = parseQuery(QTest::currentDataTag());
        QVERIFY(!query);
        QCOMPARE(QByteArray(QTest::currentDataTag()).mid(query.error().offset, query.error().length), place);
        QVERIFY2(QByteArray::fromStdString(query.error().message).contains(advice), query.error().message.c_str());
    }

    void deepNestingIsRefused() { QVERIFY(!parseQuery(std::string(100'000, '(') + "a" + std::string(100'000, ')'))); }

    void queriesComeApartIntoTerms()
    {
        using Parts = std::vector<std::string>;
        QCOMPARE(queryParts("tal and not (a or b) event:\"x y\""), (Parts{"tal", "not (a or b)", "event:\"x y\""}));
        QCOMPARE(queryParts("a b or c"), Parts{"(a b or c)"});
    }

    void anyTextCanBeQuoted()
    {
        const std::string name = R"(a "b" \ (c) '; DROP TABLE games)";
        QCOMPARE(std::get<TextTerm>(parseQuery("white=" + quotedValue(name)).value().node).text, lowered(name));
    }

    void aPositionFindsItsLikes()
    {
        const Setup setup = test::positionAfter(defaultRules(), "", "e4 c5 Nf3 d6 d4 cxd4")->setup();
        for (const Likeness likeness :
             {Likeness::Exact, Likeness::SamePawns, Likeness::SameMaterial, Likeness::ThesePieces}) {
            const std::string term = termFor(defaultRules(), setup, likeness);
            const std::vector<FoundGame> games = test::foundIn(*library_, term);
            QCOMPARE(test::numbersOf(games), "1");
            QCOMPARE(matchingNode(parseQuery(term).value(), unpack(games.front().game).value()), NodeId{6});
        }
    }

    void surnamesAreFound()
    {
        for (const char* name : {"Réti, Richard", "Reti,R", "Richard Reti", "Reti R.", "RETI", "R. Reti"})
            QCOMPARE(surnameOf(name), "reti");
        QVERIFY(surnameOf("Engine 15") != surnameOf("Engine 16"));
    }

    void theBestCopyStays()
    {
        const auto game = [](std::uint32_t number, const char* steps, std::uint32_t notes, Date date,
                             const char* round) { return DuplicateCandidate{number, 1, date, notes, round, steps}; };
        const std::vector<DuplicatePair> expected{{0, 2}, {1, 2}, {3, 2}};
        QCOMPARE(findDuplicates({game(0, "ab", 9, {}, ""), game(1, "abc", 0, {1990}, "4"),
                                 game(2, "abc", 1, {1990, 5}, "4.2"), game(3, "abc", 1, {1990, 5}, "4.2")}),
                 expected);
        QVERIFY(findDuplicates({game(0, "ab", 0, {1990}, ""), game(1, "ab", 0, {1991}, "")}).empty());
        QVERIFY(findDuplicates({game(0, "ab", 0, {}, "1"), game(1, "ab", 0, {}, "2")}).empty());
    }

private:
    test::Scratch scratch_;
    std::filesystem::path file_ = scratch_.write("club.pgn", test::clubGames);
    std::shared_ptr<db::Library> library_ = test::libraryOf(file_);
};

KIFOLIO_TEST(QueryTest)
#include "query_test.moc"
