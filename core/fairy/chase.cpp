#include "core/fairy/chase.h"

#include "core/fairy/movegen.h"

#include <ranges>
#include <set>

namespace kifolio::fairy {
namespace {

bool canReach(const Board& board, Cell to, Cell from = noCell)
{
    return std::ranges::any_of(legalActions(board, to),
                               [&](const Action& a) { return from == noCell || a.from == from; });
}

Board afterPass(Board board)
{
    board.play({.form = Action::Form::Pass});
    return board;
}

/// The captures, as attacker and victim, that the side to move threatens in earnest.
std::set<std::pair<Cell, Cell>> threatsOf(const Board& board)
{
    std::set<std::pair<Cell, Cell>> threats;
    for (const Action& action : legalActions(board)) {
        if (action.from == noCell || !board.at(action.to))
            continue;
        const Kind& attacker = board.kindAt(action.from);
        const Kind& victim = board.kindAt(action.to);
        const bool isSoldierAtHome =
            victim.isPawn && !board.variant().isIn(victim.beyond, opponent(board.turn()), action.to);
        const bool isExchange = &attacker == &victim && canReach(afterPass(board), action.from, action.to);
        if (attacker.isRoyal || attacker.isPawn || victim.isRoyal || isSoldierAtHome || isExchange)
            continue;
        Board after = board;
        after.play(action);
        // A chariot is worth more than whatever takes it, so protecting it is no answer.
        if ((victim.letter == "R" && attacker.letter != "R") || !canReach(after, action.to))
            threats.emplace(action.from, action.to);
    }
    return threats;
}

} // namespace

std::array<bool, 2> perpetualChasers(Board board, std::span<const Visit> visits)
{
    // Going back in time: by side, where the pieces stand that all its later moves have chased.
    std::array<std::optional<std::set<Cell>>, 2> hunted;
    for (const Visit& visit : std::views::reverse(visits)) {
        if (visit.from == noCell || !board.at(visit.to))
            return {};
        board = afterPass(board);
        const auto threats = threatsOf(board);
        board.put(visit.from, board.at(visit.to));
        board.put(visit.to, {});
        const auto older = threatsOf(board);

        auto& own = hunted[static_cast<std::size_t>(board.turn())];
        std::set<Cell> chased;
        for (const auto& [attacker, victim] : threats) {
            const bool isNew = !older.contains({attacker == visit.to ? visit.from : attacker, victim});
            if (isNew && (!own || own->contains(victim)))
                chased.insert(victim);
        }
        own = std::move(chased);
        if (auto& other = hunted[static_cast<std::size_t>(opponent(board.turn()))]; other && other->erase(visit.to) > 0)
            other->insert(visit.from);
    }
    return {hunted[0] && !hunted[0]->empty(), hunted[1] && !hunted[1]->empty()};
}

} // namespace kifolio::fairy
