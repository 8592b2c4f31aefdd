#include "core/fairy/catalog.h"
#include "core/formats/pgn_writer.h"
#include "core/variants/engine_games.h"
#include "tests/db/fixtures.h"
#include "tests/looks/board_desk.h"
#include "tests/support/random_games.h"
#include "tests/support/test_main.h"
#include "ui/board/entry_guide.h"
#include "ui/collection/job_slot.h"
#include "ui/engine/engine_roster.h"
#include "ui/play/play_control.h"

#include <QLabel>
#include <QSettings>

namespace kifolio::test {
namespace {

/// An engine with a game of its own on five by five squares, in which a piece on a2 does what the test needs.
constexpr const char* inventorScript = R"(while read -r command rest; do case "$command $rest" in
    protover*) echo 'feature myname="Inventor" ping=1 setboard=1 usermove=1 highlight=1 variants="odd" done=1';;
    ping*) echo "pong $rest";;
    variant*) echo 'setup (PNBRQKpnbrqk) 5x5+0_alien 4k/3pp/5/PP3/K1N2 w - - 0 1'; echo 'piece P& fmWfcF';;
    'lift a2') echo 'highlight M1B2/R1y2/C4/5/5'; echo 'choice RN';;
    'lift a3') echo 'highlight 5/5/3Y1/5/5';;
    'hover a4') echo 'highlight 5/R2G1/5/5/5';;
    'lift b2') echo 'highlight 5/5/1Y3/5/5'; echo 'click b3';;
    'lift c1') echo 'highlight 5/5/5/5/3YY';;
    'usermove b2b3') echo 'setup 4k/4p/1P3/P4/K1N2 b - - 0 1';;
    'usermove c1d1') echo 'Illegal move: c1d1';;
    'usermove c1e1') echo '1-0 {The corner is reached}';;
    go*) echo 'move e4e3'; echo 'setup 4k/5/4q/5/K1N2 w - - 0 2';;
    quit*) exit;; esac; done)";

struct InventorsDesk : BoardDesk {
    InventorsDesk() : BoardDesk(newGame(*Engine(spec(), {}).defineGame("odd").value()))
    {
        const PlayTerms terms{{{{"Ada"}, {"Inventor", spec()}}}};
        control->start(gameToPlay(cursor.game(), rootNode, terms).value(), terms);
    }

    static EngineSpec spec() { return {"Inventor", "/bin/sh", {"-c", inventorScript}, {}, Protocol::Cecp}; }

    /// Clicks the square, and waits until the engine has marked some.
    void lift(const QString& name) const
    {
        click(name);
        QTRY_VERIFY(board->guide().hasAnswered());
    }

    [[nodiscard]] QString firstMove() const
    {
        const auto node = cursor.game().tree.firstChild(rootNode);
        return node ? QString::fromStdString(
                          positionAt(cursor.game(), rootNode)->moveText(*cursor.game().tree.step(*node).move))
                    : QString();
    }

    [[nodiscard]] QString men() const
    {
        return QString::fromStdString(cursor.position()->rules().setupText(cursor.position()->setup()))
            .section(' ', 0, 0);
    }

    Scratch scratch;
    QSettings settings{QString::fromStdString(scratch / "settings.ini"), QSettings::IniFormat};
    ui::PlayControl* control = new ui::PlayControl(cursor, *panel, settings, window);
};

} // namespace

class EngineRulesTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup() { ui::JobSlot::waitForAll(); }

    void aClickEndsTheMoveAndBoardsAreKept()
    {
        const InventorsDesk desk;
        desk.click("b2");
        QTRY_COMPARE(desk.men(), "4k/5/4q/5/K1N2");
        const std::string text = pgnText(desk.cursor.game());
        QVERIFY2(text.find("[%fen 4k/4p/1P3/P4/K1N2 b") != std::string::npos, text.c_str());
        const std::string log = ui::EngineRoster::instance().logOf("Inventor")->text();
        QVERIFY(log.find("lift b2") != std::string::npos && log.find("put b3") == std::string::npos);

        const auto library = libraryOf(desk.scratch.write("odd.pgn", text));
        for (const Game& read : {readGames(text).at(0), unpack(foundIn(*library).at(0).game).value()}) {
            QVERIFY(read.info.warnings.empty());
            QCOMPARE(read.info.rules, desk.cursor.game().info.rules);
            QVERIFY(positionAt(read, read.tree.mainLine().back())->setup() == desk.cursor.position()->setup());
        }
    }

    void onlyCapitalsAreLegalAndCyanGoesOn()
    {
        const InventorsDesk desk;
        for (const char* refused : {"c4", "b3"}) {
            desk.lift("a2");
            desk.click(refused);
        }
        desk.lift("a2");
        desk.lift("a3");
        desk.click("d3");
        QTRY_COMPARE(desk.firstMove(), "a2-a3,a3-d3");
    }

    void hoveringShowsTheVictims()
    {
        const InventorsDesk desk;
        desk.lift("a2");
        QTest::mouseMove(desk.board, desk.at("a4"));
        QTRY_COMPARE(desk.board->guide().shownMarks().back().colour, ui::Highlight::Colour::Green);
        QTest::mouseMove(desk.board, desk.at("e1"));
        QCOMPARE(desk.board->guide().shownMarks().size(), 5);
    }

    void magentaOffersTheChoiceAndBlueTakesTheFirst()
    {
        for (const auto& [squares, move] : {std::pair("a5 a4", "a2-a5=N"), {"c5", "a2-c5=R"}}) {
            const InventorsDesk desk;
            desk.lift("a2");
            desk.click(squares);
            QTRY_COMPARE(desk.firstMove(), move);
        }
    }

    void theEngineRefusesMovesAndEndsTheGame()
    {
        const InventorsDesk desk;
        desk.lift("c1");
        desk.click("d1");
        QTRY_COMPARE(desk.find<QLabel>("playStatus")->text(), "Inventor does not allow Nc1-d1.");
        QCOMPARE(desk.firstMove(), "");
        desk.lift("c1");
        desk.click("e1");
        QTRY_COMPARE(desk.find<QLabel>("playStatus")->text(), "The corner is reached");
        QCOMPARE(desk.cursor.game().info.result, GameResult::WhiteWon);
    }

    void notationAndMateFollowThePieces()
    {
        const Rules& rules =
            *spelledRules("leapers", "A:RN;K:K", "(P......AKp......ak) 6x6+0_fairy k5/6/1K4/6/4A1/A5 w - - 0 1")
                 .value();
        const auto position = positionAfter(rules, "k5/6/1K4/6/4A1/4A1 w", "");
        QCOMPARE(position->moveText(position->parseMove("e2c1").value()), "A2c1");
        QCOMPARE(position->moveText(position->parseMove("e2e6").value()), "Ae6#");
        QCOMPARE(findRules(rules.id()), &rules);
    }

    void theTableNamesThePiecesAndTheParentTheRules()
    {
        const Rules& rules =
            *spelledRules("small", "",
                          "(P.BR.S...G.+.++.+Kp.br.s...g.+.++.+k) 5x5+5_shogi rbsgk/4p/5/P4/KGSBR [-] w 0 1")
                 .value();
        QCOMPARE(rules.setupText(positionAfter(rules, "", "Rxe4 Kxe4 Bd1-b3 R@c2")->setup()).substr(0, 28),
                 "rbsg1/4k/1B3/P1r2/KGS2[P] w ");
        QCOMPARE(rules.startPosition().value()->legalMoves().size(), 14 + 1);
    }

    void aKingCastlesWithAnyPieceInTheCorner()
    {
        const Rules& rules = *spelledRules("mates", "C:N", "(P.CKp.ck) 8x4+0_fairy 4k3/8/8/4K2C w K - 0 1").value();
        const auto start = positionAfter(rules, "", "");
        const auto board = boardAfterStrangeCastling(*start, start->parseMove("e1g1").value());
        QCOMPARE(rules.setupText(board.value()).substr(0, 15), "4k3/8/8/5CK1 b ");
        QVERIFY(!boardAfterStrangeCastling(*start, start->parseMove("e1c1").value()));
    }

    void badDescriptionsAreRefused_data()
    {
        QTest::addColumn<QString>("men");
        QTest::addColumn<QString>("setup");
        QTest::newRow("it sends no starting position") << "K:K"
                                                       << "";
        QTest::newRow("the board has 8 ranks, not 2") << ""
                                                      << "(Kk) 8x8+0_fairy k7/K7 w";
        QTest::newRow("52x52 at most") << ""
                                       << "(Kk) 60x1+0_fairy k58K w";
        QTest::newRow("is not a letter, a colon and moves") << "K:K, wall"
                                                            << "k7/8/K7 w";
    }
    void badDescriptionsAreRefused()
    {
        QFETCH(QString, men);
        QFETCH(QString, setup);
        const auto rules = spelledRules("bad", men.toStdString(), setup.toStdString());
        QVERIFY(!rules);
        QVERIFY2(rules.error().message.ends_with(QTest::currentDataTag()), rules.error().message.c_str());
    }

    void aRunTakesInAThousandDefinitions()
    {
        fairy::Catalog catalog({}, [](std::string_view) { return false; });
        const auto define = [&](int number) { return catalog.define(std::to_string(number), "K:K", "k2/3/2K w"); };
        for (int number = 0; number < 1000; ++number)
            QVERIFY(define(number));
        QVERIFY(define(1000).error().message.find("1000") != std::string::npos);
        QVERIFY(define(7));
    }
};

KIFOLIO_TEST(EngineRulesTest)

} // namespace kifolio::test

#include "engine_rules_test.moc"
