#include "core/query/evaluate.h"
#include "core/query/parser.h"
#include "core/query/shape_terms.h"
#include "core/rules/plain_shape_search.h"
#include "tests/go/go_samples.h"
#include "tests/support/test_main.h"

using namespace kifolio;
using namespace kifolio::test;

namespace {

/// Whether the position, turned as the hit says, has the shape where it was drawn.
bool looksLike(const Shape& shape, const Setup& setup, BoardSize board, Orientation orientation)
{
    Setup turned;
    for (const auto& [square, piece] : setup.men)
        turned.place({orientation.map(square, board), Piece{orientation.map(piece.side)}});
    return std::ranges::equal(shape.points, shapeIn(turned, board, shape.region).points, [](auto wanted, auto found) {
        return wanted == Shape::Point::Anything || wanted == found;
    });
}

} // namespace

class ShapeSearchTest : public QObject {
    Q_OBJECT

private slots:
    void termsFindTheirPly_data()
    {
        QTest::addColumn<QString>("query");
        QTest::addColumn<QString>("moves");
        QTest::addColumn<int>("ply");
        const auto row = [](const char* name, const char* query, const char* moves, int ply) {
            QTest::newRow(name) << query << moves << ply;
        };
        constexpr int absent = -1;
        row("any corner", "corner:.../.../..X/...", "K10 R3", 2);
        row("fixed colours", "corner:.../.../..X/... colours:fixed", "K10 R3", absent);
        row("mirrored along the diagonal", "corner:..../..../...X", "C4", 1);
        row("a corner is not a side", "corner:.../.../..X", "K3", absent);
        row("empty points must be empty", "corner:.../.../..X", "B2 C3", absent);
        row("anything", "corner:.../.*./..X", "B2 C3", 2);
        row("a side slides", "side:..../..../X..X", "C9 K10 C12", 3);
        row("a side keeps its line", "side:..../..../X..X", "D9 K10 D12", absent);
        row("a pattern may touch the edge", "pattern:XO", "A1 A2", 2);
        row("a pattern does not wrap", "pattern:XO", "T1 A2", absent);
        row("a capture makes the shape", "pattern:.X./X.X/.X.", "K11 K10 J10 A1 L10 A19 K9", 7);
        row("the stones must stand together", "pattern:O*X colours:fixed", "A2 A1 B1 T19 C1", absent);
        row("a placed corner", "corner:\"X../.../... at R3\"", "C17", 1);
        row("moves transpose and turn", "moves:\"Q16 D4 R4\"", "C16 Q16 D4", 3);
        row("moves keep their colours", "moves:\"Q16 D3\"", "D3 Q16", absent);
        row("unless told", "moves:\"Q16 D3 pass\" colours:any", "D3 Q16", 2);
        row("moves mind the turn", "moves:\"Q16 pass\"", "Q16 D4", absent);
        row("chess moves are not Go's", "moves:d4", "D4", absent);
        row("another board", "size:13..18 pattern:X", "D4", absent);
    }

    void termsFindTheirPly()
    {
        QFETCH(QString, query);
        QFETCH(QString, moves);
        const Query parsed = parseQuery(query.toStdString()).value();
        const Game game = goGame(moves.toStdString());
        QTEST(matches(parsed, pack(game)) ? static_cast<int>(matchingNode(parsed, game).value()) : -1, "ply");
    }

    void wholeBoardsNeedTheirSize()
    {
        const auto finds = [](const char* query, BoardSize size) {
            return matches(parseQuery(query).value(), pack(goGame("A1", size)));
        };
        QVERIFY(finds("fen:.../..X", {2, 3}));
        QVERIFY(finds("fen:\".../..X w\" size:3x2", {3, 2}));
        QVERIFY(finds("moves:E5 size:5", {5, 5}));
        QVERIFY(!finds("fen:\".../..X b\"", {3, 2}));
        QVERIFY(!finds("fen:.../..X", {3, 3}));
        QVERIFY(!finds("size:3", {3, 2}));
    }

    void rankNeedsBothPlayers()
    {
        const auto finds = [](const char* query, const char* black, const char* white) {
            Game game = goGame("D4");
            game.info.tags = {{"BR", black}, {"WR", white}};
            return matches(parseQuery(query).value(), pack(game));
        };
        QVERIFY(finds("rank:5d..", "5d", "1p"));
        QVERIFY(finds("rank:10k..1k", "3k", "10k"));
        QVERIFY(!finds("rank:5d..", "4d", "9p"));
        QVERIFY(!finds("rank:..9p", "", "9p"));
    }

