#include "core/engines/discovery.h"
#include "core/formats/pgn_writer.h"
#include "core/match/match.h"
#include "core/variants/engine_games.h"
#include "core/variants/new_game.h"
#include "tests/db/fixtures.h"
#include "tests/engines/fixtures.h"
#include "tests/support/random_games.h"
#include "tests/support/test_main.h"

#include <set>

namespace kifolio::test {
namespace {

/// "cecp:fairy-stockfish" speaks the other of its protocols.
Result<EngineSpec> installedEngine(const QString& name)
{
    return resolveEngine(name.toStdString(), {});
}

std::vector<Step> stepsOfMainLine(const Game& game)
{
    return enginePosition(game, game.tree.mainLine().back()).steps;
}

} // namespace

class VariantEnginesTest : public QObject {
    Q_OBJECT

private slots:
    void enginesPlayEachOther_data()
    {
        QTest::addColumn<QString>("first");
        QTest::addColumn<QString>("second");
        for (const char* variant : {"chu", "wa-shogi"})
            QTest::newRow(variant) << "hachu"
                                   << "hachu";
        QTest::newRow("lion") << "hachu"
                              << "sjaakii";
        for (const char* variant : {"xiangqi", "shogi", "seirawan", "caparandom", "minishogi"})
            QTest::newRow(variant) << "sjaakii"
                                   << "fairy-stockfish";
        for (const char* variant : {"seirawan960", "shako"})
            QTest::newRow(variant) << "fairy-stockfish"
                                   << "cecp:fairy-stockfish";
        QTest::newRow("team-mate") << "fairymax"
                                   << "fairymax";
    }
    void enginesPlayEachOther()
    {
        QFETCH(QString, first);
        QFETCH(QString, second);
        const auto one = installedEngine(first);
        const auto other = installedEngine(second);
        if (!one || !other)
            QSKIP("an engine is not installed");
        const std::string name = QTest::currentDataTag();
        const Rules* rules = isStrangeVariant(name) ? Engine(*one, {}).defineGame(name).value() : findRules(name);
        QCOMPARE(rules->variant(), name);
        Game game;
        Ending ending;
        const MatchPlan plan{{{{*one}, {*other}}}, 1, usualOpenings({rules}), {.depth = 2, .mostMoves = 15}};
        QVERIFY(playMatch(plan, {.onGame = [&](const MatchGame& played, const Standings&) {
                              std::tie(game, ending) = std::tie(played.game, played.ending);
                              return Result<>();
                          }}));
        QVERIFY2(ending.cause != Ending::Cause::EngineFault, ending.reason.c_str());
        QVERIFY2(game.tree.size() > 10, ending.reason.c_str());

        const Scratch scratch;
        const auto library = libraryOf(scratch.write("game.pgn", pgnText(game)));
        const Game read = readGames(pgnText(foundIn(*library).at(0).game).value()).at(0);
        QVERIFY(read.info.warnings.empty());
        QCOMPARE(read.info.rules, rules);
        QVERIFY(stepsOfMainLine(read) == stepsOfMainLine(game));
    }

    void enginesFindTheMove_data()
    {
        QTest::addColumn<QString>("program");
        QTest::addColumn<QString>("variant");
        QTest::addColumn<QString>("fen");
        QTest::addColumn<QString>("move");
        const auto row = [](const char* name, const QString& program, const QString& variant, const QString& fen,
                            const QString& move) { QTest::newRow(name) << program << variant << fen << move; };
        row("two legs", "hachu", "chu", "11k/12/12/12/5q6/5r6/5N6/12/12/12/12/K11 w", "Nxf7xf8");
        row("Black in HaChu", "hachu", "chu", "11k/12/12/12/12/5r6/12/5Q6/12/12/12/1K10 b", "Rxf5");
        row("ten ranks in UCI", "fairy-stockfish", "xiangqi", "4k4/8R/R8/9/9/9/9/9/9/3K5 w", "Ra9#");
        row("a drop", "sjaakii", "shogi", "4k4/9/4P4/9/9/9/9/9/4K4[G] w", "G@e8#");
        row("a promotion", "fairy-stockfish", "shogi", "4k4/9/3GP4/9/9/9/9/9/4K4[-] w", "e8+#");
    }
    void enginesFindTheMove()
    {
        QFETCH(QString, program);
        QFETCH(QString, variant);
        QFETCH(QString, fen);
        QFETCH(QString, move);
        const auto spec = installedEngine(program);
        if (!spec)
            QSKIP("the engine is not installed");
        const EnginePosition position = positionOf(variant.toStdString(), {}, fen.toStdString());
        QCOMPARE(answerOf(position, Engine(*spec, {}).search({position, {.depth = 3}})), move);
    }

