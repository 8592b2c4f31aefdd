#include "core/fairy/other_games.h"

#include "core/fairy/walk.h"

namespace kifolio::fairy {
namespace {

/// Calls visit(end) for each run of the other side's discs that a disc on the cell would enclose, with the cell of the
/// disc that closes it.
template <typename Visit>
void forEachEnclosure(const Board& board, Cell cell, Side side, Visit visit)
{
    const Square centre = board.variant().squareOf(cell);
    for (const auto& [files, ranks] : kingSteps) {
        int steps = 1;
        while (board.at(centre.file + steps * files, centre.rank + steps * ranks).is(opponent(side)))
            ++steps;
        if (steps > 1 && board.at(centre.file + steps * files, centre.rank + steps * ranks).is(side))
            visit(board.variant().cellAt(centre.file + steps * files, centre.rank + steps * ranks));
    }
}

void addDiscs(const Board& board, Side side, Actions& actions)
{
    for (Cell cell = 0; cell < board.variant().cellCount(); ++cell) {
        bool encloses = false;
        if (!board.at(cell))
            forEachEnclosure(board, cell, side, [&](Cell /*end*/) { encloses = true; });
        if (encloses)
            actions.push_back({.to = cell, .form = Action::Form::Drop});
    }
}

void addReversiActions(const Board& board, Actions& actions)
{
    addDiscs(board, board.turn(), actions);
    if (!actions.empty())
        return;
    addDiscs(board, opponent(board.turn()), actions);
    if (!actions.empty())
        actions.assign(1, {.form = Action::Form::Pass});
}

void playReversi(Board& board, const Action& action)
{
    const Man disc(board.turn(), PieceType{});
    forEachEnclosure(board, action.to, board.turn(), [&](Cell end) {
        forEachBetween(board.variant(), action.to, end, [&](Cell cell) { board.put(cell, disc); });
    });
    board.put(action.to, disc);
}

/// The amazon goes to the one stop, and the arrow flies on from there.
void addAmazonsActions(const Board& board, Actions& actions)
{
    Board moved = board;
    Actions steps;
    Actions shots;
    for (Cell cell = 0; cell < board.variant().cellCount(); ++cell) {
        if (board.at(cell).is(board.turn()))
            addGaitActions(board, cell, steps);
    }
    for (const Action& step : steps) {
        if (step.form == Action::Form::Pass)
            continue;
        moved = board;
        moved.put(step.from, {});
        moved.put(step.to, board.at(step.from));
        shots.clear();
        addGaitActions(moved, step.to, shots);
        for (const Action& shot : shots) {
            if (shot.form != Action::Form::Pass)
                actions.emplace_back(Action{.from = step.from, .to = shot.to}).addStop(step.to);
        }
    }
}

void playAmazons(Board& board, const Action& action)
{
    const Man amazon = board.at(action.from);
    board.put(action.from, {});
    board.put(action.stops().front(), amazon);
    board.put(action.to, Man(Side::White, board.variant().lastType(), true));
}

} // namespace

std::string_view lettersOf(Variant::Play play)
{
    switch (play) {
    case Variant::Play::Checkers:
    case Variant::Play::Draughts: return "MK";
    case Variant::Play::Reversi: return "P";
    case Variant::Play::Amazons: return "Q*";
    case Variant::Play::Ultima: return "PNBRMQK";
    case Variant::Play::Betza: break;
    }
    return {};
}

void addOtherGameActions(const Board& board, Actions& actions)
{
    switch (board.variant().play) {
    case Variant::Play::Checkers:
    case Variant::Play::Draughts: return addDraughtsActions(board, actions);
    case Variant::Play::Reversi: return addReversiActions(board, actions);
    case Variant::Play::Amazons: return addAmazonsActions(board, actions);
    case Variant::Play::Ultima: return addUltimaActions(board, actions);
    case Variant::Play::Betza: break;
    }
}

bool playOtherGame(Board& board, const Action& action)
{
    switch (board.variant().play) {
    case Variant::Play::Checkers:
    case Variant::Play::Draughts: return playDraughts(board, action);
    case Variant::Play::Ultima: return playUltima(board, action);
    case Variant::Play::Reversi: playReversi(board, action); break;
    case Variant::Play::Amazons: playAmazons(board, action); break;
    case Variant::Play::Betza: break;
    }
    return true;
}

} // namespace kifolio::fairy
