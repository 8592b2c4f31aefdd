#include "tests/engines/fixtures.h"
#include "tests/support/test_main.h"

#include <QFile>
#include <QRegularExpression>

#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <thread>

using namespace kifolio;
using namespace kifolio::test;
using namespace std::chrono_literals;

namespace {

/// The last of the process ids that a scripted engine has logged.
int loggedProcess(const EngineLog& log)
{
    int process = 0;
    for (const auto& match : QRegularExpression("[!<] pid (\\d+)").globalMatch(QString::fromStdString(log.text())))
        process = match.captured(1).toInt();
    return process;
}

bool isAlive(int process)
{
    QFile status(QString("/proc/%1/stat").arg(process));
    return status.open(QFile::ReadOnly) && !status.readAll().contains(") Z ");
}

SearchRequest quickMove(Protocol protocol)
{
    return {positionOf(protocol == Protocol::Gtp ? "go:9" : "chess", protocol == Protocol::Gtp ? "E5" : ""),
            {.moveTime = 1ms},
            SearchRequest::Purpose::Play};
}

} // namespace

class MisbehaviourTest : public QObject {
    Q_OBJECT

private slots:
    void eachGetsAMessageAndIsKilled_data()
    {
        QTest::addColumn<Protocol>("protocol");
        QTest::addColumn<QString>("deed");
        QTest::addColumn<QString>("message");
        const auto row = [](Protocol protocol, const char* deed, const char* message) {
            QTest::addRow("%s: %s", protocolName(protocol).data(), deed) << protocol << deed << message;
        };
        for (const Protocol protocol : {Protocol::Uci, Protocol::Cecp, Protocol::Gtp}) {
            row(protocol, "kill -s KILL $$", "crashed (Killed)");
            row(protocol, "sleep 100", "did not answer within");
            row(protocol, "yes", "flooded");
        }
        row(Protocol::Uci, "printf 'no memory' >&2; exit 3", "ended with status 3: no memory");
        row(Protocol::Uci, "exec >&-; sleep 100", "closed its output");
        row(Protocol::Uci, "exec <&-; sleep 100", "did not answer within");
        row(Protocol::Uci, "while sleep 0.01; do echo info depth 1; done", "did not answer within");
        row(Protocol::Uci, "cat /dev/zero", "flooded");
        row(Protocol::Uci, "yes >&2", "flooded");
        row(Protocol::Uci, "echo bestmove e2e5", "played the illegal move e2e5");
        row(Protocol::Uci, "echo bestmove 0000", "gave no move");
        row(Protocol::Cecp, "echo move @@@@", "played the illegal move @@@@");
        row(Protocol::Cecp, "echo '1-0 {I win}'", "claimed the result 1-0 instead of moving");
        row(Protocol::Gtp, "printf '= E5\\n\\n'", "played the illegal move E5");
        row(Protocol::Gtp, "printf '? tired\\n\\n'", "refused \"genmove white\": tired");
    }

    void eachGetsAMessageAndIsKilled()
    {
        QFETCH(Protocol, protocol);
        QFETCH(QString, deed);
        QFETCH(QString, message);
        const Milliseconds patience = message.startsWith("did not") ? 50ms : 20s;
        Engine engine(scriptedEngine(protocol, deed.toStdString()), {.timeouts = {.answer = patience}});
        const SearchRequest request = quickMove(protocol);
        const QString answer = answerOf(request.position, engine.search(request));
        QVERIFY2(answer.startsWith("Puppet " + message), qPrintable(answer));
        QVERIFY(engine.log()->text().ends_with("* " + answer.toStdString() + '\n'));
        QVERIFY(engine.log()->text().size() < 3'000'000);
        if (message != "flooded") {
            QVERIFY(loggedProcess(*engine.log()) > 0);
            QVERIFY(!isAlive(loggedProcess(*engine.log())));
        }
    }

    void aStartThatFailsSaysWhy()
    {
        const auto reason = [](const EngineSpec& spec, Milliseconds patience = 20s) {
            const auto engine = Engine::start(spec, {.timeouts = {.start = patience}});
            return engine ? "started" : QString::fromStdString(engine.error().message);
        };
        QCOMPARE(reason({.command = "/no/such"}), "such could not be started: there is no program /no/such");
        QCOMPARE(reason({.command = "sh", .folder = "/no"}), "sh could not be started: there is no folder /no");
        QCOMPARE(reason({.command = "sh", .arguments = {"-c", "echo No network >&2; exit 1"}}),
                 "sh ended with status 1: No network");
        QCOMPARE(reason({.command = "sleep", .arguments = {"100"}}, 100ms), "sleep did not answer within 0.1 s");
    }

