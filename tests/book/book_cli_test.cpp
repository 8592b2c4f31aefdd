#include "tests/book/book_samples.h"
#include "tests/support/scratch.h"
#include "tests/support/test_main.h"

#include <QProcess>

namespace kifolio::test {

class BookCliTest : public QObject {
    Q_OBJECT

    /// The exit status, then all that was printed.
    QString book(const QString& arguments)
    {
        QProcess process;
        process.setWorkingDirectory(QString::fromStdString(scratch_ / ""));
        process.setProcessChannelMode(QProcess::MergedChannels);
        process.start(QCoreApplication::applicationDirPath() + "/../bin/kifolio-cli",
                      QProcess::splitCommand("book " + arguments));
        return process.waitForFinished() ? QString("%1 ").arg(process.exitCode()) + process.readAll() : "hung";
    }

    Scratch scratch_;

private slots:
    void booksAreMadeProbedAndReworked()
    {
        scratch_.write("games.pgn", pgnOf({"e4 e5 1-0", "e4 c5 1-0", "e4 c5 1/2-1/2", "d4 Ke7 1-0"}));
        scratch_.write("more.pgn", pgnOf({"e4 c5 0-1"}));
        QVERIFY(book("make games.pgn -o a.bin --json").contains(R"({"games":4,"positions":1,"moves":1})"));
        QVERIFY(book("probe a.bin --json").contains(R"("moves":[{"move":"e4","weight":5}])"));
        QVERIFY(book("make games.pgn -o a.bin").startsWith("1 "));
        QVERIFY(book("rebuild a.bin --add more.pgn").startsWith("0 "));
        QVERIFY(book("probe a.bin --moves \"1. e4!\" --json").contains(R"([{"move":"c5","weight":3}])"));
        QVERIFY(book("make games.pgn -o b.bin --where result:1-0 --min-games 1 --max-ply 1").startsWith("0 "));
        QVERIFY(book("diff a.bin b.bin --json").contains(R"({"line":"1.d4","first":null,"second":2})"));
        QVERIFY(book("merge a.bin b.bin -o both.bin").startsWith("0 "));
        QVERIFY(book("prune both.bin -o less.bin --min-weight 4").startsWith("0 "));
        QVERIFY(book("probe less.bin --json").contains(R"([{"move":"e4","weight":9}])"));
        QVERIFY(book("export both.bin -o both.pgn").startsWith("0 "));
        QVERIFY(book("export both.pgn -o again.bin").startsWith("0 "));
        QCOMPARE(scratch_.read("again.bin"), scratch_.read("both.bin"));
    }

    void mistakesAreNamed()
    {
        scratch_.write("games.pgn", pgnOf({"e4 e5 1/2-1/2"}));
        QVERIFY(book("make games.pgn -o a.bin --min-games 1 --force").startsWith("0 "));
        scratch_.write("bare.bin", scratch_.read("a.bin"));
        scratch_.write("cut.bin", scratch_.read("a.bin").substr(0, 20));
        QVERIFY(book("probe cut.bin").startsWith("1 ") && book("probe cut.bin").contains("truncated"));
        QVERIFY(book("rebuild bare.bin").contains("no recipe"));
        for (const char* wrong :
             {"", "probe a.bin --moves e5", "make games.pgn -o c.bin --where colour:red", "merge a.bin -o c.bin",
              "make games.pgn -o games.pgn --force", "make games.pgn -o go.bin --variant go"})
            QVERIFY2(book(wrong).startsWith("2 "), wrong);
    }
};

KIFOLIO_TEST(BookCliTest)

} // namespace kifolio::test

#include "book_cli_test.moc"
