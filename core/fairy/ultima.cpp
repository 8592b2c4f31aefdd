#include "core/fairy/other_games.h"

namespace kifolio::fairy {
namespace {

enum class Role : std::uint8_t { Pincer, Leaper, Chameleon, Coordinator, Immobilizer, Withdrawer, King };

Role roleOf(Man man)
{
    return static_cast<Role>(man.type());
}

/// Whether the mover takes the other piece by the method of this role.
bool takesAs(Role role, Man mover, Man other)
{
    return other.is(opponent(mover.side())) &&
           (roleOf(mover) == role || (roleOf(mover) == Role::Chameleon && roleOf(other) == role));
}

bool isFrozen(const Board& board, Cell cell)
{
    bool isHeld = false;
    forEachAround(board.variant(), cell, [&](Cell beside) {
        isHeld |= board.at(beside) && takesAs(Role::Immobilizer, board.at(beside), board.at(cell));
    });
    return isHeld;
}

/// Calls visit(action) for each move of a piece that is not frozen.
template <typename Visit>
void forEachUltimaMove(const Board& board, Cell from, Visit visit)
{
    const Variant& variant = board.variant();
    const Man mover = board.at(from);
    for (std::size_t way = 0; way < kingSteps.size(); way += roleOf(mover) == Role::Pincer ? 2 : 1) {
        const auto [files, ranks] = kingSteps[way];
        int file = variant.squareOf(from).file + files;
        int rank = variant.squareOf(from).rank + ranks;
        if (takesAs(Role::King, mover, board.at(file, rank))) {
            visit(Action{.from = from, .to = variant.cellAt(file, rank)});
            continue;
        }
        for (; variant.contains(file, rank); file += files, rank += ranks) {
            if (!board.at(file, rank))
                visit(Action{.from = from, .to = variant.cellAt(file, rank)});
            else if (!takesAs(Role::Leaper, mover, board.at(file, rank)) || !board.isFree(file + files, rank + ranks))
                break;
            if (roleOf(mover) == Role::King)
                break;
        }
    }
}

/// Calls visit(cell) for each piece that the move takes, perhaps more than once.
template <typename Visit>
void forEachUltimaVictim(const Board& board, const Action& action, Visit visit)
{
    const Variant& variant = board.variant();
    const Man mover = board.at(action.from);
    const Square from = variant.squareOf(action.from);
    const Square to = variant.squareOf(action.to);
    const auto take = [&](Role role, int file, int rank) {
        if (takesAs(role, mover, board.at(file, rank)))
            visit(variant.cellAt(file, rank));
    };
    take(Role::King, to.file, to.rank);
    forEachBetween(variant, action.from, action.to,
                   [&](Cell cell) { take(Role::Leaper, variant.squareOf(cell).file, variant.squareOf(cell).rank); });
    take(Role::Withdrawer, from.file - signOf(to.file - from.file), from.rank - signOf(to.rank - from.rank));
    if (const Cell king = board.king(mover.side()); king != noCell) {
        const Square corner = variant.squareOf(king);
        take(Role::Coordinator, corner.file, to.rank);
        take(Role::Coordinator, to.file, corner.rank);
    }
    for (std::size_t way = 0; way < kingSteps.size() && (from.file == to.file || from.rank == to.rank); way += 2) {
        const auto [files, ranks] = kingSteps[way];
        if (board.at(to.file + 2 * files, to.rank + 2 * ranks).is(mover.side()))
            take(Role::Pincer, to.file + files, to.rank + ranks);
    }
}

} // namespace

void addUltimaActions(const Board& board, Actions& actions)
{
    for (Cell cell = 0; cell < board.variant().cellCount(); ++cell) {
        if (!board.at(cell).is(board.turn()))
            continue;
        if (!isFrozen(board, cell))
            forEachUltimaMove(board, cell, [&](const Action& action) { actions.push_back(action); });
        else if (roleOf(board.at(cell)) != Role::King)
            actions.push_back({.from = cell, .to = cell});
    }
}

bool playUltima(Board& board, const Action& action)
{
    const Man mover = board.at(action.from);
    std::vector<Cell> victims;
    if (action.from == action.to)
        victims.push_back(action.from);
    else
        forEachUltimaVictim(board, action, [&](Cell cell) { victims.push_back(cell); });
    for (const Cell cell : victims)
        board.put(cell, {});
    board.put(action.from, {});
    if (action.from != action.to)
        board.put(action.to, mover);
    return !victims.empty();
}

bool isUltimaKingEnPrise(const Board& board, Side side)
{
    bool isTaken = false;
    for (Cell from = 0; from < board.variant().cellCount() && !isTaken; ++from) {
        if (!board.at(from).is(opponent(side)) || isFrozen(board, from))
            continue;
        forEachUltimaMove(board, from, [&](const Action& action) {
            forEachUltimaVictim(board, action, [&](Cell cell) { isTaken |= cell == board.king(side); });
        });
    }
    return isTaken;
}

} // namespace kifolio::fairy
