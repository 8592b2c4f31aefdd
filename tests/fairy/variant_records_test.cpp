#include "core/formats/pgn_writer.h"
#include "core/query/position_terms.h"
#include "core/variants/definitions.h"
#include "core/variants/registry.h"
#include "tests/db/fixtures.h"
#include "tests/support/random_games.h"
#include "tests/support/test_main.h"

namespace kifolio::test {
namespace {

std::vector<Step> mainStepsOf(const Game& game)
{
    std::vector<Step> steps;
    for (const NodeId node : game.tree.mainLine())
        steps.push_back(game.tree.step(node));
    return steps;
}

QString firstWarningOf(const Game& game)
{
    const auto& warnings = game.info.warnings;
    return warnings.empty() ? QString() : QString::fromStdString(game.info.variant + ": " + warnings.front().reason);
}

} // namespace

class VariantRecordsTest : public QObject {
    Q_OBJECT

private slots:
    void randomGamesSurvivePgnAndALibrary()
    {
        std::mt19937 random(8);
        std::vector<Game> games;
        std::string text;
        for (const VariantEntry& entry : definedVariants()) {
            const Rules& rules = *namedRules(entry.name).value();
            for (int round = 0; round < 2; ++round) {
                const int plies = rules.board().size.files > 20 ? 300 : entry.name == "amazons" ? 30 : 160;
                text += pgnText(games.emplace_back(randomGame(random, rules, dealtStart(rules, random()), plies)));
            }
        }
        const Scratch scratch;
        const auto library = libraryOf(scratch.write("all.pgn", text));
        const std::vector<FoundGame> stored = foundIn(*library);
        QCOMPARE(stored.size(), games.size());
        QVERIFY(isSound(*library));
        for (std::size_t index = 0; index < games.size(); ++index) {
            const Game& game = games[index];
            const Game read = readGames(pgnText(stored[index].game).value()).at(0);
            QCOMPARE(firstWarningOf(read), "");
            QCOMPARE(read.info.rules, game.info.rules);
            QVERIFY2(mainStepsOf(read) == mainStepsOf(game), game.info.variant.c_str());

            const Rules& rules = *game.info.rules;
            const std::vector<NodeId> line = game.tree.mainLine();
            const auto middle = positionAt(game, line[line.size() / 2]);
            const std::string fen = rules.setupText(middle->setup());
            QCOMPARE(rules.setupText(rules.parseSetup(fen).value().setup), fen);
            QCOMPARE(numbersOf(foundIn(*library, termFor(rules, middle->setup(), Likeness::Exact))),
                     QByteArray::number(index + 1));
            QCOMPARE(db::explore(*library, *middle).value().rows.at(0).text,
                     middle->moveText(*game.tree.step(line[line.size() / 2 + 1]).move));
        }
    }

    void everyLegalMoveIsReadAsItIsWritten()
    {
        std::mt19937 random(9);
        for (const VariantEntry& entry : definedVariants()) {
            const Game game = randomGame(random, *findRules(entry.name), "", 60);
            const std::vector<NodeId> line = game.tree.mainLine();
            const auto position = positionAt(game, line[line.size() * 2 / 3]);
            for (const Move& move : position->legalMoves()) {
                const std::string text = position->moveText(move);
                QVERIFY2(position->parseMove(text).value_or(Move{opponent(move.side)}) == move,
                         (entry.name + ' ' + text).c_str());
            }
        }
    }

    void recordsAreRead_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("variant");
        QTest::addColumn<QString>("ending");
        QTest::newRow("signs") << "[Variant \"shogi\"]\n1. c4 g6 2. Bxh8+! (2. Bxh8= $2) Sxh8 3. B@e5 *"
                               << "shogi"
                               << "1. c4 g6 2. Bxh8+ $1 (2. Bxh8= $2) 2... Sxh8 3. B@e5 *";
        QTest::newRow("Red") << "[Red \"A\"]\n\n1. 炮二平五 马８进７ *"
                             << "xiangqi"
                             << "1. Che2 Hg7 *";
        QTest::newRow("PDN") << "[GameType \"20\"]\n\n1. 32-28 19-23 2. 28x19 14x23 1-1"
                             << "draughts"
                             << "1. 32-28 19-23 2. 28x19 14x23 1/2-1/2";
        QTest::newRow("Black first") << "[GameType \"21\"]\n\n1. 11-15 23-19 *"
                                     << "checkers"
                                     << "1. 11-15 23-19 *";
        QTest::newRow("VariantMen") << "[Variant \"tiny\"]\n[VariantMen \"P:fW;+P:WfF;K:K\"]\n"
                                       "[FEN \"k2/2p/2P/2K[-] w 0 1\"]\n\n1. cxc3 Ka3 2. c4+ Ka4 3. P@b2 *"
                                    << "tiny"
                                    << "1. cxc3 Ka3 2. c4+ Ka4 3. P@b2 *";
    }
    void recordsAreRead()
    {
        QFETCH(QString, text);
        QFETCH(QString, variant);
        QFETCH(QString, ending);
        Game game = readGames(text.toStdString()).at(0);
        QCOMPARE(firstWarningOf(game), "");
        QCOMPARE(game.info.variant, variant.toStdString());
        QCOMPARE(findRules(game.info.rules->id()), game.info.rules);
        QCOMPARE(QString::fromStdString(pgnText(game)).trimmed().section('\n', -1), ending);
        QCOMPARE(readGames(pgnText(game)).at(0).info.tags.size(), game.info.tags.size());
        game.info.tags.clear();
        QCOMPARE(readGames(pgnText(game)).at(0).info.rules->family(), game.info.rules->family());
    }

    void positionTermsMeanAVariantOnlyIfItIsNamed()
    {
        const Scratch scratch;
        const auto library = libraryOf(scratch.write("two.pgn", "[Event \"a\"]\n\n1. e4 *\n\n"
                                                                "[Variant \"Atomic\"]\n\n1. e4 *\n"));
        QCOMPARE(numbersOf(foundIn(*library, "moves:e4")), "1");
        QCOMPARE(numbersOf(foundIn(*library, "moves:e4 variant:atomic")), "2");
        QCOMPARE(numbersOf(foundIn(*library, "moves:\"atomic: e4\"")), "2");
    }

    void packedLinesKeepTheirBytes()
    {
        const std::string_view moves[] = {"c4", "g6", "Bxh8+", "Sxh8", "B@e5"};
        QCOMPARE(QByteArray::fromStdString(findRules("shogi")->packWrittenLine("", moves).value()).toHex(),
                 "00"
                 "010102020203"
                 "030106060605"
                 "0501010107070c"
                 "030106080707"
                 "0501ff040405");
    }
};

KIFOLIO_TEST(VariantRecordsTest)

} // namespace kifolio::test

#include "variant_records_test.moc"