    void variationsAreSearchedOnRequest()
    {
        Game game = goGame("K10 K11");
        const NodeId side = game.tree.addChild(NodeId{1}, {go::moveAt(Side::White, Square{17, 0})});
        QVERIFY(!matches(parseQuery("corner:.X").value(), pack(game)));
        const Query query = parseQuery("corner:.X in:variations").value();
        QVERIFY(matches(query, pack(game)));
        QVERIFY(matchingHit(query, game) == NodeHit({side, {{true, true, false}, true}}));
    }

    void mistakesAreExplained_data()
    {
        QTest::addColumn<QString>("query");
        QTest::addColumn<QString>("message");
        const auto row = [](const char* query, const char* message) { QTest::newRow(query) << query << message; };
        row("corner:../...", "same number of points");
        row("pattern:XB", "X for Black");
        row("side:\"X. .X\"", "join the rows");
        row("corner:\"X. at K10\"", "touch no corner");
        row("pattern:\"XX at T1\"", "do not fit");
        row("pattern:\"X on 60\"", "no board of size 60");
        row("fen:.../..", "2 rows of 3 points");
        row("moves:\"Q16 Z4\"", "Z4 is not a point");
        row("rank:strong", "rank:5d..");
    }

    void mistakesAreExplained()
    {
        QFETCH(QString, query);
        QFETCH(QString, message);
        const auto parsed = parseQuery(query.toStdString());
        QVERIFY(!parsed);
        QVERIFY2(QString::fromStdString(parsed.error().message).contains(message), parsed.error().message.c_str());
    }

    void aRegionBecomesATermAndBack()
    {
        const auto position = goPosition("...../"
                                         "..O../"
                                         "...X./"
                                         ".....");
        const auto term = [&](Square one, Square other) {
            const Region region = Region::between(one, other);
            const std::string text =
                shapeTermFor(position->rules(), position->setup(), region, std::array{Square{3, 2}});
            return shapeSearchIn(parseQuery(text).value())->shape()->region == region ? text : "another region";
        };
        QCOMPARE(term({4, 0}, {2, 2}), "corner:\"O*./.X./... at C3 on 5x4\"");
        QCOMPARE(term({2, 1}, {4, 2}), "side:\"O*./.X. at C3 on 5x4\"");
        QCOMPARE(term({2, 1}, {3, 2}), "pattern:\"O*/.X at C3 on 5x4\"");
    }

    void digestsFindWhatPlainReplayFinds()
    {
        Dice dice{std::mt19937(2)};
        const std::array<BoardSize, 6> sizes{{{2, 2}, {4, 4}, {5, 5}, {4, 7}, {9, 9}, {52, 3}}};
        int hits = 0;
        for (int round = 0; round < 1500; ++round) {
            const Rules& drawnOn = *go::rulesFor(sizes.at(dice.below(sizes.size())));
            std::vector<Step> steps = unrulySteps(drawnOn, dice);
            const Shape shape = shapeFrom(drawnOn, steps, dice);
            for (int other = 0; other < 4; ++other) {
                const Rules& rules = other < 2 ? drawnOn : *go::rulesFor(sizes.at(dice.below(sizes.size())));
                steps = other == 0 ? steps : unrulySteps(rules, dice);
                Game game = gameOfSteps(rules, steps);
                if (other == 3)
                    game.info.start = rules.setupText({{{dice.square(rules.board().size), Piece{}}}}) + " w";
                const PackedGame packed = pack(game);
                const std::optional<Hit> hit = rules.searchFor(shape)->find(packed.line());
                QVERIFY2(hit == plainShapeSearch(rules, shape)->find(packed.line()),
                         qPrintable(QString::number(round)));
                QVERIFY(hit || other > 0);
                if (hit)
                    QVERIFY(looksLike(shape, positionAt(game, NodeId{hit->ply})->setup(), rules.board().size,
                                      hit->orientation));
                hits += hit && other > 0 ? 1 : 0;
            }
        }
        QVERIFY(hits > 1000);
    }
};

KIFOLIO_TEST(ShapeSearchTest)
#include "shape_search_test.moc"
