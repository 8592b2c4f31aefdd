#include "core/engines/discovery.h"
#include "tests/engines/fixtures.h"
#include "tests/support/test_main.h"

using namespace kifolio;
using namespace kifolio::test;
using namespace std::chrono_literals;

class RealEnginesTest : public QObject {
    Q_OBJECT

    /// Null if a program is not installed. The protocol is left to be detected.
    static std::unique_ptr<Engine> started(const QString& program)
    {
        EngineSpec spec{.command = program.toStdString()};
        if (program == "gnugo")
            spec.arguments = {"--mode", "gtp"};
        if (program == "polyglot") {
            spec.arguments = {"-noini", "-ec", findProgram("stockfish").value_or("").string()};
            // It speaks UCI too, which would be chosen.
            spec.protocol = Protocol::Cecp;
        }
        if (!findProgram(spec.command) || (program == "polyglot" && !findProgram("stockfish")))
            return nullptr;
        return Engine::start(spec).value();
    }

private slots:
    void chess_data()
    {
        QTest::addColumn<Protocol>("protocol");
        QTest::addColumn<QString>("name");
        QTest::newRow("stockfish") << Protocol::Uci << "Stockfish";
        QTest::newRow("fairymax") << Protocol::Cecp << "Fairy-Max";
        QTest::newRow("polyglot") << Protocol::Cecp << "Stockfish";
    }

    void chess()
    {
        QFETCH(Protocol, protocol);
        QFETCH(QString, name);
        const auto engine = started(QTest::currentDataTag());
        if (!engine)
            QSKIP("It is not installed");
        QVERIFY(engine->identity().protocol == protocol);
        QVERIFY(engine->identity().name.starts_with(name.toStdString()));
        QVERIFY(engine->identity().option("Hash"));

        const EnginePosition backRank = positionOf("chess", "", "r5k1/5ppp/8/8/8/8/5PPP/6K1 b - - 0 1");
        const auto mate = engine->search({backRank, {.depth = 4}});
        QCOMPARE(answerOf(backRank, mate), "Ra1#");
        QCOMPARE(scoreOf(mate->evaluation), "#-1");

        const EnginePosition hanging = positionOf("chess", "e4 e5 Nf3 Qg5");
        const auto capture = engine->search({hanging, {.moveTime = 100ms}});
        QCOMPARE(answerOf(hanging, capture), "Nxg5");
        QVERIFY(winningChances(*capture->evaluation, Side::White) > 0.8);

        std::stop_source enough;
        const auto other = engine->search({.position = hanging, .excluded = {*capture->move}},
                                          {.moveNow = enough.get_token(), .onLines = [&](const auto& lines) {
                                               if (lines.front().depth >= 4)
                                                   enough.request_stop();
                                           }});
        QVERIFY2(other && other->move && other->move != capture->move, qPrintable(answerOf(hanging, other)));

        // It is told of castling and promotion, and keeps up with a game in which it plays both sides.
        engine->newGame();
        EnginePosition game = positionOf("chess", "e4 d5 exd5 c6 dxc6 Nf6 cxb7 e6 bxa8=Q Be7 Nf3 O-O");
        for (int ply = 0; ply < 6; ++ply) {
            const auto reply = engine->search({game, {.clocks = SearchClocks{1s, 1s}}, SearchRequest::Purpose::Play});
            QVERIFY2(reply && reply->move, qPrintable(answerOf(game, reply)));
            game.steps.push_back({reply->move});
        }

        if (name == "Stockfish") {
            QCOMPARE(engine->search({.position = hanging, .limits = {.depth = 6}, .lines = 3})->lines.size(), 3U);
            const EnginePosition castling = positionOf("chess960", "", "2rkr3/2p1p3/8/8/8/8/8/R5K1 w A - 0 1");
            const auto castled =
                engine->search({positionOf("chess960", "O-O-O", "3k4/8/8/8/8/8/8/R5K1 w A - 0 1"), {.depth = 4}});
            QVERIFY(castled.value().move);
            QCOMPARE(answerOf(castling, engine->search({.position = castling,
                                                        .limits = {.moveTime = 50ms},
                                                        .excluded = {moveIn(castling, "Rd1")}})),
                     "O-O-O#");
        }
    }

    void gnuGo()
    {
        const auto engine = started("gnugo");
        if (!engine)
            QSKIP("It is not installed");
        QVERIFY(engine->identity().protocol == Protocol::Gtp);
        QVERIFY(engine->identity().name.starts_with("GNU Go 3"));

        const EnginePosition atari = positionOf("go:9", "",
                                                "........./..O.O..../........./..X.X..../..XOX..../"
                                                "..XOX..../..XOX..../...X...../......... b");
        const SearchRequest request{.position = atari, .limits = {.depth = 1}, .lines = 3};
        const auto analysed = engine->search(request);
        QVERIFY2(analysed && analysed->move, qPrintable(answerOf(atari, analysed)));
        QVERIFY(analysed->lines.size() > 1);
        QVERIFY(std::get<Prospects>(*analysed->evaluation).points < -5);

        SearchRequest without = request;
        without.excluded = {*analysed->move};
        without.position.komi = 100;
        const auto second = engine->search(without);
        QVERIFY(second.value().move != analysed->move);
        QVERIFY(std::get<Prospects>(*second->evaluation).points > 0);

        EnginePosition game = positionOf("go:9");
        for (int ply = 0; ply < 4; ++ply) {
            const auto reply = engine->search({game, {.depth = 1}, SearchRequest::Purpose::Play});
            QVERIFY2(reply && reply->move, qPrintable(answerOf(game, reply)));
            game.steps.push_back({reply->move});
        }
        const EnginePosition over = positionOf("go:7", "", "..XO.../..XO.../O.XO.../..XO.../..XO.../..XO.../..XO... b");
        QVERIFY(engine->deadStones(over).value() == (std::vector<Square>{{0, 4}}));
        const EnginePosition large = positionOf("go:25");
        QCOMPARE(answerOf(large, engine->search({large})), "gnugo refused \"boardsize 25\": unacceptable size");
    }
};

KIFOLIO_TEST(RealEnginesTest)
#include "real_engines_test.moc"
