#include "core/study/drills/drill.h"
#include "core/study/drills/game_cards.h"
#include "core/study/drills/joseki_dictionary.h"
#include "core/study/problems/presentation.h"
#include "core/study/xgf.h"
#include "db/progress.h"
#include "db/sqlite.h"
#include "tests/support/scratch.h"
#include "tests/support/test_main.h"
#include "tests/training/samples.h"

namespace kifolio::test {

class CardsTest : public QObject {
    Q_OBJECT

    using Grade = training::Grade;

    static training::Day day(int number) { return training::Day(std::chrono::days(20'000 + number)); }

    /// The card's moves, the wrong ones with a question mark.
    static QString answersOf(const training::Card& card)
    {
        const auto problem = training::Problem::from(card.game, training::Convention::Flags).value();
        QStringList moves;
        for (const NodeId node : problem.solverMoves(problem.start())) {
            const auto before = positionAt(problem.game(), problem.start());
            moves += QString::fromStdString(before->moveText(*problem.game().tree.step(node).move)) +
                     (problem.leadsToRight(node) ? "" : "?");
        }
        return moves.join(' ');
    }

    static training::Card cardWith(std::string_view tree)
    {
        return training::cardOf(problemOf(gameOf(cornerProblem(tree))), "", "set");
    }

private slots:
    /// The figures are those that other implementations of FSRS-5 test for with these answers.
    void theScheduleIsThatOfFsrs()
    {
        constexpr Grade good = Grade::Good;
        constexpr Grade again = Grade::Again;
        std::optional<training::Memory> memory = training::afterReview({}, good, day(0));
        memory->due = day(0);
        std::vector<long> intervals;
        for (const Grade grade : {good, good, good, good, good, again, again, good, good, good, good, good}) {
            memory = training::afterReview(memory, grade, memory->due);
            intervals.push_back((memory->due - memory->reviewed).count());
        }
        QCOMPARE(intervals, (std::vector<long>{4, 14, 44, 125, 328, 0, 0, 7, 16, 34, 71, 142}));

        memory = training::afterReview({}, again, day(0));
        for (const int date : {0, 1, 4, 12, 33})
            memory = training::afterReview(memory, good, day(date));
        QVERIFY(std::abs(memory->stability - 48.2655) < 1e-4);
        QVERIFY(std::abs(memory->difficulty - 7.1044) < 1e-4);
    }

    void aDrillHasOneCardAPosition()
    {
        const training::Drill drill({gameOf(whiteRepertoire)}, Side::White, "");
        QStringList cards;
        for (std::size_t index = 0; index < drill.size(); ++index)
            cards += answersOf(drill.card(index));
        QCOMPARE(cards, (QStringList{"d4 c4 f3?", "c4", "Nc3 Nf3", "d4"}));
        QCOMPARE(drill.slipsIn(gameOf("1. c4 e6 2. d4 Nf6 3. g3 *"), Side::White), std::vector<std::size_t>{2});
        QVERIFY(drill.slipsIn(gameOf("1. d4 Nf6 2. c4 e6 3. Nf3 b6 4. g3 *"), Side::White).empty());
    }

    void aJosekiDrillKnowsItsSymmetries()
    {
        const training::Drill drill({gameOf(smallDictionary)}, std::nullopt, "");
        QCOMPARE(answersOf(drill.card(0)), "W[qf] W[qc] W[nc]");
        QCOMPARE(drill.slipsIn(gameOf("(;SZ[19];B[pd];W[dp];B[cn];W[co])"), Side::White), std::vector<std::size_t>{1});
        QVERIFY(drill.slipsIn(gameOf("(;SZ[19];B[pd];W[dp];B[cn];W[fq])"), Side::White).empty());
    }

    void theDictionaryFollowsAnyCorner()
    {
        const training::JosekiDictionary dictionary(gameOf(smallDictionary));
        constexpr BoardSize size{19, 19};
        for (const Symmetry symmetry : allSymmetries) {
            for (const bool swapsColours : {false, true}) {
                const auto move = [&](Side side, Square square) {
                    return Orientation{symmetry, swapsColours}.map(Move{side, {{std::nullopt, square}}}, size);
                };
                const auto position = positionAt(gameOf("(;SZ[19])"), rootNode);
                for (const Move& played :
                     {move(Side::Black, {15, 15}), move(Side::White, {3, 3}), move(Side::White, {16, 13})})
                    position->play(played);
                const auto next =
                    dictionary.lookUp(*position, training::cornerOf(symmetry.map({15, 15}, size), size)).continuations;
                QCOMPARE(next.size(), 4U);
                QCOMPARE(next[0].move, move(Side::Black, {13, 16}));
                QCOMPARE(next[1].josekiClass, JosekiClass::Mistake);
                QVERIFY(next[2].move.legs.empty());
                QCOMPARE(next[3].move, move(Side::White, {13, 16}));
            }
        }
    }

    void aStoneOnAMiddleLineIsTenuki()
    {
        const training::JosekiDictionary dictionary(gameOf(smallDictionary));
        const Game game = gameOf("(;SZ[19];B[pd];W[jj];B[jd];W[qf])");
        const auto position = positionAt(game, game.tree.mainLine().back());
        QCOMPARE(dictionary.lookUp(*position, {}).continuations.size(), 4U);
    }

    void aProblemMadeBeforeABlunderAsksForTheBetterMove()
    {
        const Game game = gameOf("1. f3 e5 2. g4?? (2. e4) (2. d4) *");
        QCOMPARE(answersOf({.game = training::problemAt(game, game.tree.mainLine()[2])}), "e4 g4?");
    }

    void blundersWithABetterMoveBecomeCards()
    {
        const Game game = gameOf("1. f3? e5 2. g4?? (2. e4 Bc5) 2... Nc6? (2... Qh4#) *");
        const std::vector<training::Card> cards = training::mistakeCards(game, Side::White, "");
        QCOMPARE(cards.size(), 1U);
        QCOMPARE(answersOf(cards[0]), "e4 g4?");
    }

    void aCardKeepsItsScheduleThroughEdits()
    {
        const Scratch scratch;
        QCOMPARE(
            db::ProgressFile::open(scratch / "p").value()->record(cardWith(";B[ba]C[+]"), Grade::Good, day(0)).value(),
            day(3));
        const auto progress = db::ProgressFile::open(scratch / "p").value();
        QCOMPARE(progress->record(cardWith(";B[ba]C[+]"), Grade::Good, day(0)).value(), day(3));
        QVERIFY(progress->dueCards(day(2), 9)->empty());

        const std::vector edited{cardWith("(;B[ba])(;B[ca]C[RIGHT])")};
        QVERIFY(progress->refreshSource("set", {}));
        QVERIFY(progress->dueCards(day(3), 9)->empty());
        QVERIFY(progress->refreshSource("renamed", edited));
        QCOMPARE(answersOf(progress->dueCards(day(3), 9)->at(0)), "B[ba]? B[ca]");
        QCOMPARE(training::cardOf(problemOf(training::recoloured(edited[0].game)), "", "").key, edited[0].key);
    }

    void theDailyLimitLetsMissesReturn()
    {
        const Scratch scratch;
        const auto progress = db::ProgressFile::open(scratch / "p").value();
        const std::vector cards{cardWith("AW[hh];B[ba]"), cardWith("AW[gg];B[ba]"), cardWith("AW[ff];B[ba]")};
        QCOMPARE(progress->add(cards, day(0), db::ProgressFile::Known::KeepSchedule).value(), 3);
        QCOMPARE(progress->summary(day(0), 2)->dueNow, 2);
        QVERIFY(progress->record(cards[0], Grade::Good, day(0)));
        QVERIFY(progress->record(cards[1], Grade::Again, day(0)));
        QCOMPARE(progress->summary(day(0), 2)->dueNow, 1);
        QCOMPARE(progress->dueCards(day(0), 2)->at(0).key, cards[1].key);
        QCOMPARE(progress->summary(day(1), 2)->dueNow, 2);
    }

    void otherFilesAreLeftAlone()
    {
        const Scratch scratch;
        QVERIFY(!db::ProgressFile::open(scratch.write("words", std::string(200, 'x'))));
        QCOMPARE(scratch.read("words"), std::string(200, 'x'));
        QVERIFY(db::ProgressFile::open(scratch / "later"));
        db::Connection(scratch / "later", db::Connection::Mode::Existing).runScript("PRAGMA user_version = 99");
        QVERIFY(db::ProgressFile::open(scratch / "later").error().message.ends_with("later version of Kifolio"));
    }
};

KIFOLIO_TEST(CardsTest)

} // namespace kifolio::test

#include "cards_test.moc"
