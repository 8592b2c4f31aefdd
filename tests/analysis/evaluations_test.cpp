#include "core/analysis/accuracy.h"
#include "core/analysis/engine_notes.h"
#include "core/analysis/evaluations.h"
#include "core/tree/reading_order.h"
#include "tests/support/test_main.h"
#include "tests/ui/sample_games.h"

namespace kifolio::test {

class EvaluationsTest : public QObject {
    Q_OBJECT

private slots:
    void readsWhatOthersWrite_data()
    {
        QTest::addColumn<QString>("blacksComment");
        QTest::addColumn<QString>("evaluation");
        QTest::addColumn<QString>("afterStripping");
        const auto row = [](const char* comment, const char* evaluation, const char* rest) {
            QTest::newRow(comment) << comment << evaluation << rest;
        };
        row("[%eval -0.3] Good", "-0.30", "Good");
        row("[%eval #-3,20]", "#-3", "");
        row("[%eval 35,18]", "+0.35", "");
        row("[%eval 0.1] +2.00/9", "+0.10", "");
        row("+0.26/9", "-0.26", "");
        row("-0.10/9 1:05 Risky", "+0.10", "Risky");
        row("+1.20/14 37. move was better", "-1.20", "37. move was better");
        row("+M5/20 0.1s, Black mates", "#-3", "Black mates");
        row("-1000.03/28", "#3", "");
        row("d=15, mt=7280, pv=e5 Nf3, wv=1.21, mb=+0+0+0+0+0, Draw by rule", "+1.21", "Draw by rule");
        row("d=9, wv=-M7,", "#-4", "");
        row("book, mb=+0+0+0+0+0,", "", "");
        row("1/2-1/2 in Tal - Keres", "", "1/2-1/2 in Tal - Keres");
        row("5.5/9 was enough", "", "5.5/9 was enough");
        row("book, they say", "", "book, they say");
        row("[%eval nan] x=1", "", "x=1");
        row("[%eval 99999999999999]", "", "");
    }

    void readsWhatOthersWrite()
    {
        QFETCH(QString, blacksComment);
        Game game = readGames("1. e4 e5 {" + blacksComment.toStdString() + "} *").at(0);
        const auto read = recordedEvaluation(game.tree, NodeId{2});
        QTEST(QString::fromStdString(read ? evaluationText(*read) : ""), "evaluation");
        GameEditor editor(game);
        stripEngineNotes(editor);
        QVERIFY(!recordedEvaluation(game.tree, NodeId{2}));
        const auto prose = proseIn(game.tree);
        QTEST(QString::fromStdString(prose.empty() ? "" : prose.front()), "afterStripping");
    }

    void goHasWinRateAndScore()
    {
        Annotations annotations;
        setEvaluation(annotations, Prospects{0.25, -2.5});
        QCOMPARE(annotations.comments.at(0).text, "[%eval B+2.5] [%winrate 75.0]");
        for (const Evaluation& evaluation : std::vector<Evaluation>{
                 Prospects{0.25, -2.5}, Prospects{0.75}, Prospects{.points = 7}, Mate{Side::Black}, Centipawns{-7}})
            QVERIFY(asRecorded(evaluation) == evaluation);
        QVERIFY(recordedEvaluation(goGame(";B[aa]SBKV[75]").tree, NodeId{1}) == Evaluation(Prospects{0.25}));
    }

    void worksOutTheTimeOfEachMove_data()
    {
        QTest::addColumn<QString>("record");
        QTest::addColumn<QString>("seconds");
        QTest::newRow("clocks and increment")
            << "[TimeControl \"60+2\"]\n\n1. e4 {[%clk 0:01:01]} e5 {[%clk 0:00:52]} 2. d4 {[%clk 0:00:58.5]} *"
            << "1 10 4.5";
        QTest::newRow("a new period") << "1. e4 {[%clk 0:00:10]} e5 {[%emt 0:01:05]} 2. d4 {[%clk 0:30:00]} *"
                                      << "? 65 ?";
        QTest::newRow("engines") << "1. e4 {+0.26/9 1.5s} e5 {mt=7280, tl=9000, wv=0.1,} *"
                                 << "1.5 7.28";
        QTest::newRow("SGF") << "(;GM[1]TM[600];B[aa]BL[590];W[bb]WL[599];B[cc]BL[560])"
                             << "10 1 30";
    }

    void worksOutTheTimeOfEachMove()
    {
        QFETCH(QString, record);
        QStringList seconds;
        for (const CoursePoint& point : courseOf(readGames(record.toStdString()).at(0)))
            seconds += point.secondsUsed ? QString::number(*point.secondsUsed) : "?";
        QTEST(seconds.mid(1).join(' '), "seconds");
    }

    void faultsGoByChancesAndNotByPawns()
    {
        const auto course = courseOf(
            readGames("1. e4 {[%eval 0]} e5 {[%eval 3]} 2. d4 {[%eval 15]} d5 {[%eval 15]} 3. c4 {[%eval 12]} *")
                .at(0));
        const Accuracy white = accuracyOf(course, Side::White).value();
        const Accuracy black = accuracyOf(course, Side::Black).value();
        QVERIFY(white.moves == 2 && white.faults == (std::array{0, 0, 0}) && white.percentage > 97);
        QVERIFY(black.moves == 2 && black.faults == (std::array{0, 0, 1}) && black.percentage < 60);
        QVERIFY(!accuracyOf(courseOf(gameOf("e4 e5")), Side::White));
    }
};

KIFOLIO_TEST(EvaluationsTest)

} // namespace kifolio::test

#include "evaluations_test.moc"
