#include "tests/support/scratch.h"
#include "tests/support/test_main.h"
#include "ui/collection/display_text.h"

#include <QProcess>
#include <QStandardPaths>
#include <QSvgRenderer>

namespace kifolio::test {

class ExportTest : public QObject {
    Q_OBJECT

    struct Outcome {
        int status = 0;
        QString text;
    };

    /// Where no display could be opened.
    [[nodiscard]] Outcome run(const QStringList& arguments,
                              const QString& program = QCoreApplication::applicationDirPath() + "/../bin/kifolio") const
    {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"})
            environment.remove(name);
        QProcess process;
        process.setProcessEnvironment(environment);
        process.setWorkingDirectory(ui::fromPath(scratch_ / ""));
        process.setProcessChannelMode(QProcess::MergedChannels);
        process.start(program, arguments);
        const bool hasEnded = process.waitForFinished() && process.exitStatus() == QProcess::NormalExit;
        return {hasEnded ? process.exitCode() : -1, QString::fromUtf8(process.readAll())};
    }

    Scratch scratch_;

private slots:
    void initTestCase()
    {
        scratch_.write("two.pgn",
                       "[White \"Réti\"]\n\n1. Nf3 $201 {Hypermodern} d5 *\n\n[White \"Bird\"]\n\n1. f4 *\n");
        scratch_.write("go.sgf", "(;GM[1]SZ[3];B[bb];W[aa]LB[cc:<&])");
    }

    void aPdfIsAllVectorsAndText()
    {
        QCOMPARE(run({"--export", "out.pdf", "two.pgn", "go.sgf"}).status, 0);
        const std::string pdf = scratch_.read("out.pdf");
        QVERIFY(pdf.starts_with("%PDF") && pdf.find("/FontFile") != pdf.npos &&
                pdf.find("/Subtype /Image") == pdf.npos);
        if (QStandardPaths::findExecutable("pdftotext").isEmpty())
            QSKIP("pdftotext is not installed");
        const QString text = run({"out.pdf", "-"}, "pdftotext").text;
        for (const char* word : {"Réti", "Hypermodern", "Bird", "Figure"})
            QVERIFY2(text.contains(word), word);
    }

    void picturesShowThePosition()
    {
        QCOMPARE(run({"--export", "go.svg", "--no-coordinates", "go.sgf"}).status, 0);
        QCOMPARE(run({"--export", "go.png", "--no-coordinates", "--width", "316", "go.sgf"}).status, 0);
        QImage drawn(316, 316, QImage::Format_RGB32);
        QPainter painter(&drawn);
        QSvgRenderer(ui::fromPath(scratch_ / "go.svg")).render(&painter);
        painter.end();
        for (const QImage& image : {drawn, QImage(ui::fromPath(scratch_ / "go.png"))}) {
            QCOMPARE(image.size(), QSize(316, 316));
            QCOMPARE(image.pixelColor(178, 178), QColor(Qt::black));
            QCOMPARE(image.pixelColor(58, 58), QColor(Qt::white));
        }
    }

    void thePositionIsTheFirstDiagramUnlessChosen()
    {
        QCOMPARE(run({"--export", "a.fen", "two.pgn"}).status, 0);
        QCOMPARE(scratch_.read("a.fen"), "rnbqkbnr/pppppppp/8/8/8/5N2/PPPPPPPP/RNBQKB1R b KQkq - 1 1\n");
        QCOMPARE(run({"--export", "a.fen", "--where", "white:bird", "two.pgn"}).status, 0);
        QVERIFY(scratch_.read("a.fen").find("/5P2/") != std::string::npos);
        QCOMPARE(run({"--export", "a.txt", "--ply", "1", "go.sgf"}).status, 0);
        QCOMPARE(scratch_.read("a.txt"), "3  . . .\n2  . X .\n1  . . .\n   A B C\nWhite to play\n");
    }

    void mistakesAreExplained_data()
    {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("message");
        QTest::newRow("ending") << "no.doc two.pgn" << 2 << "must end in";
        QTest::newRow("number") << "no.pdf --columns 3 two.pgn" << 2 << "from 1 to 2";
        QTest::newRow("file") << "no.pdf missing.pgn" << 1 << "missing.pgn";
        QTest::newRow("game") << "no.png --game 3 two.pgn" << 1 << "no game 3";
        QTest::newRow("ply") << "no.png --ply 3 two.pgn" << 1 << "the game has 2";
        QTest::newRow("folder") << "nowhere/no.pdf two.pgn" << 1 << "nowhere/no.pdf";
    }

    void mistakesAreExplained()
    {
        QFETCH(QString, arguments);
        QFETCH(QString, message);
        const Outcome outcome = run(("--export " + arguments).split(' '));
        QTEST(outcome.status, "status");
        QVERIFY2(outcome.text.contains(message), qPrintable(outcome.text));
        QVERIFY(!exists(scratch_ / arguments.section(' ', 0, 0).toStdString()));
    }
};

KIFOLIO_TEST(ExportTest)

} // namespace kifolio::test

#include "export_test.moc"

#include <QPainter>
