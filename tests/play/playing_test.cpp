#include "core/engines/discovery.h"
#include "core/variants/registry.h"
#include "tests/engines/fixtures.h"
#include "tests/looks/board_desk.h"
#include "tests/support/scratch.h"
#include "tests/support/test_main.h"
#include "ui/board/entry_guide.h"
#include "ui/board/piece_set.h"
#include "ui/collection/job_slot.h"
#include "ui/engine/engine_roster.h"
#include "ui/engine/live_analysis.h"
#include "ui/play/analysis_guide.h"
#include "ui/play/play_control.h"
#include "ui/setup/position_editor.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QLabel>
#include <QSettings>
#include <QSignalSpy>

using namespace kifolio;
using namespace kifolio::test;
using namespace kifolio::ui;

namespace {

struct PlayDesk : BoardDesk {
    explicit PlayDesk(Game game = gameOf("")) : BoardDesk(std::move(game))
    {
        QObject::connect(control, &PlayControl::newGameRequested, &cursor,
                         [this](const Game& made) { cursor.setGame(made); });
    }

    void start(const std::optional<EngineSpec>& white, const std::optional<EngineSpec>& black,
               std::string_view clocks = "-") const
    {
        const PlayTerms terms{{{{white ? white->name : "Ada", white, 0}, {black ? black->name : "Bo", black, 0}}},
                              parseTimeControl(clocks).value()};
        control->start(gameToPlay(cursor.game(), cursor.node(), terms).value(), terms);
    }

    [[nodiscard]] QString status() const { return find<QLabel>("playStatus")->text(); }
    [[nodiscard]] QString clock(const char* line) const { return find(line)->findChild<QLabel*>("clock")->text(); }
    [[nodiscard]] std::string_view result() const { return cursor.game().info.header(Header::Result); }

    Scratch scratch;
    QSettings settings{QString::fromStdString(scratch / "settings.ini"), QSettings::IniFormat};
    PlayControl* control = new PlayControl(cursor, *panel, settings, window);
};

/// Black answers any first move with e5, and gives this score.
EngineSpec answeringE5(int centipawns = 0)
{
    return scriptedEngine(Protocol::Uci,
                          fmt::format("echo info depth 1 score cp {} pv e7e5; echo bestmove e7e5", centipawns));
}

} // namespace

class PlayingTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup() { JobSlot::waitForAll(); }

    void sidesHaveTheirGamesOwnNames_data()
    {
        QTest::addColumn<QString>("variant");
        QTest::addColumn<QString>("first");
        QTest::addColumn<QString>("second");
        QTest::newRow("chess") << "chess"
                               << "White"
                               << "Black";
        QTest::newRow("xiangqi") << "xiangqi"
                                 << "Red"
                                 << "Black";
        QTest::newRow("chu") << "chu"
                             << "Sente"
                             << "Gote";
    }

    void sidesHaveTheirGamesOwnNames()
    {
        QFETCH(QString, variant);
        QFETCH(QString, first);
        QFETCH(QString, second);
        const PlayDesk desk(newGame(*findRules(variant.toStdString())));
        QCOMPARE(desk.find("below")->findChild<QLabel*>("name")->text(), first);
        QCOMPARE(desk.find("above")->findChild<QLabel*>("name")->text(), second);
        desk.start(std::nullopt, std::nullopt);
        desk.press("play.resign.button");
        QCOMPARE(desk.status(), first + " resigns");
    }

    void anAnalysingEngineMarksItsOwnGame()
    {
        constexpr const char* script = R"(while read -r command rest; do case "$command $rest" in
    protover*) echo 'feature ping=1 setboard=1 analyze=1 highlight=1 variants="odd" done=1';;
    ping*) echo "pong $rest";;
    variant*) echo 'setup (PNBRQKpnbrqk) 5x5+0_alien 4k/3pp/5/PP3/K1N2 w - - 0 1';;
    'lift a2') echo 'highlight 5/2Y2/5/5/5';;
    quit*) exit;; esac; done)";
        const EngineSpec spec{"Inventor", "/bin/sh", {"-c", script}, {}, Protocol::Cecp};
        const Rules* rules = Engine(spec, {}).defineGame("odd").value();
        EngineRoster& roster = EngineRoster::instance();
        const std::string name = roster.add(spec);
        const auto forget = qScopeGuard([&] { roster.remove(name); });
        roster.setDefiner(*rules, name);

        PlayDesk desk(newGame(*rules));
        QCOMPARE(desk.find("below")->findChild<QLabel*>("note")->text(), "");
        QVERIFY(!desk.find<QAction>("board.legalityOff")->isChecked());
        LiveAnalysis analysis(desk.cursor, desk.settings);
        const AnalysisGuide guide(analysis, *desk.board, *desk.control, nullptr);
        analysis.setOn(true);
        desk.click("a2");
        QTRY_COMPARE(desk.board->guide().legalColourAt(desk.square("c4")), Highlight::Colour::Yellow);
        desk.click("c4");
        QVERIFY(desk.cursor.position()->setup().at(desk.square("c4")));
        analysis.setOn(false);
        QVERIFY(!desk.board->guide().isWatched());
    }

    void theDialogLeadsToItsClocksAndToOtherGames()
    {
        const PlayDesk desk;
        const QSignalSpy others(desk.control, &PlayControl::otherGamesRequested);
        desk.trigger("play.new");
        QWidget* dialog = desk.find("playDialog");
        dialog->activateWindow();
        QTRY_COMPARE(QApplication::activeWindow(), dialog);
        QTest::keyClick(dialog, Qt::Key_C, Qt::AltModifier);
        QVERIFY(desk.find<QComboBox>("Kind of clock")->hasFocus());
        desk.press("otherGames");
        QCOMPARE(others.size(), 1);
    }

    void aGameWithoutMovesGivesWayToTheNext()
    {
        const PlayDesk desk;
        desk.start(std::nullopt, std::nullopt);
        const auto first = desk.cursor.document();
        desk.start(std::nullopt, std::nullopt, "60");
        QVERIFY(desk.cursor.document() == first);
        QCOMPARE(desk.clock("below"), "1:00");
        desk.drag("e2", "e4");
        desk.start(std::nullopt, std::nullopt);
        QVERIFY(desk.cursor.document() != first);
    }

    void aBoardThatIsOutOfSightIsNotPlayedOn()
    {
        const PlayDesk desk;
        const auto unseen = desk.cursor.document();
        desk.panel->hide();
        desk.start(std::nullopt, std::nullopt);
        QVERIFY(desk.cursor.document() != unseen);
    }

    void aChecksSignIsNotTheNextMove()
    {
        const PlayDesk desk;
        QTest::keyClicks(desk.panel, "e4f5Qh5+");
        QCOMPARE(movesTo(desk.cursor), "e4 f5 Qh5+");
        QCOMPARE(desk.find("below")->findChild<QLabel*>("note")->text(), "");
    }

    void aSecondClickTurnsAShogiPieceOver()
    {
        PlayDesk desk(newGame(*findRules("shogi")));
        new PositionEditor(desk.cursor, *desk.panel);
        desk.trigger("setup.edit");
        for (const char* letter : {"+B", "B"}) {
            desk.click("b2 b2");
            const Piece piece = desk.board->shownSetup()->setup.at(desk.square("b2")).value();
            QCOMPARE(desk.cursor.position()->rules().kindOf(piece.type).letter, letter);
        }
    }

    void onlyAWholeSetReplacesTraditionalPieces()
    {
        const Rules& rules = *findRules("xiangqi");
        QVERIFY(!isInWholeSet(":/pieces/staunton", rules, {}));
        const Scratch folder;
        for (const PieceKind& kind : rules.pieces()) {
            for (const char* colour : {"white", "black"})
                folder.write(fmt::format("{}-{}.svg", colour, kind.name), "<svg/>");
        }
        QVERIFY(isInWholeSet(QString::fromStdString(folder / "."), rules, {}));
    }

    void castlingRightsFollowTheGameThatIsSetUp()
    {
        PlayDesk desk;
        new PositionEditor(desk.cursor, *desk.panel);
        desk.trigger("setup.edit");
        QCOMPARE(desk.find("setupBar")->findChildren<QCheckBox*>().size(), 4);
        desk.cursor.setGame(newGame(*findRules("horde")));
        desk.trigger("setup.edit");
        const auto rights = desk.find("setupBar")->findChildren<QCheckBox*>();
        QCOMPARE(rights.size(), 2);
        QCOMPARE(rights.front()->accessibleName(), "Black may castle O-O");
    }

    void anEngineAnswersAndTakingBackRemovesBothMoves()
    {
        const PlayDesk desk;
        desk.start(std::nullopt, answeringE5(), "300+2");
        QCOMPARE(desk.clock("below"), "5:00");
        desk.drag("e2", "e4");
        QTRY_COMPARE(movesTo(desk.cursor), "e4 e5");
        QCOMPARE(desk.status(), "Your move");
        desk.press("play.takeBack.button");
        QVERIFY(!desk.cursor.game().tree.firstChild(rootNode));
        QCOMPARE(desk.clock("above"), "5:00");
        QTest::keyClicks(desk.board, "d4");
        QTRY_COMPARE(movesTo(desk.cursor), "d4 e5");
        QAction comment;
        comment.setShortcut(Qt::Key_Return);
        desk.panel->addAction(&comment);
        const QSignalSpy commented(&comment, &QAction::triggered);
        for (const int count : {0, 1}) {
            QTest::keyClick(desk.board, Qt::Key_Return);
            QCOMPARE(commented.size(), count);
        }
        desk.press("play.resign.button");
        QCOMPARE(desk.result(), "0-1");
    }

    void nobodyMovesForAThinkingEngineButItCanBeHurried()
    {
        const PlayDesk desk(gameOf("e4"));
        desk.start(scriptedEngine(Protocol::Uci, ":", "echo bestmove d2d4"), std::nullopt, "3000");
        QVERIFY(desk.board->isFlipped());
        desk.drag("e2", "e4");
        QTest::keyClicks(desk.board, "c4");
        QCOMPARE(movesTo(desk.cursor), "");
        desk.trigger("play.moveNow");
        QTRY_COMPARE(movesTo(desk.cursor), "d4");
    }

    void aDrawIsAcceptedOnlyByAnEngineThatIsWorse()
    {
        for (const int score : {200, -200}) {
            const PlayDesk desk;
            desk.start(std::nullopt, answeringE5(score));
            desk.drag("e2", "e4");
            QTRY_COMPARE(desk.status(), "Your move");
            desk.press("play.draw.button");
            QCOMPARE(desk.status(), score > 0 ? "Puppet declines the draw." : "Draw agreed");
        }
    }

    void anEnginesFailurePausesTheGame()
    {
        const PlayDesk desk;
        desk.start(std::nullopt, scriptedEngine(Protocol::Uci, "exit 3"));
        desk.drag("e2", "e4");
        QTRY_VERIFY(desk.find("play.resume.button")->isVisible());
        QVERIFY2(desk.status().contains("Puppet"), qPrintable(desk.status()));
        QCOMPARE(desk.result(), "*");
    }

    void theGameGoesOnWhenThePointerLeavesTheBoard()
    {
        const PlayDesk desk;
        desk.start(std::nullopt, std::nullopt);
        QEvent left(QEvent::Leave);
        QApplication::sendEvent(desk.board, &left);
        QCOMPARE(desk.status(), "Ada to move");
    }

    void theFlagFalls()
    {
        const PlayDesk desk;
        desk.start(std::nullopt, std::nullopt, "0.1");
        desk.drag("e2", "e4");
        QTRY_COMPARE(desk.status(), "Black loses on time");
        QCOMPARE(desk.clock("above"), "0:00.0");
    }

    void undoingAMoveOrShowingAnotherGamePauses()
    {
        PlayDesk desk;
        desk.start(std::nullopt, answeringE5(), "300");
        desk.drag("e2", "e4");
        QTRY_COMPARE(movesTo(desk.cursor), "e4 e5");
        const auto document = desk.cursor.document();
        document->undo();
        QCOMPARE(desk.status(), "Paused");
        desk.press("play.resume.button");
        QTRY_COMPARE(movesTo(desk.cursor), "e4 e5");
        desk.cursor.setGame(gameOf(""));
        desk.drag("d2", "d4");
        QVERIFY(movesTo(desk.cursor) == "d4" && !desk.find("playBar")->isVisible());
        desk.cursor.setDocument(document);
        QCOMPARE(desk.status(), "Paused");
    }

    void aLoadedGameShowsItsClocksAndGoesOn()
    {
        const PlayDesk desk(readGames("[White \"Ada\"]\n[Black \"Bo\"]\n[TimeControl \"4000+1\"]\n"
                                      "1. e4 {xboard exit (Clocks: 615, 3000)} *")
                                .at(0));
        QCOMPARE(desk.clock("below"), "10:15");
        desk.press("play.resume.button");
        QTest::keyClick(desk.find("playDialog"), Qt::Key_Return);
        QCOMPARE(desk.status(), "Bo to move");
        QCOMPARE(desk.clock("below"), "10:15");
        desk.drag("e7", "e5");
        QCOMPARE(movesTo(desk.cursor), "e4 e5");
        QVERIFY(desk.cursor.game().tree.annotations(NodeId{1}).comments.empty());
    }

    void theDialogRefusesAnImpossiblePosition()
    {
        const PlayDesk desk(gameOf("", "8/8/8/8/8/8/8/R3K3 w - - 0 1"));
        desk.trigger("play.new");
        QTest::keyClick(desk.find("playDialog"), Qt::Key_Return);
        QCOMPARE(desk.find<QLabel>("playMessage")->text(),
                 "Cannot play: this position is impossible: Black has no king.");
    }

    void twoPassesLeadToACount()
    {
        const PlayDesk desk(goGame("SZ[5]KM[0.5]AB[ca][cb][cc][cd][ce][ea]AW[da][db][dc][dd][de]PL[B]"));
        desk.start(std::nullopt, std::nullopt);
        desk.press("play.pass.button");
        desk.press("play.pass.button");
        QTRY_VERIFY(desk.board->score());
        desk.press("play.playOn.button");
        QCOMPARE(desk.status(), "Bo to move");
        desk.click("A1");
        desk.press("play.pass.button");
        desk.trigger("board.pass");
        QTRY_VERIFY(desk.board->score());
        const NodeId last = desk.cursor.node();
        desk.trigger("board.pass");
        QVERIFY(!desk.cursor.game().tree.firstChild(last));
        desk.click("E5");
        desk.press("play.accept.button");
        QCOMPARE(desk.result(), "B+2.5");
        const Markup marks = markupAt(desk.cursor.game(), last);
        QCOMPARE(marks.blackTerritory.size(), 9U);
        QCOMPARE(marks.whiteTerritory.size(), 5U);
    }

    void realEnginesPlay_data()
    {
        QTest::addColumn<QString>("program");
        QTest::addColumn<QString>("rules");
        QTest::addColumn<QString>("move");
        QTest::newRow("UCI") << "stockfish"
                             << "chess"
                             << "e4";
        QTest::newRow("CECP") << "fairymax"
                              << "chess"
                              << "e4";
        QTest::newRow("GTP") << "gnugo"
                             << "go:9"
                             << "E5";
    }

    void realEnginesPlay()
    {
        QFETCH(QString, program);
        QFETCH(QString, rules);
        QFETCH(QString, move);
        const auto file = findProgram(program.toStdString());
        if (!file)
            QSKIP("This engine is not installed.");
        const PlayDesk desk(newGame(*findRules(rules.toStdString())));
        const std::optional engine = engineAt(*file);
        rules == "chess" ? desk.start({}, engine, "20") : desk.start(engine, {}, "0+3x10");
        QTest::keyClicks(desk.board, move);
        QTRY_COMPARE_WITH_TIMEOUT(desk.cursor.game().tree.mainLine().size(), 3U, 20000);
        QCOMPARE(desk.status(), "Your move");
    }
};

KIFOLIO_TEST(PlayingTest)
#include "playing_test.moc"
