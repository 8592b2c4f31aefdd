#include "core/formats/game_writer.h"
#include "core/formats/limits.h"
#include "core/formats/record_reader.h"
#include "core/variants/registry.h"
#include "tests/formats/archives.h"
#include "tests/formats/pgn_samples.h"
#include "tests/support/scratch.h"
#include "tests/support/test_main.h"

using namespace kifolio;
using namespace kifolio::test;

namespace {

QByteArray nestedPgn(qsizetype depth)
{
    return "1. e4 " + QByteArray("(1. d4 ").repeated(depth) + QByteArray(depth, ')') + " {Kept.} *";
}

QByteArray nestedSgf(qsizetype depth)
{
    return QByteArray("(;B[]").repeated(depth) + "C[Kept.]" + QByteArray(depth, ')');
}

/// How many games come before the end, and the error that is the end.
std::pair<std::size_t, QString> readThrough(const std::filesystem::path& file)
{
    RecordReader reader = RecordReader::open(file).value();
    for (std::size_t games = 0;;) {
        const auto batch = reader.next();
        if (!batch || !*batch)
            return {games, batch ? QString() : QString::fromStdString(batch.error().message)};
        games += (*batch)->records.size();
    }
}

} // namespace

class LimitsTest : public QObject {
    Q_OBJECT

private slots:
    void aGamePastALimitIsKeptAsText_data()
    {
        textColumns({"text", "next", "reason"});
        const QByteArray tooDeep = "variations are nested more than 10000 deep, which is the limit";
        const QByteArray tooLarge = "the game has more than 2000000 moves and notes, which is the limit";
        const QByteArray pgn = "[Event \"Next\"]\n\n1. e4 *";
        const QByteArray sgf = "(;EV[Next];B[aa])";
        const qsizetype many = limits::gameParts + 1;
        QTest::newRow("PGN nesting") << nestedPgn(limits::nesting + 1) << pgn << tooDeep;
        QTest::newRow("PGN marks") << "1. e4 " + QByteArray("$1 ").repeated(many) + '*' << pgn << tooLarge;
        QTest::newRow("PGN stray brackets") << "1. e4 " + QByteArray(many, ')') + " *" << pgn << tooLarge;
        QTest::newRow("SGF nesting") << nestedSgf(limits::nesting + 1) << sgf << tooDeep;
        QTest::newRow("SGF nodes") << "(;B[aa]" + QByteArray(many, ';') + ')' << sgf << tooLarge;
    }

    void aGamePastALimitIsKeptAsText()
    {
        QFETCH(QByteArray, text);
        QFETCH(QByteArray, next);
        const std::vector<Game> games = gamesIn(text + "\n\n" + next);
        QCOMPARE(games.size(), 2U);
        QTEST(bytesOf(games[0].info.warnings.front().reason), "reason");
        QVERIFY(bytesOf(gameText(pack(games[0]), formatOf(games[0].info)).value()).trimmed() == text);
        QCOMPARE(bytesOf(games[1].info.header(Header::Event)), "Next");
        QCOMPARE(games[1].tree.size(), 2U);
    }

    void nestingAtTheLimitIsRead()
    {
        for (const QByteArray& text : {nestedPgn(limits::nesting), nestedSgf(limits::nesting)}) {
            const Game game = gamesIn(text).front();
            QVERIFY(game.info.warnings.empty());
            QVERIFY(game.tree.size() >= limits::nesting);
        }
    }

    void repetitionIsSeenAtTheEndOfALongLine()
    {
        const auto position = std::move(*defaultRules().startPosition());
        const std::array<std::string_view, 4> moves{"Nf3", "Nf6", "Ng1", "Ng8"};
        for (std::size_t ply = 0; ply < 3000; ++ply) {
            position->play(position->parseMove(moves[ply % moves.size()]).value());
            QCOMPARE(position->outcome().has_value(), ply >= 7);
        }
    }

    void aFileThatUnpacksTooFarIsRefusedAfterItsFirstGames()
    {
        const Scratch folder;
        const QByteArray game = "[Event \"" + QByteArray(1000, 'x') + "\"]\n\n1. e4 *\n\n";
        const std::string part = game.repeated(12'000).toStdString();
        writeArchive(folder / "small.zip", {{"a.pgn", part}, {"b.pgn", part}});
        QCOMPARE(readThrough(folder / "small.zip"), std::pair(std::size_t{24'000}, QString()));

        writeArchive(folder / "outer.zip", {{"a.zip", folder.read("small.zip")}, {"b.zip", folder.read("small.zip")}});
        const auto [games, error] = readThrough(folder / "outer.zip");
        QVERIFY(games > 24'000 && games < 48'000);
        QVERIFY2(error.contains("outer.zip/b.zip/a.pgn: it unpacks to more than 200 times its size"),
                 qPrintable(error));
    }

    void membersAreNeverWrittenAnywhere()
    {
        const Scratch folder;
        std::filesystem::create_directory(folder / "in");
        const std::string game = "[Event \"A\"]\n\n1. e4 *\n";
        for (const char* name : {"in/games.zip", "in/games.tar"}) {
            writeArchive(folder / name, {{"../up.pgn", game}, {folder / "absolute.pgn", game}});
            QCOMPARE(readThrough(folder / name), std::pair(std::size_t{2}, QString()));
        }
        QCOMPARE(std::distance(std::filesystem::recursive_directory_iterator(folder / ""), {}), 3);
    }
};

KIFOLIO_TEST(LimitsTest)

#include "limits_test.moc"
