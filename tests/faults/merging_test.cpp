#include "db/compaction.h"
#include "db/segment_format.h"
#include "db/upkeep.h"
#include "tests/faults/sample.h"
#include "tests/support/test_main.h"

using namespace kifolio;

class MergingTest : public QObject {
    Q_OBJECT
private slots:
    void segmentsStayFewAtLittleCost_data()
    {
        QTest::addColumn<unsigned>("least");
        QTest::addColumn<unsigned>("most");
        QTest::addColumn<double>("rebuildsAGame");
        QTest::newRow("single games") << 1U << 1U << 10.0;
        QTest::newRow("a week's games") << 5000U << 5000U << 1.0;
        QTest::newRow("any small size") << 1U << 3000U << 4.0;
        QTest::newRow("any size") << 1U << db::segmentCapacity << 1.0;
    }

    void segmentsStayFewAtLittleCost()
    {
        QFETCH(unsigned, least);
        QFETCH(unsigned, most);
        QFETCH(double, rebuildsAGame);
        std::mt19937 random(1);
        std::vector<db::GameRange> segments;
        std::uint32_t games = 0;
        double rebuilt = 0;
        for (int import = 0; import < 1000; ++import) {
            const std::uint32_t first = std::exchange(games, games + least + random() % (most - least + 1));
            segments.push_back({first, games});
            while (const auto run = db::runToMerge(segments)) {
                QVERIFY(run->end - run->first <= db::segmentCapacity);
                std::erase_if(segments,
                              [&](db::GameRange old) { return old.first > run->first && old.end <= run->end; });
                std::ranges::find(segments, run->first, &db::GameRange::first)->end = run->end;
                rebuilt += run->end - run->first;
            }
            QVERIFY(segments.size() <= 20 + 5 * games / db::segmentCapacity / 2);
        }
        QVERIFY2(rebuilt <= rebuildsAGame * games, QByteArray::number(rebuilt / games));
    }

    void manySmallImportsMergeAndShareTheirNames()
    {
        const test::Scratch folder;
        const auto whole = test::libraryOf(folder.write("whole.pgn", test::numberedGames(0, 160)));
        std::shared_ptr<db::Library> pieced;
        for (int piece = 0; piece < 16; ++piece)
            pieced = test::libraryOf(folder.write("piece.pgn", test::numberedGames(10 * piece, 10)));
        QCOMPARE(pieced->catalog().value()->segments().size(), 1);
        QCOMPARE(pieced->catalog().value()->names().size(), whole->catalog().value()->names().size());
        QVERIFY(test::isSound(*pieced));
        QCOMPARE(test::numbersOf(test::foundIn(*pieced, "moves:Na3")),
                 test::numbersOf(test::foundIn(*whole, "moves:Na3")));
    }

    void compactingReclaimsSpaceAndLeavesNoTraceOfDeletedGames()
    {
        const test::Scratch folder;
        const auto library = test::libraryOf(folder.write("games.pgn", test::numberedGames(0, 3000)));
        QVERIFY(db::deleteGames(*library, db::search(*library, parseQuery("not event:3").value())->games));
        const std::vector<std::string> kept = test::textsOf(test::foundIn(*library));
        QVERIFY(folder.read("games.kifolio").find("Ash 2222") != std::string::npos);

        const std::stop_source stop;
        QVERIFY(!db::compact(*library, {stop.get_token(), [&](Progress at) {
                                            if (at.fraction > 0.4)
                                                stop.request_stop();
                                        }}));
        const db::CompactionReport report = db::compact(*library).value();
        QCOMPARE(report.bytesAfter, file_size(library->file()));
        QVERIFY(report.bytesAfter < report.bytesBefore);
        QVERIFY(folder.read("games.kifolio").find("Ash 2222") == std::string::npos);
        QVERIFY(test::textsOf(test::foundIn(*library)) == kept);
        QVERIFY(db::importFiles(*library, std::array{folder / "games.pgn"}));
        QCOMPARE(test::numbersOf(test::foundIn(*library, "white=\"Ash 2222\"")), "5223");
        QVERIFY(test::isSound(*library));
    }
};

KIFOLIO_TEST(MergingTest)
#include "merging_test.moc"
