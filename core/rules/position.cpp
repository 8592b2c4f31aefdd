#include "core/rules/position.h"

#include "core/rules/rules.h"

#include <algorithm>

namespace kifolio {

std::string_view resultText(GameResult result)
{
    switch (result) {
    case GameResult::WhiteWon: return "1-0";
    case GameResult::BlackWon: return "0-1";
    case GameResult::Draw: return "1/2-1/2";
    case GameResult::Unknown: break;
    }
    return "*";
}

bool Position::isLegal(const Move& move) const
{
    const std::vector<Move> moves = legalMoves(move.legs);
    return std::ranges::find(moves, move) != moves.end();
}

std::vector<std::vector<Leg>> Position::gestures(const Move& move) const
{
    return {move.legs};
}

Transition Position::apply(const Step& step)
{
    // Where a record cannot set squares at will, placements say what a move has changed besides.
    const bool placesFirst = !step.placements.empty() && rules().allowsPlacements();
    if (placesFirst)
        rearrange(step.placements, std::nullopt);
    Transition transition = step.move ? play(*step.move) : Transition{};
    if (!step.placements.empty() && !placesFirst)
        rearrange(step.placements, std::nullopt);
    if (step.turn)
        rearrange({}, step.turn);
    for (const Placement& placement : step.placements)
        transition.changed.push_back(placement.square);
    return transition;
}

std::optional<Score> Position::score(std::span<const Square> /*dead*/, double /*komi*/) const
{
    return std::nullopt;
}

std::vector<Square> Position::groupAt(Square /*square*/) const
{
    return {};
}

std::uint64_t Position::perft(int depth) const
{
    if (depth <= 0)
        return 1;
    const std::vector<Move> moves = legalMoves();
    if (depth == 1)
        return moves.size();
    std::uint64_t leaves = 0;
    for (const Move& move : moves) {
        const auto next = clone();
        next->play(move);
        leaves += next->perft(depth - 1);
    }
    return leaves;
}

} // namespace kifolio
