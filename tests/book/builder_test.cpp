#include "core/formats/game_writer.h"
#include "core/openings/book_file.h"
#include "db/book_build.h"
#include "db/import.h"
#include "tests/book/book_samples.h"
#include "tests/support/club_games.h"
#include "tests/support/installed.h"
#include "tests/support/random_games.h"
#include "tests/support/scratch.h"
#include "tests/support/test_main.h"

#include <QProcess>

namespace kifolio::test {

using namespace openings;

class BuilderTest : public QObject {
    Q_OBJECT

    static std::vector<Game> randomGames(int count, const Rules& rules = defaultRules())
    {
        std::mt19937 random(7);
        std::vector<Game> games;
        while (std::ssize(games) < count) {
            Game game = randomGame(random, rules, {}, 90, 3);
            const auto isNull = [&](NodeId node) {
                return node != rootNode && game.tree.step(node).move->legs.empty();
            };
            game.info.result = static_cast<GameResult>(random() % 4);
            game.info.tags = {{"Event", "Test"}, {"Result", std::string(resultText(game.info.result))}};
            if (std::ranges::none_of(game.tree.mainLine(), isNull))
                games.push_back(std::move(game));
        }
        return games;
    }

private slots:
    void keysAreThePublishedOnes()
    {
        const std::pair<const char*, Key> published[] = {{"", 0x463b96181691fc9c},
                                                         {"e4", 0x823c9b50fd114196},
                                                         {"e4 d5", 0x0756b94461c50fb0},
                                                         {"e4 d5 e5", 0x662fafb965db29d4},
                                                         {"e4 d5 e5 f5", 0x22a48b5a8e47ff78},
                                                         {"e4 d5 e5 f5 Ke2", 0x652a607ca3f242c1},
                                                         {"e4 d5 e5 f5 Ke2 Kf7", 0x00fdd303c946bdd9},
                                                         {"a4 b5 h4 b4 c4", 0x3c8123ea7b067637},
                                                         {"a4 b5 h4 b4 c4 bxc3 Ra3", 0x5c3f9b829b279560}};
        const Book book = builtFrom(pgnOf({"e4 d5 e5 f5 Ke2 Kf7 a3 *", "a4 b5 h4 b4 c4 bxc3 Ra3 a6 *"}));
        for (const auto& [moves, key] : published) {
            QCOMPARE(placeAfter(defaultRules(), wayOf(moves))->key(), key);
            QVERIFY(book.has(key));
        }
    }

    void aPinnedCaptureInPassingIsInTheKey()
    {
        const auto keyOf = [](const char* fen, const char* moves) {
            return placeAfter(defaultRules(), wayOf(moves, defaultRules(), fen))->key();
        };
        const Key stepped = keyOf("4r1k1/3p4/8/4P3/8/8/8/4K3 b - -", "d5");
        QCOMPARE(keyOf("4r1k1/8/8/3pP3/8/8/8/4K3 w - d6", ""), stepped);
        QVERIFY(keyOf("4r1k1/8/8/3pP3/8/8/8/4K3 w - -", "") != stepped);
    }

    void specialMovesComeBack()
    {
        const Book book = builtFrom(pgnOf({"e4 a6 e5 d5 exd6 Nc6 dxc7 Be6 Nf3 Qd7 Be2 h6 c8=N Rxc8 O-O g6 Re1 g5 Bf1 "
                                           "Bg7 g3 Nf6 Bh3 O-O Kg2 Kh8 Rh1 *"}));
        QCOMPARE(probed(book, "e4 a6 e5 d5"), "exd6:1");
        std::string moves = "e4 a6 e5 d5 exd6 Nc6 dxc7 Be6 Nf3 Qd7 Be2 h6";
        QCOMPARE(probed(book, moves), "c8=N:1");
        moves += " c8=N Rxc8";
        QCOMPARE(probed(book, moves), "O-O:1");
        QCOMPARE(book.entries(placeAfter(book.rules(), wayOf(moves))->key()).at(0).code, MoveCode{7 + 64 * 4});
        QCOMPARE(probed(book, moves + " O-O g6 Re1 g5 Bf1 Bg7 g3 Nf6 Bh3 O-O Kg2 Kh8"), "Rh1:1");
    }

