#include "tests/engines/fixtures.h"
#include "tests/support/test_main.h"
#include "tests/window/user.h"
#include "ui/engine/engine_chooser.h"
#include "ui/engine/engine_roster.h"
#include "ui/engine/engines_dialog.h"
#include "ui/engine/lines_view.h"
#include "ui/theme/fonts.h"
#include "ui/theme/theme.h"

#include <QHeaderView>
#include <QListWidget>
#include <QMenu>
#include <QPlainTextEdit>
#include <QSpinBox>

using namespace kifolio;
using namespace kifolio::test;
using namespace kifolio::ui;

namespace {

/// It knows the start and 1. e4; lines that do not fit the position are dropped on the way.
EngineSpec openingPuppet(const std::string& name = "Puppet")
{
    EngineSpec spec = scriptedEngine(Protocol::Uci,
                                     "echo info depth 9 seldepth 14 multipv 1 score cp 30 nodes 1234567 nps 2500 "
                                     "time 1500 tbhits 7 pv e2e4 e7e5 g1f3 b8c6;"
                                     "echo info depth 9 multipv 2 score cp -20 pv d2d4 d7d5;"
                                     "echo info depth 8 multipv 1 score mate 2 pv c7c5 g1f3",
                                     "echo 'bestmove (none)'");
    spec.name = name;
    return spec;
}

void keepOnly(const std::vector<EngineSpec>& engines)
{
    EngineRoster& roster = EngineRoster::instance();
    while (!roster.engines().empty())
        roster.remove(roster.engines().front().name);
    for (const EngineSpec& spec : engines)
        roster.add(spec);
}

/// Someone who has opened a game and pressed F2.
class Analyst : public User {
public:
    explicit Analyst(const char* name = "game.pgn", const char* record = "[White \"A\"]\n\n1. c4 *\n")
    {
        drop(files().write(name, record));
        const auto* cursor = window().findChild<GameCursor*>();
        if (!QTest::qWaitFor([cursor] { return cursor->game().tree.size() > 1; }) || !waitUntilIdle())
            throw std::runtime_error("the game did not open");
        press("Home");
        see<BoardView>()->setFocus();
        press("F2");
    }

    [[nodiscard]] GameCursor& cursor() const { return *window().findChild<GameCursor*>(); }
    [[nodiscard]] LinesView* lines() const { return see<LinesView>("engineLines"); }
    [[nodiscard]] QString shown(LineColumn which = LineColumn::Moves) const
    {
        return column(lines(), static_cast<int>(which));
    }
    [[nodiscard]] QPoint at(int row, int move) const { return lines()->moveRects(row).at(move).center(); }
    [[nodiscard]] QPoint on(const char* square) const
    {
        return see<BoardView>()
            ->boardGeometry()
            ->rectOf(*cursor().game().info.rules->parseSquare(square))
            .center()
            .toPoint();
    }
    [[nodiscard]] QColor colourAt(QPoint point) const { return see<BoardView>()->grab().toImage().pixelColor(point); }

    /// The moves that lead to the cursor.
    [[nodiscard]] QString played() const
    {
        EnginePosition position = enginePosition(cursor().game(), cursor().node());
        std::vector<Move> moves;
        for (const Step& step : std::exchange(position.steps, {}))
            moves.push_back(*step.move);
        return labelsOf(position, moves);
    }

    [[nodiscard]] bool boardShows(const char* moves) const
    {
        const auto& walked = see<BoardView>()->shownSetup();
        return walked && walked->setup == replayed(positionOf("chess", moves))->setup();
    }

    void dragAlongLine(int from, int to) const
    {
        QTest::mousePress(lines()->viewport(), Qt::LeftButton, {}, at(0, from));
        QTest::mouseMove(lines()->viewport(), at(0, to));
    }

    void letGo(int move) const { QTest::mouseRelease(lines()->viewport(), Qt::LeftButton, {}, at(0, move)); }

    void dragGhost(const char* from, const char* to) const
    {
        auto* board = see<BoardView>();
        QTest::mouseClick(board, Qt::LeftButton, {}, on(from));
        QMouseEvent second(QEvent::MouseButtonDblClick, on(from), on(from), Qt::LeftButton, Qt::LeftButton, {});
        QApplication::sendEvent(board, &second);
        QTest::mouseMove(board, on(to));
        QTest::mouseRelease(board, Qt::LeftButton, {}, on(to));
    }

