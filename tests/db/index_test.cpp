#include "core/formats/pgn_writer.h"
#include "core/query/evaluate.h"
#include "core/query/glance_verdict.h"
#include "core/query/position_terms.h"
#include "core/variants/registry.h"
#include "db/game_list.h"
#include "db/segment_format.h"
#include "db/upkeep.h"
#include "tests/db/fixtures.h"
#include "tests/support/random_games.h"
#include "tests/support/test_main.h"

using namespace kifolio;

/// Holds the indexes to a plain replay of every game, in a library of several imports with some games deleted.
class IndexTest : public QObject {
    Q_OBJECT
private slots:
    void initTestCase()
    {
        for (const int count : {900, 1, 300}) {
            std::vector<FoundGame> batch;
            batch.reserve(count);
            for (int i = 0; i < count; ++i)
                batch.push_back(
                    {.game = randomGame(), .number = static_cast<std::uint32_t>(games_.size() + batch.size())});
            games_.insert(games_.end(), batch.begin(), batch.end());
            QVERIFY(db::importGames(*library_, [&](const GameSink& sink) { return sink(batch); }));
        }
        db::GameSet deleted;
        for (std::uint32_t number = 0; number < games_.size(); number += 7)
            deleted.insert(db::GameId{number});
        QVERIFY(db::deleteGames(*library_, deleted));
        std::erase_if(games_, [&](const FoundGame& found) { return deleted.contains(db::GameId{found.number}); });
        QVERIFY(test::isSound(*library_));
    }

    void choosingByVectorsEqualsThePlainWay()
    {
        std::mt19937_64 dice(1);
        std::array<db::TallyFacts, 64> games{};
        std::ranges::generate(games, [&] { return static_cast<db::TallyFacts>(dice()); });
        for (std::uint64_t round = 0; round < 1000; ++round) {
            const std::uint64_t bits = round < 2 ? -round : dice();
            std::array<db::TallyFacts, 72> quick{};
            std::array<db::TallyFacts, 72> plain{};
            QVERIFY(std::equal(quick.data(), db::copyChosen(games.data(), bits, quick.data()), plain.data(),
                               db::copyChosenPlainly(games.data(), bits, plain.data())));
        }
    }

    void searchesEqualPlainReplay()
    {
        for (int round = 0; round < 120; ++round) {
            const Setup setup = randomPosition(round)->setup();
            const std::string term = termFor(defaultRules(), setup, static_cast<Likeness>(round % 4));
            for (const std::string& text : {term, "not (result:1-0 or " + term + ") colours:any"}) {
                const Query query = parseQuery(text).value();
                std::vector<db::GameId> plain;
                for (const FoundGame& found : games_) {
                    if (matches(query, found.game))
                        plain.push_back(db::GameId{found.number});
                }
                QVERIFY2(db::search(*library_, query).value().games.ids() == plain, text.c_str());
            }
        }
    }

    void explorerEqualsPlainReplay()
    {
        const Query filter = parseQuery("not result:draw").value();
        const db::GameSet within = db::search(*library_, filter).value().games;
        std::uint32_t mostGames = 0;
        for (int round = 0; round < 100; ++round) {
            const auto position = randomPosition(round);
            const PositionSearch search(position->rules(), ExactPosition{position->setup()});
            MoveTally plain;
            for (const FoundGame& found : games_) {
                if (const auto hit = search.find(found.game.info.rules, found.game.line());
                    hit && matches(filter, found.game)) {
                    GameTally one;
                    one.add(factsOf(found.game), position->turn());
                    plain.add(hit->next, one);
                }
            }
            plain.finish(*position);
            QCOMPARE(db::explore(*library_, *position, &within).value(), plain);
            mostGames = std::max(mostGames, plain.total.games());
        }
        QVERIFY(mostGames > 10 * db::mostReplayedGames);
    }

