#include "core/analysis/engine_notes.h"
#include "core/engines/discovery.h"
#include "core/formats/record.h"
#include "tests/analysis/stalling_engine.h"
#include "tests/support/test_main.h"
#include "tests/window/user.h"
#include "ui/engine/engine_roster.h"
#include "ui/graph/graph_view.h"
#include "ui/print/page_preview.h"

#include <QClipboard>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QToolButton>
#include <QTreeWidget>

namespace kifolio::test {
namespace {

constexpr const char* twoMiniatures = "[White \"Fool\"]\n\n1. f3 {Mine} e5 2. g4 Qh4# 0-1\n\n"
                                      "[White \"Sage\"]\n\n1. d4 d5 *\n";

void openFirstMiniature(const User& user)
{
    user.drop(user.files().write("two.pgn", twoMiniatures));
    QTRY_COMPARE(user.see<QTableView>()->model()->rowCount(), 2);
    QVERIFY(user.waitUntilIdle());
    User::click(user.see<QTableView>(), 0);
    QTRY_VERIFY(user.text("players").startsWith("Fool"));
}

void preferEngineAt(const std::filesystem::path& program)
{
    ui::EngineRoster& roster = ui::EngineRoster::instance();
    roster.prefer(roster.add(engineAt(program)));
}

} // namespace

class AnalysisWindowTest : public QObject {
    Q_OBJECT

private slots:
    void init() { preferEngineAt(QCoreApplication::applicationDirPath().toStdString() + "/../bin/kifolio-engine"); }

    void oneKeyShowsWhereTheGameWentWrong()
    {
        const User user;
        openFirstMiniature(user);
        user.press("F3");
        QTRY_VERIFY_WITH_TIMEOUT(user.text("analysisText").startsWith("Analyzed by"), 20'000);
        const auto* graph = user.see<ui::GraphView>();
        User::click(user.see<QToolButton>("analysisButton"));
        QVERIFY(User::column(user.see<QTreeWidget>("faults")).endsWith("2. g4??"));
        QCOMPARE(user.text("reportPlayers"), "Fool – Black");
        QCOMPARE(user.files().read("two.pgn"), twoMiniatures);
        user.see<QTreeWidget>("faults")->window()->close();
        user.press("Ctrl+Z");
        QVERIFY(!graph->isVisible());
    }

    void stoppingKeepsWhatWasFound()
    {
        const StallingEngine engine("g2g4");
        preferEngineAt(engine.program());
        const User user;
        openFirstMiniature(user);
        user.press("F3");
        const auto* graph = user.see<ui::GraphView>();
        User::click(user.see<QToolButton>("analysisButton"));
        QTRY_VERIFY(user.text("analysisText").startsWith("Stopped"));
        QVERIFY(graph->course().front().evaluation && !graph->course().back().evaluation);
        engine.stallNoMore();
        user.press("F3");
        QTRY_VERIFY_WITH_TIMEOUT(graph->course().back().evaluation, 20'000);
    }

    void theWholeListIsAnalysedIntoItsFile()
    {
        const User user;
        openFirstMiniature(user);
        user.press("Shift+F3");
        QTest::keyClick(user.see<QComboBox>("scope"), Qt::Key_Down);
        user.see<QDoubleSpinBox>("seconds")->setValue(0.02);
        user.press("Return");
        QTRY_VERIFY_WITH_TIMEOUT(user.files().read("two.pgn") != twoMiniatures, 20'000);
        const std::vector<Game> games = readGames(user.files().read("two.pgn"));
        QCOMPARE(analysisStamp(games.at(0).tree).value().positions, 5U);
        QCOMPARE(analysisStamp(games.at(1).tree).value().positions, 3U);
        QVERIFY(allProse(games.at(0)) == std::vector<std::string>{"Mine"});
        QVERIFY(user.see<ui::GraphView>()->course().back().evaluation);
    }

    void theListCanBePrintedAndThePositionCopied()
    {
        const User user;
        openFirstMiniature(user);
        user.command("Copy Position as Text");
        QVERIFY(QApplication::clipboard()->text().startsWith("8  r n b q k b n r\n"));
        user.press("Ctrl+P");
        const auto* preview = user.see<ui::PagePreview>();
        QTRY_COMPARE(preview->pages().size(), 1U);
        QVERIFY(preview->window()->findChild<QWidget*>("newPages")->isHidden());
        QTest::keyClick(user.see<QComboBox>("scope"), Qt::Key_Down);
        User::click(user.see("newPages"));
        QTRY_COMPARE(preview->pages().size(), 2U);
    }

    void anEngineThatFailsIsReported()
    {
        preferEngineAt("/bin/false");
        const User user;
        openFirstMiniature(user);
        user.press("F3");
        QTRY_COMPARE(user.see<QToolButton>("analysisButton")->text(), "Log");
        QVERIFY(user.text("analysisText").contains("false", Qt::CaseInsensitive));
    }
};

KIFOLIO_TEST(AnalysisWindowTest)

} // namespace kifolio::test

#include "window_test.moc"