    void optionsChooseAndWeighMoves()
    {
        const std::string games = pgnOf(
            {"e4 e5 1-0", "e4 e5 1-0", "e4 c5 1/2-1/2", "e4 c5 0-1", "d4 d5 0-1", "d4 d5 0-1", "d4 d5 0-1", "c4 1-0"});
        QCOMPARE(probed(builtFrom(games, {})), "e4:5");
        QCOMPARE(probed(builtFrom(games, {}), "d4"), "d5:6");
        QCOMPARE(probed(builtFrom(games)), "e4:5 c4:2");
        QCOMPARE(probed(builtFrom(games), "e4"), "c5:3");
        QCOMPARE(probed(builtFrom(games, {.leastGames = 1, .weighting = Weighting::Frequency})), "e4:4 d4:3 c4:1");
        QCOMPARE(probed(builtFrom(games, {.leastGames = 1, .leastShare = 13})), "e4:5");
        QCOMPARE(probed(builtFrom(games, {.leastGames = 1, .leastScore = 63})), "c4:2");
        QCOMPARE(sizeOf(builtFrom(games, {.plies = 1, .leastGames = 1})), (BookSize{1, 2}));
        QCOMPARE(sizeOf(builtFrom(games, {.side = Side::Black, .leastGames = 1})), (BookSize{2, 2}));
        QCOMPARE(probed(builtFrom(pgnOf({"Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8 Nf3 1-0"}), {})), "Nf3:6");
    }

    void ratingsAndDatesWeigh()
    {
        const std::string games = pgnOf({"[WhiteElo \"2800\"][Date \"2000.??.??\"]\n\ne4 *",
                                         "[WhiteElo \"2400\"][Date \"2005.??.??\"]\n\nd4 *", "c4 *"});
        QCOMPARE(probed(builtFrom(games, {.leastGames = 1, .weighting = Weighting::Rating})),
                 "e4:10000 d4:2500 c4:625");
        QCOMPARE(probed(builtFrom(games, {.leastGames = 1, .weighting = Weighting::Recency})), "d4:10000 e4:5000 c4:1");
    }

    void variationsCountWithoutTheirBadMoves()
    {
        const std::string games = pgnOf({"1. e4 (1. d4) (1. f3? e5) e5 1-0"});
        QCOMPARE(probed(builtFrom(games)), "e4:2");
        const Book book = builtFrom(games, {.leastGames = 1, .countsVariations = true});
        QCOMPARE(probed(book), "e4:2 d4:1");
        QCOMPARE(probed(book, "f3"), "e5:1");
    }

