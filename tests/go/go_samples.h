#pragma once

#include "core/base/ascii.h"
#include "core/go/go_rules.h"
#include "core/go/notation.h"
#include "core/query/position_terms.h"
#include "core/rules/shape.h"
#include "core/tree/game.h"

#include <QString>

#include <random>

namespace kifolio::test {

/// Rows joined by /, then perhaps " b" or " w".
inline std::unique_ptr<Position> goPosition(const QString& rows, go::RuleSet ruleSet = go::RuleSet::Japanese)
{
    const std::string text = rows.toStdString();
    return go::rulesFor(go::sizeOfRows(text), ruleSet)->startPosition(text).value();
}

inline QString rowsOf(const Position& position)
{
    return QString::fromStdString(position.rules().setupText(position.setup()));
}

inline QString squareNames(const Rules& rules, std::vector<Square> squares)
{
    std::ranges::sort(squares);
    QString names;
    for (const Square square : squares)
        names += QString::fromStdString(rules.squareName(square)) + ' ';
    return names.trimmed();
}

inline Game gameOfSteps(const Rules& rules, std::span<const Step> steps)
{
    Game game = newGame(rules);
    game.tree.setStep(rootNode, steps.front());
    NodeId node = rootNode;
    for (const Step& step : steps.subspan(1))
        node = game.tree.addChild(node, step);
    return game;
}

inline Game goGame(std::string_view moves, BoardSize size = go::usualSize)
{
    const Rules& rules = *go::rulesFor(size);
    const auto position = rules.startPosition().value();
    std::vector<Step> steps(1);
    for (const std::string_view text : words(moves)) {
        steps.push_back({position->parseMove(text).value()});
        position->apply(steps.back());
    }
    return gameOfSteps(rules, steps);
}

/// Draws without a distribution, whose results would differ between standard libraries.
struct Dice {
    std::mt19937 engine;

    std::uint8_t below(int limit) { return static_cast<std::uint8_t>(engine() % limit); }
    bool oneIn(int chances) { return engine() % chances == 0; }
    Side side() { return oneIn(2) ? Side::Black : Side::White; }
    Square square(BoardSize size) { return {below(size.files), below(size.ranks)}; }
};

/// A record with all that files hold: passes, empty nodes, set-up stones, changes of turn and forbidden moves.
inline std::vector<Step> unrulySteps(const Rules& rules, Dice& dice)
{
    const BoardSize size = rules.board().size;
    const auto position = rules.startPosition().value();
    std::vector<Step> steps(1 + dice.below(120));
    for (Step& step : steps) {
        const bool isRoot = &step == steps.data();
        for (int count = dice.oneIn(isRoot ? 4 : 30) ? 1 + dice.below(4) : 0; count > 0; --count)
            step.placements.push_back(
                {dice.square(size), dice.oneIn(3) ? std::nullopt : std::optional(Piece{dice.side()})});
        if (isRoot == dice.oneIn(25)) {
            Square square = dice.square(size);
            for (int tries = 0; tries < 4 && position->setup().at(square); ++tries)
                square = dice.square(size);
            step.move = go::moveAt(dice.oneIn(15) ? dice.side() : position->turn(),
                                   dice.oneIn(20) ? std::nullopt : std::optional(square));
        }
        if (dice.oneIn(30))
            step.turn = dice.side();
        position->apply(step);
    }
    return steps;
}

/// Cut from some position of the line, so that it occurs at least there.
inline Shape shapeFrom(const Rules& rules, std::span<const Step> steps, Dice& dice)
{
    const BoardSize size = rules.board().size;
    const auto position = rules.startPosition().value();
    for (const Step& step : steps.first(1 + dice.below(dice.oneIn(3) ? std::min<int>(4, steps.size()) : steps.size())))
        position->apply(step);
    const Region region = dice.oneIn(6) ? Region{{}, size} : Region::between(dice.square(size), dice.square(size));
    Shape shape = shapeIn(position->setup(), size, region);
    const bool hasWildcards = dice.oneIn(2);
    for (Shape::Point& point : shape.points)
        point = hasWildcards && dice.oneIn(3) ? Shape::Point::Anything : point;
    shape.edges = dice.oneIn(4) ? Edges{} : shape.edges;
    shape.turn = dice.oneIn(4) ? std::optional(position->turn()) : std::nullopt;
    shape.eitherColour = dice.oneIn(2);
    return shape;
}

} // namespace kifolio::test