    void aSilentCecpEngineIsDetected()
    {
        EngineSpec spec = scriptedEngine(Protocol::Cecp, ":");
        spec.protocol.reset();
        QVERIFY(Engine::start(spec).value()->identity().protocol == Protocol::Cecp);
    }

    void anEndlessAnalysisThatHangsIsNoticed()
    {
        Engine engine(scriptedEngine(Protocol::Uci, "sleep 100"), {.timeouts = {.answer = 50ms}});
        const EnginePosition start = positionOf("chess");
        QCOMPARE(answerOf(start, engine.search({start})), "Puppet did not answer within 0.05 s");
    }

    void theNextSearchStartsItAgain()
    {
        Engine engine(scriptedEngine(Protocol::Uci, "case $rest in infinite) exit;; *) echo bestmove e2e4;; esac"), {});
        engine.setOption("Daring", "7");
        const SearchRequest request = quickMove(Protocol::Uci);
        QVERIFY(!engine.search({request.position}));
        QCOMPARE(answerOf(request.position, engine.search(request)), "e4");
        QCOMPARE(QString::fromStdString(engine.log()->text()).count("setoption name Daring value 7"), 2);
    }

    void aCancelledSearchLeavesNothingForTheNext()
    {
        Engine engine(scriptedEngine(Protocol::Uci,
                                     "case $rest in infinite) echo info pv a2a3;; *) echo bestmove e2e4;; esac",
                                     "case $late in 1) ;; *) late=1; sleep 0.1; echo bestmove a2a3;; esac"),
                      {});
        const SearchRequest request = quickMove(Protocol::Uci);
        std::stop_source source;
        const SearchWatch watch{.cancel = source.get_token(), .onLines = [&](const auto&) { source.request_stop(); }};
        QCOMPARE(answerOf(request.position, engine.search({request.position}, watch)), "cancelled");
        QCOMPARE(answerOf(request.position, engine.search(request)), "e4");
    }

    void positionsThatCrashEnginesAreNotSent()
    {
        Engine engine(scriptedEngine(Protocol::Uci, "exit"), {});
        const auto answer = [&](const char* rules, const char* start) {
            const EnginePosition position = positionOf(rules, "", start);
            return answerOf(position, engine.search({position}));
        };
        QCOMPARE(answer("chess", "8/8/8/8/8/8/8/K7 w"), "Engines need a king on each side");
        QVERIFY(answer("chess", "k7/8/8/8/8/8/8/R6K w").endsWith("the king can be taken"));
        QCOMPARE(scoreOf(engine.search({positionOf("chess", "f3 e5 g4 Qh4")})->evaluation), "#-0");
        QCOMPARE(engine.log()->count(), 0U);
        QCOMPARE(answer("go:9", ""), "Puppet does not play go");
    }

    void anEngineOutlivesTheThreadThatStartedIt()
    {
        std::unique_ptr<Engine> engine;
        std::jthread([&] {
            engine = Engine::start(scriptedEngine(Protocol::Uci, "echo bestmove e2e4")).value();
        }).join();
        const SearchRequest request = quickMove(Protocol::Uci);
        QCOMPARE(answerOf(request.position, engine->search(request)), "e4");
        const int process = loggedProcess(*engine->log());
        QVERIFY(isAlive(process));
        engine.reset();
        QVERIFY(!isAlive(process));
    }

    void notEvenItsChildOutlivesAKilledProgram()
    {
        std::array<int, 2> ends{};
        QCOMPARE(pipe(ends.data()), 0);
        const pid_t program = fork();
        QVERIFY(program >= 0);
        if (program == 0) {
            Engine engine(scriptedEngine(Protocol::Uci, "trap '' HUP TERM PIPE; sleep 100 & echo pid $!; "
                                                        "echo bestmove e2e4; wait"),
                          {});
            const int child = engine.search(quickMove(Protocol::Uci)) ? loggedProcess(*engine.log()) : 0;
            if (write(ends[1], &child, sizeof child) > 0)
                pause();
            _exit(1);
        }
        close(ends[1]);
        int child = 0;
        const bool wasAlive = read(ends[0], &child, sizeof child) > 0 && isAlive(child);
        close(ends[0]);
        kill(program, SIGKILL);
        waitpid(program, nullptr, 0);
        QVERIFY(wasAlive);
        QTRY_VERIFY(!isAlive(child));
    }
};

KIFOLIO_TEST(MisbehaviourTest)
#include "misbehaviour_test.moc"