    void scalingLosesNoMove()
    {
        BookBuilder builder(defaultRules(), {.leastGames = 1});
        const BookGame won = bookGameOf(readGames(pgnOf({"e4 1-0"})).at(0));
        for (int i = 0; i < 100'000; ++i)
            builder.add(won);
        builder.add(bookGameOf(readGames(pgnOf({"a3 1/2-1/2"})).at(0)));
        QCOMPARE(probed(builder.finish()->book), "e4:65535 a3:1");
    }

    void manyRunsAndPlainReplayGiveTheSameBook()
    {
        const BuildOptions options{.leastGames = 1, .countsVariations = true};
        BookBuilder quick(defaultRules(), options);
        BookBuilder plain(defaultRules(), options, 5000);
        for (Game& game : randomGames(900)) {
            quick.add(bookGameOf(game));
            game.tree.annotations(rootNode).comments.push_back({.text = "A note makes it go through the tree."});
            plain.add(bookGameOf(game));
        }
        const auto content = contentOf(quick.finish()->book);
        QVERIFY(content.size() > 50'000);
        QVERIFY(content == contentOf(plain.finish()->book));
    }

    void polyglotBuildsTheSameBookAndReadsOurs()
    {
        const QString polyglot = test::installedProgram("polyglot");
        if (polyglot.isEmpty())
            QSKIP("Polyglot is not installed");
        const Scratch scratch;
        std::string text;
        for (const Game& game : randomGames(300))
            text += gameText(pack(game), Format::Pgn).value();
        scratch.write("games.pgn", text);
        const auto runPolyglot = [&](const QString& arguments) {
            QProcess process;
            process.setWorkingDirectory(QString::fromStdString(scratch / ""));
            process.start(polyglot, arguments.split(' '));
            return process.waitForFinished() && process.exitCode() == 0;
        };
        for (const std::uint32_t least : {1, 3}) {
            QVERIFY(runPolyglot(QString("make-book -pgn games.pgn -bin theirs.bin -min-game %1").arg(least)));
            QVERIFY(saveBook(builtFrom(text, {.leastGames = least}), scratch / "ours.bin", IfExists::Replace));
            const auto found =
                compared(openBook(scratch / "ours.bin")->book, openBook(scratch / "theirs.bin")->book, 0);
            QVERIFY(found->same > 50);
            QCOMPARE(found->reweighted + found->onlyFirst + found->onlySecond, 0);
        }
        QVERIFY(runPolyglot("dump-book -bin ours.bin -color white -out lines.txt"));
        QVERIFY(scratch.read("lines.txt").find("1: 1. ") != std::string::npos);
    }

    void aLibraryAndItsFileGiveTheSameBook()
    {
        const Scratch scratch;
        const auto file = scratch.write("club.pgn", clubGames);
        const auto library = db::Library::openOrCreate(scratch / "club.kifolio").value();
        QVERIFY(db::importFiles(*library, {{file}}, {}, {}));
        for (const bool withVariations : {false, true}) {
            const BuildOptions options{.leastGames = 1, .countsVariations = withVariations};
            const auto streamed = db::buildBook({&defaultRules(), {{file, "player:birch"}}, options});
            const auto stored = db::buildBook({&defaultRules(), {{library->file(), "player:birch"}}, options});
            QCOMPARE(stored->games, 3);
            QCOMPARE(probed(stored->book, "e4 c5"), withVariations ? "Nf3:2 Nc3:1 c3:1" : "Nf3:2 c3:1");
            QVERIFY(contentOf(streamed->book) == contentOf(stored->book));
        }
        std::stop_source stop;
        stop.request_stop();
        QVERIFY(!db::buildBook({&defaultRules(), {{library->file()}}}, {}, {stop.get_token()}));
    }

    void goOpeningsThatAreAlikeCountTogether()
    {
        const std::string games =
            "(;SZ[19]RE[B+R];B[pd];W[dp];B[pq])(;SZ[19]RE[B+R];B[dd];W[pp];B[dq])(;SZ[19]RE[W+R];B[dp];W[dd])"
            "(;SZ[19]RE[B+R];B[cd])(;SZ[19]RE[B+R]HA[2]AB[pd][dp];W[dd])(;SZ[9]RE[B+R];B[ee])";
        const Book book = builtFrom(games, {.leastGames = 1, .weighting = Weighting::Frequency});
        QCOMPARE(probed(book), "Q16:3 R16:1");
        QCOMPARE(probed(book, "Q16"), "D4:2 Q4:1");
        QCOMPARE(probed(book, "D16"), "Q4:2 Q16:1");
        QCOMPARE(probed(book, "Q16 D4"), "Q3:2");
        const Book ofWhite = builtFrom(games, {.side = Side::White, .leastGames = 1});
        QCOMPARE(probed(ofWhite), "R16:0 Q16:0");
        QCOMPARE(probed(ofWhite, "Q16"), "Q4:2");
    }

    void everyGamesMovesHaveCodes()
    {
        for (const Rules* rules : knownRules()) {
            std::mt19937 random(3);
            PlacePtr place = startOf(*rules);
            for (int ply = 0; ply < 30; ++ply) {
                const std::vector<Move> moves = place->position()->legalMoves();
                if (moves.empty())
                    break;
                const Move& move = moves[random() % moves.size()];
                const auto read = place->moveOf(place->codeOf(move).value());
                QVERIFY2(read && place->after(*read)->key() == place->after(move)->key(), rules->id().c_str());
                place = place->after(move);
            }
        }
    }
};

KIFOLIO_TEST(BuilderTest)

} // namespace kifolio::test

#include "builder_test.moc"
