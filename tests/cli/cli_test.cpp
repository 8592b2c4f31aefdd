#include "tests/support/club_games.h"
#include "tests/support/scratch.h"
#include "tests/support/test_main.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QStandardPaths>

using namespace kifolio;

/// Drives the finished program.
class CliTest : public QObject {
    Q_OBJECT
private slots:
    void init()
    {
        scratch_.emplace();
        scratch_->write("club.pgn", test::clubGames);
        scratch_->write("go.sgf", "(;RE[B+R];B[pd];W[qc];B[qd])(;RE[W+R];B[dp];W[cq];B[cp];W[dq])");
        scratch_->write("shogi.pgn", "[Variant \"shogi\"]\n\n1. c4 g6 1-0\n");
        scratch_->write("small.sgf", "(;SZ[9]RE[B+R];B[ee])");
    }

    void commandsAnswer_data()
    {
        QTest::addColumn<int>("status");
        QTest::addColumn<QByteArray>("output");
        QTest::addColumn<QByteArray>("error");
        const auto row = [](const char* command, int status, const char* output, const char* error = "") {
            QTest::newRow(command) << status << QByteArray(output) << QByteArray(error);
        };
        row("import a.kifolio club.pgn --json", 0, R"({"games":7,"damaged":2)", "club.pgn:37: 2. Ke3 is illegal");
        row("find club.pgn birch date:1994 --count", 0, "2\n");
        row("find club.pgn nobody --count", 0, "0\n");
        row("find - is:duplicate", 0, "Cedar,C");
        row("find club.pgn --sort date:desc --limit 1", 0, "Winter Cup\n");
        row("explore club.pgn --moves e4 --where birch --json", 0,
            R"({"games":3,"moves":[{"move":"c5","games":2,"white":1,"draws":1,"black":0,"rating":2655,"lastYear":1994)");
        row("convert club.pgn -", 0, "1. e4 c5 2. Nf3 d6");
        row("explore go.sgf --pattern corner:..../..../..O./...X --json", 0,
            R"("games":2,"white":1,"draws":0,"black":1)");
        row("joseki go.sgf corner:...../...../..O../...X./..... --min-games 2 -o -", 0, "XT[joseki]",
            "a tree of 1 move");
        row("convert go.sgf out.pgn", 1, "", "PGN");
        row("book make shogi.pgn -o a.bin --variant chess", 1, "", "a book of chess would be empty");
        row("book make - -o a.sgf", 1, "", "--variant");
        row("book make small.sgf -o a.bin", 2, "", "a book of go is saved as .sgf");
        row("perft 3", 0, "8902\n");
        row("find --help", 0, "Examples:");
        row("analyze --help", 0, "--depth 1..99 ");
        row("book make --help", 0, "--side both|white|black ");
        row("find club.pgn plyer:x", 2, "", "did you mean player:?\n  plyer:x\n  ^^^^^\n");
        row("find club.pgn --sort colour", 2, "", "cannot sort");
        row("find", 2, "", "SOURCE");
        row("perft 1 --variant cubic", 2, "", "no variant");
        row("import club.pgn club.pgn", 2, "", "not a library");
        row("find absent.pgn", 1, "", "absent.pgn");
        row("verify absent.kifolio", 1, "", "absent.kifolio");
        row("find club.pgn -o club.pgn", 1, "", "--append");
        row("convert club.pgn out.doc", 1, "", "out.doc");
    }

    void commandsAnswer()
    {
        QFETCH(int, status);
        QFETCH(QByteArray, output);
        QFETCH(QByteArray, error);
        const Outcome outcome = run(QTest::currentDataTag());
        QCOMPARE(outcome.status, status);
        QVERIFY2(output.isEmpty() ? outcome.output.isEmpty() : outcome.output.contains(output), outcome.output);
        QVERIFY2(outcome.error.contains(error), outcome.error);
        QCOMPARE(scratch_->read("club.pgn"), test::clubGames);
    }

    void aGameInJsonHasEveryField()
    {
        const QJsonObject game = QJsonDocument::fromJson(run("find club.pgn is:annotated --json").output).object();
        QCOMPARE(game["variant"], "chess");
        QCOMPARE(game["tags"]["Annotator"], "Elm");
        QCOMPARE(game["result"], "1/2-1/2");
        QCOMPARE(game["moves"], (QJsonArray{"e4", "c5", "c3", "d5"}));
        QCOMPARE(game["final"], "rnbqkbnr/pp2pppp/8/2pp4/4P3/2P5/PP1P1PPP/RNBQKBNR w KQkq - 0 3");
        QCOMPARE(game["nodes"], 7);
        QCOMPARE(game["comments"], QJsonArray{"A quiet\nway to play."});
        QCOMPARE(game["warnings"], QJsonArray{});
    }

    void aBookIsOfItsGamesVariant()
    {
        run("import shogi.kifolio shogi.pgn");
        for (const auto& [files, move] : {std::pair("shogi.pgn -o a.bin", "c4"),
                                          {"shogi.kifolio -o a.pgn", "c4"},
                                          {"small.sgf -o a.sgf", "B[ee]"}}) {
            QCOMPARE(run(QString("book make --min-games 1 ") + files).status, 0);
            const QByteArray probed = run("book probe --json " + QString(files).section(' ', -1)).output;
            QCOMPARE(QJsonDocument::fromJson(probed)["moves"][0]["move"], move);
        }
    }

