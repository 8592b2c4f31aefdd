#include "tests/ai/fixtures.h"

#include <QProcess>

using namespace kifolio;
using namespace kifolio::test;

/// Talks to the finished kifolio-engine.
class UciHostTest : public QObject {
    Q_OBJECT
private slots:
    void cleanup()
    {
        host_.closeWriteChannel();
        host_.waitForFinished();
    }

    void itAnswers_data()
    {
        QTest::addColumn<QString>("commands");
        QTest::addColumn<QString>("expected");
        const QString castling = "position fen 4k3/8/8/8/8/8/8/R3K2R w KQ - 0 1\n";
        QTest::newRow("options") << "uci\ngo depth 1"
                                 << "option name Skill Level type spin default 20 min 0 max 20";
        QTest::newRow("mate") << "position startpos moves f2f3 e7e5 g2g4\ngo mate 1"
                              << "score mate 1 ";
        QTest::newRow("mated") << "position startpos moves f2f3 e7e5 g2g4 d8h4\ngo depth 3"
                               << "score mate 0\nbestmove (none)";
        QTest::newRow("searchmoves") << "go depth 3 searchmoves h2h4"
                                     << "bestmove h2h4";
        QTest::newRow("no legal searchmoves") << "go depth 3 searchmoves h2h5"
                                              << "bestmove (none)";
        QTest::newRow("lines") << "setoption name multipv value 3\nsetoption name Threads value 2\ngo nodes 3000"
                               << " multipv 3 ";
        QTest::newRow("any white space") << " setoption\tname\tSkill   Level \t value\t99 \ngo depth 1"
                                         << "Skill Level must be a number from 0 to 20";
        QTest::newRow("unknown words") << "joho isready\nregister later\nponderhit\njoho\ngo depth 1"
                                       << "readyok\ninfo string joho: unknown command";
        QTest::newRow("castling") << castling + "go depth 2 searchmoves e1g1"
                                  << "bestmove e1g1";
        QTest::newRow("castling in Chess960")
            << "setoption name UCI_Chess960 value true\n" + castling + "go depth 2 searchmoves e1h1"
            << "bestmove e1h1";
        QTest::newRow("king and rook swap")
            << "setoption name UCI_Chess960 value true\nposition fen 5kr1/8/8/8/8/8/8/K7 b g - 0 1 moves f8g8 a1a2\n"
               "go depth 2 searchmoves f8f1"
            << "bestmove f8f1";
        QTest::newRow("null move") << "position startpos moves 0000\ngo depth 1 searchmoves e7e5"
                                   << "bestmove e7e5";
        QTest::newRow("empty clock") << "go wtime -5 btime 0"
                                     << "pv ";
        QTest::newRow("illegal move") << "position startpos moves e2e5\ngo depth 1"
                                      << "e2e5 is not a legal move";
        QTest::newRow("no king") << "position fen 8/8/8/8/8/8/8/K7 w - -\ngo depth 1"
                                 << "one king\nbestmove (none)";
        QTest::newRow("king in reach") << "position fen k7/8/8/8/8/8/8/R3K3 w - -\ngo depth 1"
                                       << "is in check\nbestmove (none)";
        QTest::newRow("bad number") << "setoption name Hash value -1\ngo depth 1"
                                    << "Hash must be a number from 1";
        QTest::newRow("bad folder") << "setoption name SyzygyPath value no such\ngo depth 1"
                                    << "no such: No such file";
    }

    void itAnswers()
    {
        QFETCH(QString, commands);
        QFETCH(QString, expected);
        start();
        const QString answer = ask(commands, "bestmove");
        VERIFY_HAS(answer, expected);
    }

    void anAnalysisWaitsForStop()
    {
        start();
        ask("position startpos moves f2f3 e7e5 g2g4\ngo infinite depth 2", "info depth 2");
        QCOMPARE(ask("isready", "readyok"), "readyok\n");
        QCOMPARE(ask("stop", "bestmove"), "bestmove d8h4\n");
        ask("position startpos\ngo infinite", "info depth 3");
        host_.closeWriteChannel();
        QVERIFY(host_.waitForFinished());
        QCOMPARE(host_.exitCode(), 0);
    }

    void theBookIsForPlayOnly()
    {
        const Scratch scratch;
        const std::uint64_t key = book::polyglotKey(chess::initialBoard());
        const auto file = scratch.write("my book.bin", bookBytes({{key, 36 + 64 * 12, 999}, {key, 31 + 64 * 15, 1}}));
        start();
        QCOMPARE(ask("setoption name BookFile value " + textOf(file.string()) + "\ngo depth 2", "bestmove"),
                 "info string book move\nbestmove h2h4\n");
        QVERIFY(ask("go infinite", "info").startsWith("info depth"));
        ask("stop", "bestmove");
        QVERIFY(ask("setoption name OwnBook value false\ngo depth 2", "bestmove").startsWith("info depth"));
    }

    void aPluginCannotSpeakForTheHost()
    {
        start({"--plugin", built("tests/plugins/cheat.so")});
        QCOMPARE(ask("go", "bestmove"), "info string the plugin chose candidate 20 of 20\nbestmove (none)\n");
    }

    void aBadPluginIsRefused()
    {
        for (const auto& [file, fault] :
             {std::pair("tests/plugins/future.so", "version 99"), {"CMakeCache.txt", "cannot load"}}) {
            start({"--plugin", built(file)});
            QVERIFY(host_.waitForFinished());
            QCOMPARE(host_.exitCode(), 1);
            QVERIFY(host_.readAllStandardError().contains(fault));
        }
    }

private:
    void start(const QStringList& arguments = {}) { host_.start(built("bin/kifolio-engine"), arguments); }

    /// The lines up to the first that starts so.
    QString ask(const QString& commands, const char* last)
    {
        host_.write(commands.toUtf8() + '\n');
        QString answer;
        for (QByteArray line; !line.startsWith(last); answer += line) {
            if (!host_.canReadLine() && !host_.waitForReadyRead())
                return answer + "(silence)";
            line = host_.readLine();
        }
        return answer;
    }

    QProcess host_;
};

KIFOLIO_TEST(UciHostTest)
#include "uci_test.moc"