    static QMenu* rightClick(QWidget* widget, QPoint point)
    {
        QContextMenuEvent event(QContextMenuEvent::Mouse, point, widget->mapToGlobal(point));
        QApplication::sendEvent(widget, &event);
        return qobject_cast<QMenu*>(QApplication::activePopupWidget());
    }

    static void choose(QMenu* menu, int index)
    {
        QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(menu->actions().at(index)).center());
    }
};

constexpr const char* bothLines = "1.e4 e5 2.Nf3 Nc6 1.d4 d5";

} // namespace

class EngineWindowTest : public QObject {
    Q_OBJECT

private slots:
    void init() { keepOnly({openingPuppet()}); }

    void oneKeyShowsLinesAndAnotherPlays()
    {
        const Analyst user;
        QTRY_COMPARE(user.shown(), bothLines);
        QCOMPARE(user.shown(LineColumn::Score), "+0.30 −0.20");
        QCOMPARE(user.see("evaluationBar")->accessibleDescription(), "+0.30");
        const QColor withArrow = user.colourAt(user.on("e3"));
        QVERIFY(withArrow != user.colourAt(user.on("g3")));
        user.press("Space");
        QCOMPARE(user.played(), "e4");
        QTRY_COMPARE(user.shown(), "1…c5 2.Nf3");
        QCOMPARE(user.see("evaluationBar")->accessibleDescription(), "#-2");
        setShowsFigurines(true);
        QTRY_COMPARE(user.shown(), "1…c5 2.♞f3");
        setShowsFigurines(false);

        user.press("F2");
        QVERIFY(user.window().findChild<QWidget*>("evaluationBar")->isHidden());
        QTRY_VERIFY(EngineRoster::instance().logOf("Puppet")->text().ends_with("ended with status 0\n"));
        user.press("Space");
        QCOMPARE(user.played(), "e4");
    }

    void walkingPlaysNothingButAClickOnTheFirstMoveDoes()
    {
        const Analyst user;
        QTRY_COMPARE(user.shown(), bothLines);
        user.dragAlongLine(0, 2);
        QVERIFY(user.boardShows("e4 e5 Nf3"));
        user.letGo(2);
        QVERIFY(!user.see<BoardView>()->shownSetup());
        user.dragAlongLine(1, 0);
        user.letGo(0);

        auto* board = user.see<BoardView>();
        QTest::mousePress(board, Qt::RightButton, Qt::AltModifier, user.on("a1"));
        QVERIFY(user.boardShows("e4"));
        QTest::mouseMove(board, user.on("h8"));
        QVERIFY(user.boardShows("e4 e5 Nf3 Nc6"));
        QTest::mouseRelease(board, Qt::RightButton, Qt::AltModifier, user.on("h8"));
        QVERIFY(!board->shownSetup());
        QVERIFY(!user.cursor().document()->isModified());

        QTest::mouseClick(user.lines()->viewport(), Qt::LeftButton, {}, user.at(1, 0));
        QCOMPARE(user.played(), "d4");
    }

    void aGameWithoutHelpSilencesIt()
    {
        const Analyst user;
        QTRY_COMPARE(user.shown(), bothLines);
        user.cursor().document()->setUnaided("A rated game");
        user.press("F2");
        user.press("Space");
        QCOMPARE(user.played(), "");
        QVERIFY(user.window().findChild<QWidget*>("evaluationBar")->isHidden());
        QCOMPARE(user.colourAt(user.on("e3")), user.colourAt(user.on("g3")));
        user.cursor().document()->setUnaided({});
        user.press("F2");
        QTRY_COMPARE(user.shown(), bothLines);
    }

    void autoExtendPlaysAsFarAsWasWalked()
    {
        const Analyst user;
        user.command("auto-extend");
        QTRY_COMPARE(user.shown(), bothLines);
        user.dragAlongLine(0, 2);
        user.letGo(2);
        QCOMPARE(user.played(), "e4 e5 Nf3");
        user.press("Ctrl+Z");
        QVERIFY(!user.cursor().document()->isModified());
    }

