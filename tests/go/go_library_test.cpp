#include "core/query/evaluate.h"
#include "core/query/parser.h"
#include "core/rules/plain_shape_search.h"
#include "core/variants/registry.h"
#include "db/import.h"
#include "db/search.h"
#include "db/upkeep.h"
#include "db/verify.h"
#include "tests/go/go_samples.h"
#include "tests/support/test_main.h"

#include <QTemporaryDir>

using namespace kifolio;
using namespace kifolio::test;

namespace {

struct GoLibrary {
    QTemporaryDir folder;
    std::shared_ptr<db::Library> library =
        db::Library::openOrCreate(folder.filePath("go.kifolio").toStdString()).value();

    void add(const std::vector<Game>& games) const
    {
        std::vector<FoundGame> found;
        found.reserve(games.size());
        for (const Game& game : games)
            found.push_back({pack(game)});
        QVERIFY(db::importGames(*library, [&](const GameSink& sink) { return sink(found); }));
    }
};

Game datedGame(std::string_view moves, GameResult result, const char* year)
{
    Game game = goGame(moves);
    game.info.result = result;
    game.info.tags = {{"DT", year}};
    return game;
}

/// Three 3-3 invasions that are blocked, in different corners and colours, and two that are not.
std::vector<Game> invasions()
{
    using enum GameResult;
    return {datedGame("Q16 R17 R16 Q17", BlackWon, "1990"), datedGame("D4 C3 D3 C4", WhiteWon, "2020"),
            datedGame("K10 Q4 R3 K11 K12 Q3 R4", WhiteWon, "2017"), datedGame("D16 C17 K10", Draw, "2001"),
            datedGame("D16 C17", Unknown, "")};
}

std::shared_ptr<const PositionSearch> invasionSearch()
{
    return shapeSearchIn(parseQuery("corner:\"...../...../..O../.X.../..... at P19\"").value());
}

std::string tallySummary(const MoveTally& tally)
{
    std::string text;
    for (const MoveTally::Row& row : tally.rows)
        text += fmt::format("{} {}, ", row.text, row.games.games());
    return text + fmt::format("tenuki {}, ended {}", tally.tenuki.games(), tally.ended.games());
}

} // namespace

class GoLibraryTest : public QObject {
    Q_OBJECT

private slots:
    void continuationsAreMergedWhereThePatternWasDrawn()
    {
        const GoLibrary store;
        store.add(invasions());
        const MoveTally tally = db::explore(*store.library, *invasionSearch()).value();
        QCOMPARE(tallySummary(tally), "B[qd] 3, tenuki 1, ended 1");
        const GameTally& block = tally.rows.front().games;
        QCOMPARE(block.count(GameResult::BlackWon), 2U);
        QCOMPARE(block.count(GameResult::WhiteWon), 1U);
        QCOMPARE(block.afterTenuki, 1U);
        QCOMPARE(block.firstYear, 1990);
        QCOMPARE(tally.total.firstYear, 1990);
        QCOMPARE(block.lastYear, 2020);
    }

    void anEmptyCornerFollowsTheFirstOnePlayedIn()
    {
        const GoLibrary store;
        store.add({goGame("D4"), goGame("K10 Q4"), goGame("C4"), goGame("K10")});
        const auto corner = shapeSearchIn(parseQuery("corner:..../..../..../....").value());
        QCOMPARE(tallySummary(db::explore(*store.library, *corner).value()), "B[dd] 2, B[dc] 1, tenuki 1, ended 0");
    }

    void wholeBoardsMergeSymmetricMovesAndCountPasses()
    {
        const GoLibrary store;
        store.add({goGame("D4 Q4"), goGame("Q16 D16"), goGame("Q4 pass"), goGame("D16"), goGame("D4", {13, 13}),
                   newGame(defaultRules())});
        const auto position = findRules("go")->startPosition().value();
        QCOMPARE(tallySummary(db::explore(*store.library, *position).value()), "B[pd] 4, tenuki 0, ended 0");
        QVERIFY(playMoves(*position, "Q16"));
        QCOMPARE(tallySummary(db::explore(*store.library, *position).value()), "W[pp] 2, W[] 1, tenuki 0, ended 1");
    }

