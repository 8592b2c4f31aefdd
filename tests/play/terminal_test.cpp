#include "core/formats/record.h"
#include "tests/support/scratch.h"
#include "tests/support/test_main.h"

#include <QProcess>

using namespace kifolio;
using namespace kifolio::test;

class TerminalTest : public QObject {
    Q_OBJECT

    /// What the program printed, and then its exit status.
    [[nodiscard]] QString play(const QString& options, const QByteArray& typed) const
    {
        QProcess program;
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("XDG_CONFIG_HOME", QString::fromStdString(scratch_ / "config"));
        program.setProcessEnvironment(environment);
        program.setWorkingDirectory(QString::fromStdString(scratch_ / ""));
        program.setProcessChannelMode(QProcess::MergedChannels);
        program.start(KIFOLIO_CLI, QProcess::splitCommand("play " + options));
        program.write(typed);
        program.closeWriteChannel();
        if (!program.waitForFinished() || program.exitStatus() != QProcess::NormalExit)
            return "it hung or crashed";
        return QString::fromUtf8(program.readAll()) + "exit " + QString::number(program.exitCode());
    }

    Scratch scratch_;

private slots:
    void twoPeoplePlayUndoAndSave()
    {
        const QString shown =
            play("--black person --white person -o mate.pgn", "f3\ne5\nKe9\n--\ng3\nundo\ng2g4\nQh4\na3\n");
        QVERIFY2(shown.contains(" 4  .  .  .  .  .  .  P (q) 4\n"), qPrintable(shown));
        QVERIFY(shown.contains("-- is not allowed here") && shown.contains("The game is over"));
        QVERIFY(shown.endsWith("exit 0"));
        QVERIFY(scratch_.read("mate.pgn").ends_with("1. f3 e5 2. g4 Qh4# {Black mates} 0-1\n\n"));
        QVERIFY(play("--black person --white person -o mate.pgn", "").endsWith("exit 1"));
        QVERIFY(play("--resume mate.pgn", "").contains("this game is finished"));
    }

    void aSavedGameIsResumed()
    {
        QVERIFY(play("--tc 3000 -o long.pgn --moves e4 --white person --black person", "quit\n").endsWith("exit 0"));
        const QString shown = play("--resume long.pgn --black builtin --tc 0.5/move", "");
        QVERIFY2(shown.contains(" plays "), qPrintable(shown));
        QCOMPARE(readGames(scratch_.read("long.pgn")).at(0).tree.mainLine().size(), 3U);

        scratch_.write("x.pgn", "[White \"Ada\"]\n[TimeControl \"900\"]\n1. e4 {xboard exit (Clocks: 75, 616)} *");
        QVERIFY(play("--resume x.pgn", "e5\n").contains("White: Ada  1:15"));
        QVERIFY(scratch_.read("x.pgn").find("(Clocks: 75, 6") != std::string::npos);
    }

    void goIsCountedAfterTwoPasses()
    {
        const QString shown =
            play("--variant go:5 --komi 0.5 --white person --black person", "C3\nA1\npass\npass\ndead A1\naccept\n");
        QVERIFY2(shown.contains("RE[B+24.5]"), qPrintable(shown));
    }

    void mistakenOptionsAreRefused()
    {
        for (const char* options :
             {"--tc soon", "--fen 8/8/8/8/8/8/8/8", "--moves e5", "--handicap 3", "--variant bridge"})
            QVERIFY2(play(options, "").endsWith("exit 2"), options);
    }
};

KIFOLIO_TEST(TerminalTest)
#include "terminal_test.moc"