    void aLineIsAddedAsAVariation()
    {
        const Analyst user;
        QTRY_COMPARE(user.shown(), bothLines);
        user.press("Shift+F2");
        Analyst::choose(Analyst::rightClick(user.lines()->viewport(), user.at(1, 1)), 0);
        const GameTree& tree = user.cursor().game().tree;
        const std::vector<NodeId> first = tree.children(rootNode);
        QCOMPARE(first.size(), 3U);
        QCOMPARE(tree.lineFrom(first[1]).size(), 4U);
        QCOMPARE(tree.lineFrom(first[2]).size(), 2U);
        QCOMPARE(user.played(), "");
    }

    void aGhostExcludesAndIncludesAMove()
    {
        const Analyst user;
        QTRY_COMPARE(user.shown(), bothLines);
        user.dragGhost("e2", "e4");
        QTRY_COMPARE(user.shown(), "1.d4 d5");
        QCOMPARE(user.played(), "");
        QVERIFY(user.see<QLabel>("excludedMoves")->text().contains(">e4"));
        const QString log = QString::fromStdString(EngineRoster::instance().logOf("Puppet")->text());
        const QString go = log.section("searchmoves", -1).section('\n', 0, 0);
        QVERIFY(go.contains("e2e3") && !go.contains("e2e4"));
        user.dragGhost("e2", "e4");
        QTRY_COMPARE(user.shown(), bothLines);

        user.command("exclude the engine");
        QTRY_COMPARE(user.shown(), "1.d4 d5");
        user.press("Right");
        QVERIFY(user.window().findChild<QLabel*>("excludedMoves")->isHidden());
    }

    void columnsAndEnginesAreRemembered()
    {
        EngineRoster::instance().add(openingPuppet("Second"));
        Analyst user;
        QTRY_COMPARE(user.shown(), bothLines);
        QStringList figures;
        for (int column = 0; column < 7; ++column)
            figures += user.lines()->topLevelItem(0)->text(column);
        QCOMPARE(figures.join(' '), "9 14 +0.30 1.5 1.2M 2.5k/s 7");
        QMenu* menu = Analyst::rightClick(user.lines()->header()->viewport(), {9, 9});
        QCOMPARE(menu->actions().size(), 6);
        Analyst::choose(menu, 5);
        user.command("use another engine");
        user.command("fewer lines");
        user.command("fewer lines");

        user.restart();
        user.press("F2");
        const auto views = user.window().findChildren<LinesView*>("engineLines");
        QCOMPARE(views.size(), 2);
        for (const LinesView* view : views) {
            QTRY_COMPARE(User::column(view, 7), "1.e4 e5 2.Nf3 Nc6");
            QVERIFY(!view->isColumnHidden(6) && view->isColumnHidden(5));
        }
        User::click(user.see("removeEngine"));
        QTRY_COMPARE(user.window().findChildren<LinesView*>("engineLines").size(), 1);
    }

    void theMovesStayInViewBesideEveryColumn()
    {
        const Analyst user;
        QTRY_COMPARE(user.shown(), bothLines);
        LinesView* lines = user.lines();
        lines->setFixedWidth(260);
        for (int column = 0; column < 7; ++column)
            lines->showFigure(static_cast<LineColumn>(column), true);
        QCOMPARE(lines->moveRects(0).size(), 4);
        for (const QRect& move : lines->moveRects(0))
            QVERIFY(lines->viewport()->rect().contains(move));
        QTest::mouseClick(lines->viewport(), Qt::LeftButton, {}, user.at(0, 0));
        QCOMPARE(user.played(), "e4");
    }

    void aCrashIsToldInPlaceWithItsLog()
    {
        keepOnly({scriptedEngine(Protocol::Uci, "echo '<b>oops' >&2; exit 9")});
        const Analyst user;
        QTRY_VERIFY(user.text("engineMessage").contains("Puppet ended with status 9: &lt;b&gt;oops"));
        user.command("engine log");
        QVERIFY(user.see("engineLog")->findChild<QPlainTextEdit*>()->toPlainText().contains("> go infinite"));
    }

