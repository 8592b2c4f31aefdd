#include "core/play/game_clock.h"
#include "tests/ai/fixtures.h"

using namespace kifolio;
using namespace kifolio::test;
using namespace std::chrono_literals;

class GameClockTest : public QObject {
    Q_OBJECT
private slots:
    void controlsAreReadAndWritten()
    {
        for (const char* text : {"300", "10+0.1", "40/5400+30", "600+5x30", "0+1x10", "0.25/move", "-"})
            QCOMPARE(textOf(timeControlText(parseTimeControl(text).value())), text);
        QVERIFY(parseTimeControl("5:00+3").value() == (TimeControl{300s, 3s}));
        for (const char* text :
             {"", "0", "fast", "-5", "10+", "10+-1", "0/60", "0/move", "1e99", "nan", "60+0x5", "40/60+2x5"})
            VERIFY_HAS(complaint(parseTimeControl(text)), "is not a time control");
    }

    void theIncrementComesAfterTheMove()
    {
        GameClock clock({10s, 2s});
        QVERIFY(clock.charge(Side::White, 3s));
        QCOMPARE(shown(clock, Side::White), "0:09.0");
        QCOMPARE(shown(clock, Side::Black), "0:10");
        QVERIFY(!clock.charge(Side::Black, 10'001ms));
    }

    void aPeriodAddsTheBaseAgain()
    {
        GameClock clock(parseTimeControl("2/60").value());
        QVERIFY(clock.charge(Side::White, 10s));
        QCOMPARE(clock.movesToGo(Side::White), 1);
        QVERIFY(clock.charge(Side::White, 10s));
        QCOMPARE(shown(clock, Side::White), "1:40");
        QCOMPARE(clock.movesToGo(Side::White), 2);
    }

    void byoYomiLosesOnlyWholePeriods()
    {
        GameClock clock(parseTimeControl("60+3x30").value());
        QVERIFY(clock.allowance(Side::Black) == 150s);
        QVERIFY(clock.charge(Side::Black, 90s));
        QCOMPARE(shown(clock, Side::Black), "0:30 (3)");
        QCOMPARE(shown(clock, Side::Black, 42s), "0:18 (2)");
        QVERIFY(clock.charge(Side::Black, 61s));
        QCOMPARE(shown(clock, Side::Black), "0:30 (1)");
        QVERIFY(!clock.charge(Side::Black, 31s));
    }

    void aFixedTimeIsNotSaved()
    {
        GameClock clock(parseTimeControl("20/move").value(), TimeControl{});
        QVERIFY(clock.charge(Side::White, 1s));
        QVERIFY(!clock.charge(Side::White, 21s));
        QVERIFY(clock.charge(Side::Black, 100h));
        QVERIFY(!clock.reading(Side::Black));
    }

private:
    static QString shown(const GameClock& clock, Side side, Milliseconds thinking = {})
    {
        return textOf(clockText(clock.reading(side, thinking).value()));
    }
};

KIFOLIO_TEST(GameClockTest)
#include "clock_test.moc"