    void aJosekiTreeKeepsTheFrequentLines()
    {
        const GoLibrary store;
        store.add(invasions());
        store.add({goGame("Q16 R17 R16 S17")});
        const auto grow = [&](JosekiLimits limits) {
            return db::growJosekiTree(*store.library, *invasionSearch(), limits).value();
        };
        const Game joseki = grow({.depth = 5, .leastGames = 2});
        QCOMPARE(joseki.tree.size(), 3U);
        QVERIFY(positionAt(joseki, NodeId{2})->setup() == [] {
            Setup setup = positionAt(goGame("Q16 R17 R16 Q17"), NodeId{4})->setup();
            setup.moveNumber = 3;
            return setup;
        }());
        QCOMPARE(joseki.tree.annotations(NodeId{1}).comments.at(0).text,
                 "4 games (67%), 1 after tenuki. Wins: 2 for Black, 1 for White. Played from 1990 to 2020.");
        QCOMPARE(grow({.depth = 5, .leastGames = 1}).tree.size(), 4U);
        QCOMPARE(grow({.depth = 1, .leastGames = 1}).tree.size(), 2U);

        std::stop_source stop;
        stop.request_stop();
        QVERIFY(!db::growJosekiTree(*store.library, *invasionSearch(), {}, nullptr, {stop.get_token()}));
    }

    void theIndexAgreesWithPlainReplayAfterImportsAndDeletions()
    {
        Dice dice{std::mt19937(3)};
        const GoLibrary store;
        std::vector<Game> games;
        for (int import = 0; import < 2; ++import) {
            std::vector<Game> more;
            for (int i = 0; i < 200; ++i) {
                const Rules& rules = *go::rulesFor(dice.oneIn(4) ? BoardSize{6, 4} : BoardSize{5, 5});
                more.push_back(dice.oneIn(8) ? newGame(defaultRules()) : gameOfSteps(rules, unrulySteps(rules, dice)));
            }
            store.add(more);
            games.insert(games.end(), more.begin(), more.end());
        }
        const auto some = [&](int chances) {
            return store.library->catalog().value()->games().where([&](db::GameId) { return dice.oneIn(chances); });
        };
        QVERIFY(db::deleteGames(*store.library, some(10)));
        QVERIFY(db::verify(*store.library).value().problems.empty());

        const Rules& drawnOn = *go::rulesFor({5, 5});
        std::size_t hits = 0;
        for (int round = 0; round < 40; ++round) {
            const auto search =
                std::make_shared<PositionSearch>(drawnOn, shapeFrom(drawnOn, unrulySteps(drawnOn, dice), dice));
            const db::GameSet within = some(round % 2 == 0 ? 1 : 30);
            std::vector<db::GameId> expected;
            MoveTally tally;
            for (const db::GameId id : within.ids()) {
                const PackedGame game = pack(games[numberOf(id)]);
                const Rules& rules = *game.info.rules;
                if (const auto hit = rules.hasShapes() ? plainShapeSearch(rules, *search->shape())->find(game.line())
                                                       : std::nullopt) {
                    expected.push_back(id);
                    tally.add(*hit, factsOf(game));
                }
            }
            tally.finish(*drawnOn.startPosition().value());
            QVERIFY(db::search(*store.library, {PositionTerm{{search}}}, &within).value().games.ids() == expected);
            QVERIFY(db::explore(*store.library, *search, &within).value() == tally);
            hits += expected.size();
        }
        QVERIFY(hits > 500);
    }
};

KIFOLIO_TEST(GoLibraryTest)
#include "go_library_test.moc"