    void aGlanceNeverContradictsTheWholeGame()
    {
        std::vector<std::string> queries{"whiteelo:1000..2000", "not date:1000..4000", "whiteelo:1..1500 result:1-0",
                                         "whiteelo:1..1500 or result:1-0", "not (blackelo:1..4000 or moves:a3)"};
        for (int round = 0; round < 24; ++round)
            queries.push_back(
                termFor(defaultRules(), randomPosition(round)->setup(), static_cast<Likeness>(round % 4)));
        std::vector<std::string> texts;
        texts.reserve(games_.size());
        for (const FoundGame& found : games_)
            texts.emplace_back(trimmed(pgnText(found.game).value()));
        std::size_t decided = 0;
        pgn::Glance glance;
        for (const std::string& text : queries) {
            const Query query = parseQuery(text).value();
            for (std::size_t i = 0; i < games_.size(); ++i) {
                QVERIFY(glance.lookAt({texts[i]}));
                const std::optional<bool> verdict = verdictAtGlance(query, glance);
                QVERIFY2(!verdict || verdict == matches(query, games_[i].game), text.c_str());
                decided += verdict ? 1 : 0;
            }
        }
        QVERIFY(decided > queries.size() * games_.size() / 4);
    }

    void listsOfEveryDensityAreReadBack()
    {
        const db::GameRange segment{1001, 1001 + db::segmentCapacity};
        for (const unsigned oneIn : {1, 2, 15, 17, 300, 20000}) {
            std::vector<std::uint16_t> games;
            std::vector<db::GameId> wanted;
            db::GameSet within;
            for (std::uint32_t id = 0; id < segment.end + 100; ++id) {
                if (random_() % 3 > 0)
                    within.insert(db::GameId{id});
                if (id < segment.first || id >= segment.end || random_() % oneIn > 0)
                    continue;
                games.push_back(static_cast<std::uint16_t>(id - segment.first));
                if (within.contains(db::GameId{id}))
                    wanted.push_back(db::GameId{id});
            }
            std::string stored;
            db::appendGameList(stored, segment, games);
            ByteReader reader(stored);
            const db::GameList list(reader, segment);
            QVERIFY(reader.atEnd());
            QCOMPARE(list.isDense(), oneIn < 16);
            std::vector<db::GameId> appended;
            list.appendTo(appended, within);
            QVERIFY(appended == wanted);
            db::GameSet added;
            list.addTo(added, within);
            QVERIFY(added.ids() == wanted);
        }
    }

    void aLargeImportSpansSegments()
    {
        const auto library = db::Library::openOrCreate(scratch_ / "large.kifolio").value();
        std::string text;
        for (std::uint32_t i = 0; i < db::segmentCapacity / 2 + 10; ++i)
            text += "1. e4 e5 1-0\n\n1. d4 *\n\n";
        QVERIFY(db::importFiles(*library, std::array{scratch_.write("large.pgn", text + "1. c4 c5 *\n")}));
        QCOMPARE(library->catalog().value()->segments().size(), 2);
        QCOMPARE(db::search(*library, parseQuery("moves:d4").value()).value().games.size(),
                 db::segmentCapacity / 2 + 10);
        QCOMPARE(test::numbersOf(test::foundIn(*library, "moves:c4")), QByteArray::number(db::segmentCapacity + 21));
        QVERIFY(test::isSound(*library));
    }

private:
    PackedGame randomGame()
    {
        // The endgame makes positions repeat, and all of its games share their few structures.
        const char* start = random_() % 4 == 0 ? "7k/7p/8/8/8/8/P7/K7 w - - 0 1" : "";
        Game game = test::randomGame(random_, defaultRules(), start, static_cast<int>(random_() % 60), 3);
        game.info.result = static_cast<GameResult>(random_() % 4);
        game.info.tags = {{"WhiteElo", std::to_string(random_() % 3000)},
                          {"BlackElo", random_() % 3 == 0 ? "" : std::to_string(random_() % 65536)},
                          {"Date", random_() % 3 == 0 ? "?" : std::to_string(1000 + random_() % 9000)}};
        return pack(std::move(game));
    }

    /// Early positions are common and later ones rare, which the index treats differently.
    std::unique_ptr<Position> randomPosition(int round)
    {
        const Game game = unpack(games_[random_() % games_.size()].game).value();
        return positionAt(game,
                          static_cast<NodeId>(random_() % std::min<std::size_t>(game.tree.size(), round % 3 ? 6 : 99)));
    }

    std::mt19937 random_{21};
    test::Scratch scratch_;
    std::shared_ptr<db::Library> library_ = db::Library::openOrCreate(scratch_ / "random.kifolio").value();
    std::vector<FoundGame> games_;
};

KIFOLIO_TEST(IndexTest)
#include "index_test.moc"