    void goCandidatesStandOnTheBoard()
    {
        EngineSpec spec = scriptedEngine(Protocol::Gtp, ":");
        spec.name = "Stones";
        spec.arguments = {"-c", "while read -r command rest; do [ $open ] && echo; open=; case $command in "
                                "quit) exit;; kata-analyze) open=1; echo =; "
                                "echo info move E5 visits 9 winrate 0.6 scoreLead 2 pv E5 C3 "
                                "info move C7 visits 2 winrate 0.4 scoreLead -1 pv C7;; "
                                "*) printf '= kata-analyze\\n\\n';; esac; done"};
        EngineRoster::instance().add(spec);
        const Analyst user("game.sgf", "(;GM[1]SZ[9];B[aa])");
        QTRY_COMPARE(user.shown(LineColumn::Score), "B+2.0 60% W+1.0 60%");
        QCOMPARE(user.see<EngineChooser>()->currentText(), "Stones");
        const QPoint rim(qRound(0.38 * user.see<BoardView>()->boardGeometry()->squareSize()), 0);
        QCOMPARE(user.colourAt(user.on("E5") + rim), theme().accent);
        QCOMPARE(user.colourAt(user.on("C7") + rim).rgb(), QColor::fromHsl(theme().goodMove.hslHue(), 100, 190).rgb());
        QTest::mouseClick(user.see<BoardView>(), Qt::LeftButton, Qt::AltModifier, user.on("E5"));
        QTRY_COMPARE(user.shown(), "C7");
        QCOMPARE(user.played(), "");
    }

    void theManagerAddsEditsAndRemoves()
    {
        const Scratch scratch;
        const std::vector<std::string> arguments = openingPuppet().arguments;
        const auto program = scratch.write("new one", "#!/bin/sh\n" + arguments[1]);
        permissions(program, std::filesystem::perms::owner_all);
        EngineRoster roster(scratch / "engines.json");
        const auto stored = [&] { return readEngineList(scratch / "engines.json").value(); };
        EnginesDialog dialog(roster);
        dialog.show();
        QVERIFY(QTest::qWaitForWindowActive(&dialog));
        const auto enter = [&](const char* name, const QString& text) {
            auto* field = dialog.findChild<QWidget*>(name);
            field->setFocus();
            QTest::keySequence(field, QKeySequence::SelectAll);
            QTest::keyClicks(field, text);
            QTest::keyClick(field, Qt::Key_Return);
        };

        dialog.addFile(fromPath(program));
        QTRY_VERIFY(dialog.findChild<QSpinBox*>("option Daring"));
        QCOMPARE(dialog.findChild<QListWidget*>()->currentItem()->text(), "Puppet");
        enter("option Daring", "8");
        enter("engineName", "Mine");
        enter("syzygyFolder", "/no/tables");
        QCOMPARE(dialog.findChild<QLabel*>("enginesNote")->text(), "There are no Syzygy tables in /no/tables");
        User::click(dialog.findChild<QWidget*>("enginePrefer"));
        const EngineSpec expected{"Mine", program, {}, {}, Protocol::Uci, {{"Daring", "8"}}, {"chess"}};
        QTRY_VERIFY(!stored().engines.empty() && stored().engines.front() == expected);
        QCOMPARE(roster.settingsFor(expected).syzygyPath, "/no/tables");

        enter("engineCommand", "/no/such");
        QTRY_COMPARE(dialog.findChild<QLabel*>("engineStatus")->text(),
                     "Mine could not be started: there is no program /no/such");
        User::click(dialog.findChild<QWidget*>("engineRemove"));
        QTRY_VERIFY(!stored().named("Mine"));
    }

    void aListThatCannotBeReadIsLeftAlone()
    {
        const Scratch scratch;
        {
            EngineRoster roster(scratch.write("engines.json", "{\"version\": 9}"));
            roster.add(openingPuppet());
            QVERIFY(roster.problem().contains("later version"));
            QVERIFY(roster.named("Puppet"));
        }
        QCOMPARE(scratch.read("engines.json"), "{\"version\": 9}");
    }

    void cleanup() { JobSlot::waitForAll(); }
};

KIFOLIO_TEST(EngineWindowTest)
#include "engine_window_test.moc"
