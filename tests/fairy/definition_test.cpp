#include "core/fairy/catalog.h"
#include "tests/support/random_games.h"
#include "tests/support/scratch.h"
#include "tests/support/test_main.h"

#include <fmt/ranges.h>

namespace kifolio::test {
namespace {

/// A catalog with one file of the user's.
struct OwnVariant {
    explicit OwnVariant(const std::string& text)
        : catalog(scratch.write("own.variant", text).parent_path(), [](std::string_view key) { return key == "chess"; })
    {
    }
    Scratch scratch;
    fairy::Catalog catalog;
};

} // namespace

class DefinitionTest : public QObject {
    Q_OBJECT

private slots:
    /// The piece is on c3 of five by five, with a friend on c4 and enemies on d3 and b2.
    void betzaGivesTheseMoves_data()
    {
        QTest::addColumn<QString>("expected");
        QTest::newRow("fsW") << "b3 d3";
        QTest::newRow("flFbrF") << "b4 d2";
        QTest::newRow("ffN") << "b5 d5";
        QTest::newRow("fsN") << "a4 e4";
        QTest::newRow("lfN") << "b5";
        QTest::newRow("hrN") << "a4 b1 d5 e2";
        QTest::newRow("nN") << "a2 a4 b1 d1";
        QTest::newRow("jD") << "c5 e3";
        QTest::newRow("cQ") << "b2 d3";
        QTest::newRow("dW") << "c4";
        QTest::newRow("gQ") << "a1 c5 e3";
        QTest::newRow("mtpR") << "c5";
        QTest::newRow("jbR") << "c1";
        QTest::newRow("loR") << "a3 b3 d3 e3";
        QTest::newRow("cafmF") << "b2,a1";
        QTest::newRow("bmasR") << "a1 b1 b2 d1 d2 e1 e2";
        QTest::newRow("byafsW") << "b1 d1";
    }
    void betzaGivesTheseMoves()
    {
        QFETCH(QString, expected);
        OwnVariant own(fmt::format("format = 1\nname = own\nboard = 5x5\nstart = 5/2Y2/2Xy1/1y3/5 w\n"
                                   "piece X = x, {}\npiece Y = y, -\n",
                                   QTest::currentDataTag()));
        const Rules& rules = *own.catalog.find("own").value();
        QStringList routes;
        for (const Move& move : rules.startPosition().value()->legalMoves()) {
            QStringList squares;
            for (const Leg& leg : move.legs)
                squares += QString::fromStdString(rules.squareName(leg.to));
            routes += squares.join(',');
        }
        routes.sort();
        QCOMPARE(routes.join(' '), expected);
    }

    void mistakesHaveLineAndCause_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("fault");
        const auto row = [](const char* line, const char* fault) {
            QTest::newRow(line) << QString("format = 1\nname = own\nlike = atomic\n# A remark.\n") + line
                                << QString(":5: ") + fault;
        };
        row("colour = red", "there is no key \"colour\"");
        row("hands", "a line is a key");
        row("hands = two", "\"two\" is not one of none, drops, gating");
        row("name = other", "\"name\" is given twice");
        row("board = 8x99", "a board is files by ranks");
        row("rules = gravity", "there is no rule \"gravity\"");
        row("goal = a1-k9", "a1-k9 is not a square");
        row("start = 8/8 w", "the board has 8 ranks, not 2");
        row("play = reversi", "this play needs the pieces P");
        row("shuffle = <?7>/8/8/8/8/8/8/8 w", "there is no piece in hand");
        row("piece n = knight, N", "\"n\" cannot be a piece's letter");
        row("piece N = knight", "a piece needs a name and its moves");
        row("piece N = knight, fX", "X is not an atom");
        row("piece N = knight, Nf", "\"f\" has no atom");
        row("piece N = knight, aaaaK", "a move has at most 4 legs");
        row("piece N = knight, aaaK", "a piece has at most 2000 paths");
        row("piece N = knight, aaKaaKaaKaaKaaKaaK", "a piece has at most 2000 paths");
        row("piece N = knight, aaQ", "a piece has at most 50000 routes, and the knight has 134456 on this board");
        row("piece N = knight, N, beyond a5-h8 aaQ", "a piece has at most 50000 routes");
        row("piece N = knight, N, promotes Z", "there is no piece Z");
        row("piece N = knight, N, shy", "\"shy\" is not a trait");
        QTest::newRow("later format") << "\nformat = 2\nname = own"
                                      << ":2: this version of Kifolio reads format 1";
        QTest::newRow("circle") << "format = 1\nname = own\nlike = own"
                                << ":3: the variants are like each other";
        QTest::newRow("nameless") << "format = 1\nlike = shogi"
                                  << ":1: the definition has no \"name\"";
        QTest::newRow("built-in name") << "format = 1\nname = shogi\nlike = atomic"
                                       << ": the name shogi is taken";
        QTest::newRow("reserved name") << "format = 1\nname = chess\nlike = atomic"
                                       << ": the name chess is taken";
    }
    void mistakesHaveLineAndCause()
    {
        QFETCH(QString, text);
        QFETCH(QString, fault);
        OwnVariant own(text.toStdString());
        const QString said = QString::fromStdString(own.catalog.faults().at(0).message);
        QVERIFY2(said.contains("own.variant" + fault), qPrintable(said));
    }

    void aFileChangesAnOption()
    {
        OwnVariant own("format = 1\r\nname = strict-lion\r\nlike = lion\r\nlion trade = strict\r\n");
        const char* guarded = "8/3k4/3l4/8/3L4/8/8/K7 w";
        QVERIFY(own.catalog.faults().empty());
        QVERIFY(positionAfter(*own.catalog.find("lion").value(), guarded, "")->parseMove("Lxd6"));
        QVERIFY(!positionAfter(*own.catalog.find("Strict Lion").value(), guarded, "")->parseMove("Lxd6"));
    }

    void bothHookMovesFitTheLargestBoard()
    {
        OwnVariant own(fmt::format("format = 1\nname = own\nboard = 52x52\nstart = {}/X51 w\npiece X = x, RmasRBmasB\n",
                                   fmt::join(std::vector<int>(51, 52), "/")));
        QCOMPARE(own.catalog.find("own").value()->startPosition().value()->perft(1), 52U * 52 - 1);
    }

    void largeShogisHaveTheirArmies()
    {
        OwnVariant own("");
        const std::pair<const char*, std::size_t> armies[] = {{"chu", 46},  {"dai", 65},  {"tenjiku", 78}, {"dada", 96},
                                                              {"maka", 96}, {"tai", 177}, {"kyoku", 402}};
        for (const auto& [name, men] : armies)
            QCOMPARE(own.catalog.find(name).value()->initialSetup().men.size(), 2 * men);
    }

    /// Libraries store a piece as its place in the definition.
    void builtInPiecesKeepTheirPlaces()
    {
        OwnVariant own("");
        Key digest = 0;
        for (const fairy::DefinitionFile& file : fairy::builtInFiles()) {
            for (const PieceKind& kind : own.catalog.find(fairy::headingOf(file.text).name).value()->pieces()) {
                for (const char c : kind.letter + ' ')
                    digest = scrambled(digest + static_cast<Key>(c));
            }
        }
        QCOMPARE(digest, Key{0xD1BEA4E7E6C55CCB});
    }
};

KIFOLIO_TEST(DefinitionTest)

} // namespace kifolio::test

#include "definition_test.moc"
