#include "core/go/go_rules.h"
#include "core/variants/registry.h"
#include "tests/edit/random_edits.h"
#include "tests/support/installed.h"
#include "tests/support/scratch.h"
#include "tests/support/test_main.h"
#include "ui/document/game_document.h"

#include <QProcess>
#include <QRegularExpression>

#include <rapidcheck.h>

using namespace kifolio;
using namespace kifolio::test;

namespace {

const Rules& rulesOfSeed(std::uint32_t seed)
{
    return seed % 2 == 0 ? defaultRules() : *go::rulesFor({9, 9});
}

Game editedGame(std::uint32_t seed)
{
    RandomEdits edits(seed);
    Game game = edits.game(rulesOfSeed(seed));
    GameEditor editor(game);
    for (int i = 0; i < 30; ++i)
        edits.any(editor);
    return game;
}

/// SGF has one comment a node, so there the ones that follow each other are one.
GameTree withJoinedComments(GameTree tree)
{
    for (const NodeId node : fileOrder(tree)) {
        std::vector<Comment>& comments = tree.annotations(node).comments;
        for (; comments.size() > 1; comments.erase(comments.begin() + 1))
            comments[0].text += '\n' + comments[1].text;
    }
    return tree;
}

std::set<QString> numberedTextsIn(const Game& game)
{
    static const QRegularExpression number("#\\d+#");
    std::set<QString> found;
    for (const QRegularExpressionMatch& match : number.globalMatch(QString::fromStdString(textOf(game))))
        found.insert(match.captured());
    return found;
}

QString outputOf(const QString& program, const QStringList& arguments, const QByteArray& input = {})
{
    QProcess process;
    process.setProcessChannelMode(QProcess::MergedChannels);
    process.start(test::installedProgram(program), arguments);
    process.write(input);
    process.closeWriteChannel();
    return process.waitForFinished() ? QString(process.readAll()) : program + " did not run";
}

} // namespace

class EditPropertyTest : public QObject {
    Q_OBJECT

private slots:
    void undoAndRedoPassThroughEveryState()
    {
        QVERIFY(rc::check([](std::uint32_t seed) {
            RandomEdits edits(seed);
            ui::GameDocument document(edits.game(rulesOfSeed(seed)));
            std::vector<Game> states{document.game()};
            const auto editAtRandom = [&](GameEditor& editor) {
                edits.any(editor);
                return std::nullopt;
            };
            for (int i = 1; i <= 30; ++i) {
                if (document.edit({"Edit"}, editAtRandom))
                    states.push_back(document.game());
                if (i % 7 == 0 && states.size() > 1) {
                    document.undo();
                    states.pop_back();
                }
                RC_ASSERT(document.game() == states.back());
            }
            for (std::size_t state = states.size() - 1; state > 0; --state) {
                document.undo();
                RC_ASSERT(document.game() == states[state - 1]);
            }
            RC_ASSERT(!document.isModified() && document.undoName().isEmpty());
            for (std::size_t state = 1; state < states.size(); ++state) {
                document.redo();
                RC_ASSERT(document.game() == states[state]);
            }
        }));
    }

    void anEditedGameSurvivesSavingAndReading()
    {
        QVERIFY(rc::check([](std::uint32_t seed) {
            const Game game = editedGame(seed);
            RC_LOG() << textOf(game);
            RC_ASSERT(unpack(pack(game)).value() == game);
            const std::vector<Game> read = readGames(textOf(game));
            RC_ASSERT(read.size() == 1U);
            RC_ASSERT(read[0].info.warnings.empty());
            RC_ASSERT(read[0].tree == (formatOf(game.info) == Format::Pgn ? game.tree : withJoinedComments(game.tree)));
            RC_ASSERT(read[0].info.header(Header::White) == game.info.header(Header::White));
            RC_ASSERT(read[0].info.result == game.info.result);
            RC_ASSERT(read[0].info.start == game.info.start);
        }));
    }

    void rearrangingLosesNoWord()
    {
        QVERIFY(rc::check([](std::uint32_t seed) {
            RandomEdits edits(seed);
            Game game = edits.game(rulesOfSeed(seed));
            GameEditor editor(game);
            for (int i = 0; i < 12; ++i) {
                edits.comment(editor);
                const std::set<QString> before = numberedTextsIn(game);
                edits.keepWords(editor);
                RC_ASSERT(numberedTextsIn(game) == before);
            }
        }));
    }

    void pgnExtractReadsEditedGames()
    {
        const Scratch scratch;
        std::string text;
        for (std::uint32_t seed = 0; seed < 80; seed += 2) {
            Game game = editedGame(seed);
            setTag(game.info.tags, "Result", resultText(game.info.result));
            text += textOf(game);
        }
        const QString said = outputOf("pgn-extract", {"-r", "--allownullmoves", scratch.write("a.pgn", text).c_str()});
        QVERIFY2(said.contains("40 games matched out of 40"), qPrintable(said));
    }

    void gnuGoReachesTheSamePositionInEditedGames()
    {
        const Scratch scratch;
        QByteArray commands;
        QStringList expected;
        for (std::uint32_t seed = 1; seed < 40; seed += 2) {
            const Game game = editedGame(seed);
            commands += QByteArray("loadsgf ") + scratch.write(std::to_string(seed) + ".sgf", textOf(game)).c_str() +
                        "\nlist_stones black\n";
            std::vector<PlacedPiece> men = positionAt(game, game.tree.mainLine().back())->setup().men;
            std::ranges::sort(men, {},
                              [](const PlacedPiece& man) { return std::pair(-man.square.rank, man.square.file); });
            QString stones = "=";
            for (const auto& [square, piece] : men)
                stones +=
                    piece.side == Side::Black ? ' ' + QString::fromStdString(game.info.rules->squareName(square)) : "";
            expected.append(stones);
        }
        QStringList answers;
        for (const QString& answer : outputOf("gnugo", {"--mode", "gtp"}, commands).split("\n\n", Qt::SkipEmptyParts)) {
            if (answer != "= black" && answer != "= white")
                answers.append(answer.trimmed());
        }
        QCOMPARE(answers, expected);
    }
};

KIFOLIO_TEST(EditPropertyTest)

#include "edit_property_test.moc"