    void anEngineThatRefusesAMoveIsGivenThePosition()
    {
        const auto spec = installedEngine("hachu");
        if (!spec)
            QSKIP("HaChu is not installed");
        // By default it forbids repeating a position.
        const EnginePosition position = positionOf("chu", "a4a5 a9a8 a3a4 a10a9 a4a3 a9a10 b4b5");
        Engine engine(*spec, {});
        QVERIFY(engine.search({position, {.depth = 2}, SearchRequest::Purpose::Play}).value().move);
        QVERIFY(engine.log()->text().find("setboard ") != std::string::npos);
    }

    void hachuMarksTheLionsLegs()
    {
        const auto spec = installedEngine("hachu");
        if (!spec)
            QSKIP("HaChu is not installed");
        using enum Guidance::Spot::Colour;
        GameChoice choice = usualChoice(*findRules("chu"));
        choice.isUnchecked = true;
        const EnginePosition position{startOf(choice)->rules, "11k/12/12/12/5p6/5pg5/5N6/12/12/12/12/K11 w"};
        const auto square = [&](const char* name) { return position.rules->parseSquare(name).value(); };
        Engine engine(*spec, {});
        const auto spots = engine.guide(position, {Gesture::Kind::Lift, square("f6")}).value().spots.value();
        for (const Guidance::Spot spot :
             {Guidance::Spot{square("f7"), Cyan}, {square("f8"), Red}, {square("d4"), Yellow}})
            QCOMPARE(std::ranges::count(spots, spot), 1);
        EnginePosition after = position;
        after.steps = {{moveIn(position, "f6-f12")}};
        QVERIFY(engine.follow(after).value().isRefused);
        after.steps = {{moveIn(position, "f6f7,f7g7")}};
        QVERIFY(!engine.follow(after).value().isRefused);
    }

    void daiHasTheTargetsThatHachuMarks()
    {
        const auto spec = installedEngine("hachu");
        if (!spec)
            QSKIP("HaChu is not installed");
        std::mt19937 random(8);
        const Rules& rules = *findRules("dai");
        const Game game = randomGame(random, rules, "", 375);
        Engine engine(*spec, {});
        QStringList differences;
        const std::vector<NodeId> line = game.tree.mainLine();
        for (std::size_t ply = 0; ply < line.size(); ply += 125) {
            const EnginePosition asked{&rules, rules.setupText(positionAt(game, line[ply])->setup())};
            const auto position = replayed(asked);
            std::map<Square, std::set<Square>> ours;
            for (const Move& move : position->legalMoves()) {
                if (!move.legs.empty())
                    ours[*move.legs.front().from].insert(move.legs.front().to);
            }
            for (const auto& [from, piece] : position->setup().men) {
                if (piece.side != position->turn())
                    continue;
                std::set<Square> theirs;
                const Guidance guidance = engine.guide(asked, {Gesture::Kind::Lift, from}).value();
                for (const Guidance::Spot& spot : guidance.spots.value_or(std::vector<Guidance::Spot>()))
                    theirs.insert(spot.square);
                theirs.erase(from);
                if (theirs != ours[from])
                    differences += QString::fromStdString(
                        fmt::format("{}:{}{}", ply, rules.kindOf(piece.type).letter, rules.squareName(from)));
            }
        }
        QCOMPARE(differences.join(' '), "");
    }

    void aButtonIsPressed()
    {
        const EngineSpec spec{"Puppet",
                              "/bin/sh",
                              {"-c", R"(while read -r command rest; do case $command in
            protover) echo 'feature ping=1 option="Save -save" done=1';; ping) echo "pong $rest";;
            option) echo "telluser did $rest";; quit) exit;; esac; done)"},
                              {},
                              Protocol::Cecp};
        Engine engine(spec, {});
        QCOMPARE(engine.press("Save").value(), "did Save");
        QCOMPARE(engine.press("Load").error().message, "Puppet has no button Load");
    }
};

KIFOLIO_TEST(VariantEnginesTest)

} // namespace kifolio::test

#include "variant_engines_test.moc"
