#include "tests/support/test_main.h"
#include "ui/board/board_view.h"
#include "ui/document/game_cursor.h"

using namespace kifolio;
using namespace kifolio::ui;

namespace {

const Move placeStone{.legs = {{std::nullopt, Square{30, 30}}}};
const Move oneLeg{.legs = {{Square{0, 0}, Square{1, 1}}}};
const Move twoLegs{.legs = {{Square{0, 0}, Square{1, 1}}, {Square{1, 1}, Square{2, 1}}}};

/// A game with three moves, each of which leaves a stone wherever it lands.
class StonePosition : public Position {
public:
    StonePosition(const Rules& rules, Setup setup) : rules_(rules), setup_(std::move(setup)) {}

    const Rules& rules() const override { return rules_; }
    std::unique_ptr<Position> clone() const override { return std::make_unique<StonePosition>(*this); }
    Setup setup() const override { return setup_; }
    Side turn() const override { return Side::White; }
    MoveNumber moveNumber() const override { return {}; }
    std::vector<Square> checkedSquares() const override { return {}; }
    std::optional<Outcome> outcome() const override { return {}; }
    std::vector<Move> legalMoves(std::span<const Leg> /*prefix*/) const override
    {
        return {placeStone, oneLeg, twoLegs};
    }
    Result<Move> parseMove(std::string_view /*text*/) const override { return failure("no notation"); }
    std::string moveText(const Move& move) const override { return rules_.squareName(move.legs.back().to); }
    void rearrange(std::span<const Placement> /*placements*/, std::optional<Side> /*turn*/) override {}

    Transition play(const Move& move) override
    {
        setup_.place({move.legs.back().to, Piece{Side::Black}});
        return {};
    }

private:
    const Rules& rules_;
    Setup setup_;
};

class StoneRules : public Rules {
public:
    StoneRules() : Rules({.board = largeBoard(), .pieces = {{.name = "stone"}}}) {}

    Setup initialSetup() const override { return {.men = {{Square{0, 0}, Piece{}}}}; }
    Result<ExactPosition> parseSetup(std::string_view /*text*/) const override { return failure("no set-ups"); }
    std::string setupText(const Setup& /*setup*/) const override { return {}; }

    Result<std::unique_ptr<Position>> positionFrom(const Setup& setup) const override
    {
        return std::make_unique<StonePosition>(*this, setup);
    }

private:
    static BoardSpec largeBoard()
    {
        const std::vector<std::string> labels(36, "x");
        return {{36, 36}, BoardSpec::Grid::Intersections, labels, labels};
    }
};

} // namespace

class OtherGamesTest : public QObject {
    Q_OBJECT

private slots:
    void clicksPlayStonesAndSeveralLegs()
    {
        const StoneRules rules;
        GameCursor cursor;
        cursor.setGame(newGame(rules));
        BoardView board(cursor);
        board.resize(760, 760);
        const auto at = [&](Square square) { return board.boardGeometry()->rectOf(square).center().toPoint(); };
        const auto played = [&](std::initializer_list<Square> squares) {
            cursor.toStart();
            for (const Square square : squares)
                QTest::mouseClick(&board, Qt::LeftButton, {}, at(square));
            return cursor.game().tree.step(cursor.node()).move;
        };
        QVERIFY(played({{30, 30}}) == placeStone);
        QVERIFY(board.grab().toImage().pixelColor(at({30, 30}) + QPoint(5, 5)).lightness() < 100);
        QVERIFY(played({{0, 0}, {1, 1}, {2, 1}}) == twoLegs);
        QVERIFY(played({{0, 0}, {1, 1}, {1, 1}}) == oneLeg);
        QVERIFY(!played({{0, 0}, {1, 1}}));
    }
};

KIFOLIO_TEST(OtherGamesTest)
#include "other_games_test.moc"
