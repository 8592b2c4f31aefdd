#include "core/chess/chess_rules.h"
#include "core/edit/commands.h"
#include "core/engines/discovery.h"
#include "core/match/match.h"
#include "core/tablebase/tablebase.h"
#include "tests/ai/fixtures.h"
#include "tests/ai/small_tables.h"

#include <QProcess>

using namespace kifolio;
using namespace kifolio::test;

class MatchTest : public QObject {
    Q_OBJECT
private slots:
    void init()
    {
        scratch_.emplace();
        played_.clear();
    }

    void cleanupTestCase() { QVERIFY(tablebase::open("")); }

    void eloFollowsTheScore()
    {
        // 70% is 147.2 Elo; the games' deviation of 0.40 makes 7.8% at 95%, and there 1% is 8.3 Elo.
        QCOMPARE(textOf(eloText(Standings{60, 20, 20}.elo().value())), "+147 ± 65");
        QCOMPARE(textOf(eloText(Standings{20, 20, 60}.elo().value())), "-147 ± 65");
        QVERIFY((Standings{0, 4, 0}.elo()->error > 50));
        QVERIFY(!(Standings{5, 0, 0}.elo()));
        QCOMPARE(qRound(1000 * Standings{6, 9, 3}.superiority()), 841);
    }

    void coloursAlternateOverEachOpening()
    {
        const auto file = scratch_->write(
            "o.pgn", "1. e4 e5 2. Nf3 *\n\n1. d4 d5 2. c4 *\n\n1. e4 e5 2. f4 *\n\n1. f3 e5 2. Ke3 *\n");
        MatchPlan plan = planOf(builtin(), engineAt(built("lib/kifolio/plugins/example.so").toStdString()));
        plan.openings = openingsFromFile(file, {&chess::standardRules(), 9, 2}).value();
        QCOMPARE(plan.openings.size(), 2U);
        plan.games = 4;
        QVERIFY(play(plan).value() == (Standings{4, 0, 0}));
        for (std::size_t i = 0; i < 4; ++i) {
            const Game& game = played_[i].game;
            QCOMPARE(textOf(game.info.header(i % 2 == 0 ? Header::White : Header::Black)), "Kifolio");
            QVERIFY(game.tree.step(NodeId{1}) == plan.openings[i / 2].steps[1]);
            QVERIFY(commandValue(game.tree.annotations(NodeId{3}), "eval"));
            QCOMPARE(positionAt(game, game.tree.mainLine().back())->outcome()->result, game.info.result);
        }
    }

    void theLowestSkillLosesToTheHighest()
    {
        MatchPlan plan = planOf(builtin(), builtin());
        plan.entrants[1].spec.options["Skill Level"] = "0";
        plan.terms.depth = 5;
        QVERIFY(play(plan).value() == (Standings{2, 0, 0}));
        QCOMPARE(textOf(played_[0].game.info.header(Header::Black)), "Kifolio (2)");
    }

    void aFaultCostsOneGame()
    {
        for (const char* fault : {"crash", "cheat"})
            QVERIFY(play(planOf(builtin(), faulty(fault))).value() == (Standings{2, 0, 0}));
        for (const MatchGame& game : played_) {
            QCOMPARE(textOf(game.game.info.tag("Termination")), "rules infraction");
            QCOMPARE(game.culprit, 1U);
        }
        // After its crash it was started again, and moved once more.
        QCOMPARE(played_[1].game.tree.size(), 3U);
    }

    void theFlagFalls()
    {
        MatchPlan plan = planOf(faulty("slow"), builtin());
        plan.terms.control = parseTimeControl("0.2").value();
        plan.games = 1;
        QVERIFY(play(plan).value() == (Standings{0, 0, 1}));
        QCOMPARE(textOf(played_[0].game.info.tag("Termination")), "time forfeit");
        plan.openings[0].start = "7k/8/8/8/8/8/8/KR6 w - - 0 1";
        QVERIFY(play(plan).value() == (Standings{0, 1, 0}));
    }

    void tablesEndWonGames()
    {
        MatchPlan plan = planOf(builtin(), builtin());
        plan.syzygyPath = writeQueenTable(*scratch_);
        plan.openings[0].start = "8/8/4k3/8/8/8/7r/K6Q w - - 0 1";
        QVERIFY(play(plan).value() == (Standings{1, 0, 1}));
        QCOMPARE(textOf(played_[0].ending.reason), "White wins by the tablebases");
        QCOMPARE(played_[0].game.tree.size(), 2U);
        plan.terms.adjudication.usesTables = false;
        plan.terms.depth = 6;
        QVERIFY(play(plan));
        QCOMPARE(textOf(played_.back().ending.reason), "White mates");
    }

    void drawnGamesEndOrGoOnAtLessDepth()
    {
        MatchPlan plan = planOf(builtin(), builtin());
        plan.syzygyPath = writeQueenTable(*scratch_);
        plan.openings[0].start = "8/8/4k3/4Q3/8/8/8/K7 b - - 0 1";
        plan.games = 1;
        QVERIFY(play(plan).value() == (Standings{0, 1, 0}));
        QCOMPARE(textOf(played_[0].ending.reason), "Draw by the tablebases");
        plan.terms.adjudication.drawDepth = 2;
        QVERIFY(play(plan).value() == (Standings{0, 1, 0}));
        QCOMPARE(textOf(commandValue(played_[1].game.tree.annotations(NodeId{1}), "eval").value()), "0.00,2");
    }