    void aBookTakesGamesAsTheyAreToBeRead()
    {
        scratch_->write("untagged.pgn", "1. c4 g6 2. Bxh8+ 1-0\n");
        QCOMPARE(run("book make untagged.pgn --read-as shogi --min-games 1 -o a.bin").status, 0);
        QVERIFY(run("book probe a.bin").output.contains("c4"));
    }

    void aFileCannotNameKindsOfGameWithoutEnd()
    {
        std::string games;
        for (int kind = 0; kind < 1010; ++kind)
            games += fmt::format("[Variant \"own{}\"]\n[Legality \"off\"]\n\n1. e4 *\n\n", kind);
        scratch_->write("kinds.pgn", games);
        const Outcome outcome = run("find kinds.pgn is:damaged --count");
        QCOMPARE(outcome.output, "10\n");
        QVERIFY(outcome.error.contains("1000 kinds of game"));
    }

    void theTerminalShowsHandsAndPromotedPieces()
    {
        QProcess play;
        play.setStandardInputFile(QProcess::nullDevice());
        start(play, "play --white person --black person --variant shogi --fen 4k4/9/9/9/+P7p/9/9/9/4K4[PPn]");
        QVERIFY(play.waitForFinished());
        const QByteArray shown = play.readAllStandardOutput();
        QVERIFY2(shown.contains(" 6   .   .   .   .   .   .   .   .   .  6\n"
                                " 5  +P   .   .   .   .   .   .   .   p  5\n"),
                 shown);
        QVERIFY2(shown.contains("Sente: Player  holds P P\nGote: Player  holds N\n"), shown);
    }

    void aPointMayBeTypedInSmallLetters()
    {
        QProcess play;
        play.setStandardInputFile(scratch_->write("typed", "d4\n").c_str());
        start(play, "play --white person --black person --variant go:9");
        QVERIFY(play.waitForFinished());
        QVERIFY(play.readAllStandardOutput().contains(";B[df]"));
    }

    void aMatchFollowsTheWeightsOfABookTree()
    {
        scratch_->write("book.pgn", "{[%book 1]} 1. e4 {[%weight 0]} (1. h4 {[%weight 5]}) *\n");
        const Outcome played = run("match builtin builtin --games 1 --depth 1 --max-moves 1 --openings book.pgn -o -");
        QVERIFY2(played.output.contains("1. h4"), played.output + played.error);
    }

    void pgnExtractReadsWhatIsWritten()
    {
        run("import a.kifolio club.pgn");
        QCOMPARE(run("find a.kifolio not is:damaged -o out.pgn").status, 0);
        const QString peer =
            QStandardPaths::findExecutable("pgn-extract", qEnvironmentVariable("PATH").split(':') << "/usr/games");
        QVERIFY2(!peer.isEmpty(), "pgn-extract is not installed");
        QProcess process;
        process.start(peer, {"-r", (*scratch_ / "out.pgn").c_str()});
        QVERIFY(process.waitForFinished());
        QVERIFY(process.readAllStandardError().contains("5 games matched out of 5"));
    }

    void aKilledImportLeavesTheLibraryAsItWas()
    {
        run("import a.kifolio club.pgn");
        // The input never ends, so the import cannot finish, and it is killed once its log shows committed games.
        QProcess import;
        start(import, "import a.kifolio -");
        const QByteArray games = QByteArray::fromStdString(test::najdorf + "\n\n").repeated(5000);
        const auto logSize = [&] { return QFileInfo((*scratch_ / "a.kifolio-wal").c_str()).size(); };
        for (int round = 0; round < 500 && logSize() < 1'000'000; ++round) {
            import.write(games);
            while (import.bytesToWrite() > 0)
                QVERIFY(import.waitForBytesWritten());
        }
        QVERIFY(logSize() >= 1'000'000);
        QCOMPARE(run("find a.kifolio --count").output, "7\n");
        import.kill();
        QVERIFY(import.waitForFinished());

        QCOMPARE(run("verify a.kifolio").output, "7 games, no problems\n");
        run("import a.kifolio club.pgn");
        QCOMPARE(run("verify a.kifolio --rebuild").output, "14 games, no problems\n");
    }

private:
    struct Outcome {
        int status;
        QByteArray output;
        QByteArray error;
    };

    void start(QProcess& process, const QString& command)
    {
        process.setWorkingDirectory((*scratch_ / "").c_str());
        process.start(QCoreApplication::applicationDirPath() + "/../bin/kifolio-cli", command.split(' '));
    }

    Outcome run(const QString& command)
    {
        QProcess process;
        process.setStandardInputFile((*scratch_ / "club.pgn").c_str());
        start(process, command);
        const bool hasEnded = process.waitForFinished() && process.exitStatus() == QProcess::NormalExit;
        return {hasEnded ? process.exitCode() : -1, process.readAllStandardOutput(), process.readAllStandardError()};
    }

    std::optional<test::Scratch> scratch_;
};

KIFOLIO_TEST(CliTest)
#include "cli_test.moc"
