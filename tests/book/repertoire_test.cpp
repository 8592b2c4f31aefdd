#include "core/openings/book_file.h"
#include "core/repertoire/preparation.h"
#include "tests/book/book_samples.h"
#include "tests/support/scratch.h"
#include "tests/support/test_main.h"

namespace kifolio::test {

using namespace repertoire;

class RepertoireTest : public QObject {
    Q_OBJECT

    static std::string departuresOf(const Repertoire& own, std::string_view games)
    {
        Departures departures(own);
        for (const Game& game : readGames(games))
            departures.add(0, bookGameOf(game));
        std::string text;
        for (const Departure& one : departures.take()) {
            text += fmt::format("{} {} {}; ", one.games.games(),
                                std::array{"user", "opponent", "line", "game"}[static_cast<int>(one.kind)],
                                wayText(own.rules(), one.played ? one.way.then(*one.played) : one.way));
        }
        return text;
    }

private slots:
    void theFirstToLeaveIsFound()
    {
        const std::string games =
            pgnOf({"e4 c5 Nf3 d6 d4 *", "e4 c5 Nf3 d6 c3 *", "e4 f6 *", "e4 c5 c3 *", "Nf3 c5 e4 d6 *", "e4 c5 *"});
        const Repertoire own(defaultRules(), Side::Black, {treeBook("1. e4 (1. Nf3 c5) c5 (1... f6?) 2. Nf3 d6 *")});
        const std::string expected =
            "3 line 1.e4 c5 2.Nf3 d6; 1 user 1.e4 f6; 1 opponent 1.e4 c5 2.c3; 1 game 1.e4 c5; ";
        QCOMPARE(departuresOf(own, games), expected);
        const auto ofBlack = builtFrom(pgnOf({"e4 c5 Nf3 d6 *", "Nf3 c5 *"}), {.side = Side::Black, .leastGames = 1});
        QCOMPARE(departuresOf({defaultRules(), Side::Black, {ofBlack}}, games), expected);
    }

    void gapsAreRankedByAllWaysToThem()
    {
        PlayerTree tree(defaultRules(), Side::White);
        for (const Game& game :
             readGames(pgnOf({"e4 e5 1-0", "e4 e5 1-0", "e4 c5 0-1", "d4 d5 Nf3 1-0", "d4 d5 Nf3 1-0",
                              "Nf3 d5 d4 1/2-1/2", "Nf3 d5 d4 1/2-1/2", "c4 c5 g3 1-0"})))
            tree.add(bookGameOf(game));
        const Repertoire own(defaultRules(), Side::Black,
                             {treeBook("1. d4 (1. Nf3 d5) (1. c4 c5 {[%weight 1]} (1... e5 {[%weight 3]})) d5 *")});
        const Preparation found = prepare("Them", tree, own);
        std::string gaps;
        for (const Gap& gap : found.gaps)
            gaps += fmt::format("{} {}; ", gap.way.moves.size(), gap.chance);
        QCOMPARE(gaps, "3 0.5; 1 0.375; 3 0.03125; ");
        QCOMPARE(found.covered, 0.09375);
        QCOMPARE(scoreOf(tree.total(), Side::White), 75.0);
        QCOMPARE(wayText(tree.rules(), found.favourites.at(0).way), "1.d4 d5 2.Nf3");
        QCOMPARE(found.favourites.at(0).games.games(), 4);

        const Scratch scratch;
        QVERIFY(openings::saveTrees(gamesOf(found), scratch / "them.pgn", IfExists::Refuse));
        const std::vector<Game> saved = readTrees(scratch / "them.pgn").value();
        QCOMPARE(allProse(saved.at(0)).at(1), "Gap 2, with a chance of 37.5%: 3 games, scoring 67%.");
        QCOMPARE(saved.at(1).tree.children(rootNode).size(), 4);
    }
};

KIFOLIO_TEST(RepertoireTest)

} // namespace kifolio::test

#include "repertoire_test.moc"