    void aStoppedGameIsKeptButNotCounted()
    {
        std::stop_source stop;
        MatchWatch watch = keeping();
        watch.onThinking = [&](int round, const GameInPlay& live) {
            if (round == 2 && live.game.tree.size() > 3)
                stop.request_stop();
        };
        MatchPlan plan = planOf(builtin(), builtin());
        plan.terms.mostMoves = 5;
        QVERIFY(playMatch(plan, watch, {stop.get_token()}).value() == (Standings{0, 1, 0}));
        QCOMPARE(played_[0].game.tree.size(), 11U);
        QCOMPARE(textOf(played_.at(1).game.info.header(Header::Result)), "*");
    }

    void openingsComeFromBooksAndPositions()
    {
        const OpeningChoice choice{&chess::standardRules(), 5, 8, 7};
        const std::uint64_t key = book::polyglotKey(chess::initialBoard());
        const auto book = scratch_->write(
            "b.bin", bookBytes({{key, 28 + 64 * 12, 1}, {key, 27 + 64 * 11, 1}, {key, 36 + 64 * 12, 9}}));
        QCOMPARE(openingsFromFile(book, choice).value().size(), 2U);
        const std::string lines =
            "4k3/8/8/8/8/8/4P3/4K3 w - - bm Kd2;\r\n\n4k3/8/8/8/8/8/4P3/4K3 b - - 3 9\n7k/8/8/8/8/8/8/K7 w - -\n";
        QCOMPARE(openingsFromFile(scratch_->write("p.epd", lines), choice).value().size(), 2U);
        VERIFY_HAS(complaint(openingsFromFile(scratch_->write("p.epd", lines + "4k3/9x w"), choice)), "p.epd:5: ");
        VERIFY_HAS(complaint(openingsFromFile(scratch_->write("g.sgf", "(;B[dd])"), choice)),
                   "g.sgf: there is no opening for chess");

        const OpeningChoice shuffled{&chess::chess960Rules(), 20, 0, 7};
        QCOMPARE(usualOpenings(shuffled).size(), 20U);
        QVERIFY(usualOpenings(shuffled) == usualOpenings(shuffled));
    }

    void theCommandPlaysAndSaves()
    {
        const QString command = "match builtin builtin --variant chess960 --depth 2 --max-moves 4 -o m.pgn --json";
        VERIFY_HAS(run(command, 0), R"({"wins":0,"draws":2,"losses":0,)");
        VERIFY_HAS(run(command, 1), "m.pgn exists");
        run(command + " --append --games 1", 0);
        const std::vector<Game> games = readGames(scratch_->read("m.pgn"));
        QCOMPARE(games.size(), 3U);
        QCOMPARE(textOf(games[2].info.tag("Variant")), "Chess960");
        QVERIFY(games[0].info.start == games[1].info.start && games[0].info.warnings.empty());

        VERIFY_HAS(run("match builtin builtin --tc quick", 2), "not a time control");
        VERIFY_HAS(run("match builtin builtin -o m.sgf", 1), "ends in .pgn");
        VERIFY_HAS(run("match builtin builtin --variant go", 1), "does not play go");
        VERIFY_HAS(run("match builtin builtin --option1 Hsah=1", 1), "no option");
        VERIFY_HAS(run("match builtin ./absent", 1), "absent");
    }

    void goIsCounted()
    {
        if (!findProgram("gnugo"))
            QSKIP("GNU Go is not installed");
        run("match gnugo gnugo --variant go:5 --komi 0.5 --depth 1 --games 1 -o go.sgf", 0);
        const Game game = readGames(scratch_->read("go.sgf")).at(0);
        QCOMPARE(game.info.rules->board().size.files, 5);
        QCOMPARE(textOf(game.info.header(Header::Komi)), "0.5");
        QCOMPARE(game.info.result, GameResult::BlackWon);
    }

private:
    static EngineSpec builtin() { return builtInEngine().value(); }
    static EngineSpec faulty(const QString& fault)
    {
        return engineAt(built("tests/plugins/" + fault + ".so").toStdString());
    }

    static MatchPlan planOf(const EngineSpec& first, const EngineSpec& second)
    {
        return {.entrants = {{{first}, {second}}},
                .openings = usualOpenings({&chess::standardRules()}),
                .terms = {.depth = 4}};
    }

    MatchWatch keeping()
    {
        return {.onGame = [this](const MatchGame& game, const Standings&) {
            played_.push_back(game);
            return Result<>();
        }};
    }

    Result<Standings> play(const MatchPlan& plan) { return playMatch(plan, keeping()); }

    /// All that kifolio-cli prints.
    QString run(const QString& command, int status)
    {
        QProcess cli;
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("XDG_CONFIG_HOME", textOf((*scratch_ / "config").string()));
        cli.setProcessEnvironment(environment);
        cli.setWorkingDirectory(textOf((*scratch_ / "").string()));
        cli.setProcessChannelMode(QProcess::MergedChannels);
        cli.start(built("bin/kifolio-cli"), command.split(' '));
        const bool hasEnded = cli.waitForFinished(60'000) && cli.exitStatus() == QProcess::NormalExit;
        QString output = cli.readAll();
        QTest::qVerify(hasEnded && cli.exitCode() == status, qPrintable(command), qPrintable(output), __FILE__,
                       __LINE__);
        return output;
    }

    std::optional<Scratch> scratch_;
    std::vector<MatchGame> played_;
};

KIFOLIO_TEST(MatchTest)
#include "match_test.moc"
