#include "tests/faults/works.h"
#include "tests/support/test_main.h"

#include <random>

using namespace kifolio;

/// Kills the real programs, and fills their disk, in the midst of each kind of work.
class InterruptionTest : public QObject {
    Q_OBJECT
private slots:
    void aKillLeavesTheOldOrTheNew_data() { addWorks(); }

    void aKillLeavesTheOldOrTheNew()
    {
        const Kills kills = killRepeatedly(QTest::currentDataTag(), test::roundsFor(3));
        qInfo("%d kills: %d after the first write, %d left the old state; %d more came too late", kills.landed,
              kills.midWork, kills.undone, kills.late);
        QVERIFY(kills.midWork >= kills.landed / 3);
    }

    void carelessWorkIsFoundOut_data()
    {
        QTest::addColumn<QString>("finding");
        QTest::newRow("careless-save") << "half done";
        QTest::newRow("careless-delete") << "does not open or verify";
        QTest::newRow("careless-promise") << "acknowledged work is not there";
    }

    void carelessWorkIsFoundOut()
    {
        QFETCH(QString, finding);
        QString found;
        try {
            killRepeatedly(QTest::currentDataTag(), 60);
        } catch (const std::runtime_error& error) {
            found = error.what();
        }
        QVERIFY2(found.contains(finding), qPrintable(found));
    }

    void aFullDiskIsNamedAndHarmsNothing_data() { addWorks(); }

    void aFullDiskIsNamedAndHarmsNothing()
    {
        test::Workbench bench(QTest::currentDataTag());
        std::mt19937 random(test::faultSeed());
        int undone = 0;
        for (int round = 0; round < test::roundsFor(2); ++round) {
            const std::uint64_t needed = bench.rehearse().growth;
            const test::Ending ending = bench.attempt({.spare = round == 0 ? 0 : random() % needed});
            QVERIFY2(ending.status == 0 || ending.failsSaying("disk is full") || ending.failsSaying("No space left"),
                     ending.errors);
            QVERIFY(!bench.hasTemporaryFiles());
            undone += bench.judge(ending) ? 0 : 1;
        }
        qInfo("%d of %d found no room", undone, test::roundsFor(2));
        QVERIFY(undone > 0);
    }

private:
    struct Kills {
        int landed = 0;
        int midWork = 0;
        int undone = 0;
        int late = 0;
    };

    static void addWorks()
    {
        QTest::addColumn<bool>("unused");
        for (const char* work : {"import", "save", "save-in-file", "delete", "book", "merge", "compact"})
            QTest::newRow(work);
    }

    /// Two kills in three come at a random call that changes the disk, and the third at a random time.
    static Kills killRepeatedly(const char* work, int wanted)
    {
        test::Workbench bench(work);
        std::mt19937 random(test::faultSeed());
        Kills kills;
        for (int round = 0; kills.landed < wanted; ++round) {
            const test::Ending& rehearsal = bench.rehearse();
            const std::uint64_t luck = random();
            const test::Ending ending = round % 3 == 2 ? bench.attempt({}, rehearsal.time * (luck % 1000) / 1000)
                                                       : bench.attempt({.killingCall = 1 + luck % rehearsal.diskCalls});
            const bool hasLanded = !ending.status;
            ++(hasLanded ? kills.landed : kills.late);
            kills.midWork += hasLanded && bench.isTouched() ? 1 : 0;
            kills.undone += bench.judge(ending) ? 0 : 1;
            if (kills.late > 10 * wanted)
                throw std::runtime_error("the kills do not land");
        }
        return kills;
    }
};

KIFOLIO_TEST(InterruptionTest)
#include "interruption_test.moc"
