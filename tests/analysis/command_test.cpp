#include "core/analysis/game_analysis.h"
#include "core/formats/record.h"
#include "tests/analysis/stalling_engine.h"
#include "tests/support/scratch.h"
#include "tests/support/test_main.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>

#include <csignal>

namespace kifolio::test {

class AnalyzeCommandTest : public QObject {
    Q_OBJECT

    void start(const QString& arguments)
    {
        process_.setWorkingDirectory(QString::fromStdString(*scratch_ / ""));
        process_.start(QCoreApplication::applicationDirPath() + "/../bin/kifolio-cli",
                       ("analyze " + arguments).split(' '));
    }

    int run(const QString& arguments)
    {
        start(arguments);
        return process_.waitForFinished() ? process_.exitCode() : -1;
    }

    /// Of each game in the output, how many positions have an evaluation.
    [[nodiscard]] std::vector<int> evaluated() const
    {
        std::vector<int> counts;
        for (const Game& game : readGames(scratch_->read("out.pgn"))) {
            const auto isKnown = [](const CoursePoint& point) { return point.evaluation.has_value(); };
            counts.push_back(static_cast<int>(std::ranges::count_if(courseOf(game), isKnown)));
        }
        return counts;
    }

    std::optional<Scratch> scratch_;
    QProcess process_;

private slots:
    void init()
    {
        scratch_.emplace();
        scratch_->write("in.pgn", "[White \"Fool\"]\n\n1. f3 e5 2. g4 Qh4# 0-1\n\n[White \"Cheat\"]\n\n1. Ke3 *\n\n"
                                  "[White \"Sage\"]\n\n1. d4 d5 2. c4 e6 3. Nc3 Nf6 *\n");
    }

    void writesNotesAndReportsAccuracy()
    {
        QCOMPARE(run("in.pgn white:fool -o out.pgn --engine builtin --depth 3 --json"), 0);
        const QJsonObject report = QJsonDocument::fromJson(process_.readAllStandardOutput()).object();
        QCOMPARE(report["white"]["blunders"].toInt(), 1);
        QVERIFY(report["black"]["accuracy"].toDouble() > report["white"]["accuracy"].toDouble());
        QVERIFY(scratch_->read("out.pgn").find("g4 $4") != std::string::npos);
        QCOMPARE(evaluated(), std::vector{5});
    }

    void anInterruptedRunLosesNothingAndGoesOn()
    {
        const StallingEngine engine("c2c4");
        std::filesystem::create_symlink(engine.program().parent_path(), *scratch_ / "stalling");
        const QString arguments = "in.pgn -o out.pgn --depth 3 --engine stalling/engine";
        start(arguments);
        QByteArray errors;
        QTRY_VERIFY_WITH_TIMEOUT(errors.append(process_.readAllStandardError()).contains("Game 2 is copied"), 20'000);
        ::kill(static_cast<pid_t>(process_.processId()), SIGINT);
        QVERIFY(process_.waitForFinished());
        QCOMPARE(process_.exitCode(), 1);
        QVERIFY(evaluated().at(0) == 5 && evaluated().at(2) < 7);
        engine.stallNoMore();
        QCOMPARE(run(arguments + " --resume"), 0);
        QCOMPARE(evaluated(), (std::vector{5, 0, 7}));
    }

    void anOutputThatCannotTakeAGameIsRefusedBeforeTheAnalysis()
    {
        scratch_->write("go.sgf", "(;SZ[9];B[ee])");
        QCOMPARE(run("go.sgf -o out.pgn --engine builtin"), 1);
        QVERIFY(process_.readAllStandardError().startsWith("kifolio-cli: game 1:"));
        for (const QString output : {"-", "out.sgf.gz", "out.kxgf"})
            QCOMPARE(run("go.sgf --engine builtin -o " + output), 0);
    }

    void refusesToLoseGames()
    {
        const std::string before = scratch_->read("in.pgn");
        QCOMPARE(run("in.pgn -o in.pgn"), 1);
        QCOMPARE(run("in.pgn white:fool -o in.pgn --force"), 2);
        QCOMPARE(run("in.pgn -o in.pgn --force --engine ./absent"), 1);
        QCOMPARE(scratch_->read("in.pgn"), before);
    }
};

KIFOLIO_TEST(AnalyzeCommandTest)

} // namespace kifolio::test

#include "command_test.moc"
