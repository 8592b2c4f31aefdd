#include "core/tree/packed_game.h"
#include "core/tree/reading_order.h"
#include "core/variants/registry.h"
#include "tests/support/random_games.h"
#include "tests/support/test_main.h"

using namespace kifolio;

class TreeTest : public QObject {
    Q_OBJECT
private slots:
    void variationsFollowTheMoveThatTheyReplace()
    {
        Game game = newGame(defaultRules());
        const NodeId e4 = add(game, rootNode, "e4");
        add(game, add(game, e4, "e5"), "Nf3");
        const NodeId c5 = add(game, e4, "c5");
        add(game, c5, "Nf3");
        add(game, c5, "c3");
        const std::vector<WrittenMove> written = writtenMoves(game);
        std::string text;
        for (const auto [kind, node] : readingOrder(game.tree))
            text +=
                kind == ReadingItem::Kind::Node ? written[indexOf(node)].text + " " : std::string(1, " ();"[int(kind)]);
        QCOMPARE(text, " e4 e5 (c5 Nf3 (c3 ););Nf3 ");
    }

    void commandsAreKeptApartFromProse()
    {
        const std::string text = "[%eval 0.3] Good [%clk 0:01:00] so far [sic]";
        QCOMPARE(proseOf(text), "Good so far [sic]");
        QCOMPARE(commandsIn(text).size(), 2);
        QCOMPARE(commandsIn(text)[1].name, "clk");
        QCOMPARE(commandsIn(text)[1].value, "0:01:00");
    }

    void anyTreeSurvivesPacking()
    {
        std::mt19937 random(11);
        for (int round = 0; round < 50; ++round) {
            Game game = test::randomGame(random, defaultRules(), "", round);
            const std::size_t mainLine = game.tree.size();
            for (int edit = 0; edit < round; ++edit) {
                const auto node = static_cast<NodeId>(random() % game.tree.size());
                if (const std::vector<Move> moves = positionAt(game, node)->legalMoves(); !moves.empty())
                    game.tree.addChild(node, {moves[random() % moves.size()]});
                game.tree.annotations(node) = {
                    {{static_cast<Comment::Place>(edit % 3), "Réti → ±"}}, {Nag{14}}, {{"XY", {"a", ""}}}};
            }
            const PackedGame packed = pack(game);
            QCOMPARE(unpack(packed).value(), game);
            QCOMPARE(summarize(packed.notes).variationNodes, game.tree.size() - game.tree.mainLine().size());
            QCOMPARE(packed.notes.empty(), game.tree.size() == mainLine && round == 0);
        }
    }

    void stepsOfAnyGameSurviveTheirStoredForm()
    {
        const Step step{Move{Side::Black, {{Square{35, 35}, {34, 34}}, {std::nullopt, {51, 0}}}, PieceType{300}},
                        {{{1, 2}, Piece{Side::Black, PieceType{208}}}, {{3, 4}, std::nullopt}},
                        Side::White};
        std::string bytes;
        appendStep(bytes, step);
        ByteReader reader(bytes);
        QCOMPARE(readStep(reader), step);
        QVERIFY(reader.atEnd() && !reader.overran());
    }

    void truncatedNotesAreRefused()
    {
        Game game = newGame(defaultRules());
        game.tree.annotations(rootNode).comments = {{Comment::Place::AfterMove, "A word"}};
        PackedGame packed = pack(game);
        packed.notes.resize(packed.notes.size() - 4);
        QVERIFY(!unpack(packed));
    }

private:
    static NodeId add(Game& game, NodeId parent, const char* move)
    {
        return game.tree.addChild(parent, {positionAt(game, parent)->parseMove(move).value()});
    }
};

KIFOLIO_TEST(TreeTest)
#include "tree_test.moc"
