#include "tests/support/scratch.h"
#include "tests/support/test_main.h"
#include "tests/ui/sample_games.h"
#include "ui/graph/graph_panel.h"

namespace kifolio::test {
namespace {

struct GraphBench {
    GraphBench()
    {
        cursor.setGame(readGames("1. e4 {+0.50/9} e5 {-0.50/9} 2. Ba6 {-3.00/9} bxa6 {+3.00/9} 3. g4 {-M4/9} *").at(0));
        panel.resize(400, 140);
        window.resize(400, 140);
        window.show();
    }

    [[nodiscard]] QPoint at(std::size_t index) const { return view.placeOf(index).toPoint(); }
    [[nodiscard]] int heightAt(std::size_t index) const { return view.height() / 2 - at(index).y(); }
    [[nodiscard]] int greyAt(std::size_t index, int height) const
    {
        return qGray(view.grab().toImage().pixel(at(index).x() + 4, view.height() / 2 - height));
    }

    Scratch scratch;
    QSettings settings{QString::fromStdString(scratch / "settings.ini"), QSettings::IniFormat};
    ui::GameCursor cursor;
    QWidget window;
    ui::GraphPanel panel{cursor, settings, window};
    ui::GraphView& view = *panel.findChild<ui::GraphView*>();
};

} // namespace

class GraphTest : public QObject {
    Q_OBJECT

private slots:
    void drawsEachSidesLeadInItsColour()
    {
        const GraphBench bench;
        QVERIFY(bench.heightAt(2) > 4 && bench.greyAt(1, 3) > 240);
        QVERIFY(bench.heightAt(3) < -20 && bench.greyAt(3, -10) < 50);
        QVERIFY(bench.at(4).y() < bench.at(5).y());
        QCOMPARE(bench.at(5).y(), bench.view.height());
    }

    void aClickGoesToTheMoveAndHoveringNamesIt()
    {
        const GraphBench bench;
        QTest::mouseClick(bench.view.viewport(), Qt::LeftButton, {}, bench.at(3));
        QCOMPARE(movesTo(bench.cursor), "e4 e5 Ba6");
        QTest::mouseMove(bench.window.windowHandle(), bench.at(3));
        QTRY_COMPARE(bench.panel.findChild<QLabel*>("graphText")->text(), "2. Ba6 · -3.00 · Blunder, −30%");
    }

    void aRightClickShowsTheChanges()
    {
        const GraphBench bench;
        QTest::mouseClick(bench.view.viewport(), Qt::RightButton);
        QVERIFY(std::abs(bench.heightAt(4)) <= 1 && bench.greyAt(4, -10) > 50);
        QVERIFY(bench.heightAt(3) < -20 && bench.greyAt(3, -10) > 240);
        QVERIFY(bench.cursor.node() == rootNode);
        QTest::mouseClick(bench.view.viewport(), Qt::RightButton);
        QVERIFY(bench.heightAt(4) < -20);
    }

    void theWheelMagnifiesSmallLeads()
    {
        const GraphBench bench;
        const int before = bench.heightAt(2);
        QWheelEvent wheel({9, 9}, {}, {}, {0, 480}, {}, {}, Qt::NoScrollPhase, false);
        QApplication::sendEvent(bench.view.viewport(), &wheel);
        QVERIFY(bench.heightAt(2) > 1.7 * before);
        QCOMPARE(bench.at(5).y(), bench.view.height());
        QCOMPARE(bench.settings.value("graph/zoom").toDouble(), 8);
    }

    void showsOnlyWhenThereIsSomethingToDraw()
    {
        GraphBench bench;
        bench.panel.findChild<QAction*>("graph.nextFault")->trigger();
        QCOMPARE(movesTo(bench.cursor), "e4 e5 Ba6");
        bench.cursor.setGame(readGames("1. e4 {[%emt 0:00:05]} *").at(0));
        QVERIFY(!bench.panel.isVisible());
        bench.panel.findChild<QAction*>("graph.clocks")->trigger();
        QVERIFY(bench.panel.isVisible());
        bench.cursor.document()->setUnaided("A game is being played.");
        QVERIFY(!bench.panel.isVisible());
    }
};

KIFOLIO_TEST(GraphTest)

} // namespace kifolio::test

#include "graph_test.moc"

#include <QSettings>
