#include "core/fairy/other_games.h"

namespace kifolio::fairy {
namespace {

constexpr PieceType crowned{1};

/// Finds the whole sequences of jumps. Victims stay on the board until the move is over.
class Jumper {
public:
    Jumper(const Board& board, Actions& actions)
        : board_(board), variant_(board.variant()), isInternational_(variant_.play == Variant::Play::Draughts),
          ahead_(board.turn() == Side::White ? 1 : -1), actions_(actions)
    {
    }

    void jumpFrom(Cell cell)
    {
        action_ = {.from = cell};
        isKing_ = board_.at(cell).type() == crowned;
        goOn(cell);
    }

private:
    [[nodiscard]] bool isOpen(int file, int rank) const
    {
        return variant_.contains(file, rank) && (!board_.at(file, rank) || variant_.cellAt(file, rank) == action_.from);
    }

    void goOn(Cell cell)
    {
        const bool flies = isKing_ && isInternational_;
        bool hasJumped = false;
        for (std::size_t way = 1; way < kingSteps.size() && victims_.size() < Action::mostStops; way += 2) {
            const auto [files, ranks] = kingSteps[way];
            int file = variant_.squareOf(cell).file + files;
            int rank = variant_.squareOf(cell).rank + ranks;
            for (; flies && isOpen(file, rank); file += files)
                rank += ranks;
            if ((ranks != ahead_ && !isKing_ && !isInternational_) ||
                !board_.at(file, rank).is(opponent(board_.turn())) ||
                std::ranges::count(victims_, variant_.cellAt(file, rank)) > 0)
                continue;
            victims_.push_back(variant_.cellAt(file, rank));
            for (bool mayLand = true; mayLand && isOpen(file += files, rank += ranks); mayLand = flies) {
                hasJumped = true;
                action_.addStop(variant_.cellAt(file, rank));
                goOn(variant_.cellAt(file, rank));
                action_.dropStop();
            }
            victims_.pop_back();
        }
        if (!hasJumped && !victims_.empty())
            finish(cell);
    }

    void finish(Cell end)
    {
        Action action = action_;
        action.dropStop();
        action.to = end;
        if (isInternational_) {
            // Only the longest count, and two that take the same pieces between the same cells are one move.
            if (!effects_.empty() && victims_.size() + 2 < effects_.front().size())
                return;
            std::vector<Cell> effect = victims_;
            std::ranges::sort(effect);
            effect.insert(effect.end(), {action.from, end});
            if (!effects_.empty() && effect.size() > effects_.front().size()) {
                effects_.clear();
                actions_.clear();
            }
            if (std::ranges::count(effects_, effect) > 0)
                return;
            effects_.push_back(std::move(effect));
        }
        actions_.push_back(action);
    }

    const Board& board_;
    const Variant& variant_;
    bool isInternational_;
    int ahead_;
    Actions& actions_;
    Action action_;
    bool isKing_ = false;
    std::vector<Cell> victims_;
    std::vector<std::vector<Cell>> effects_;
};

void addDraughtsSteps(const Board& board, Cell from, Actions& actions)
{
    const Variant& variant = board.variant();
    const bool isKing = board.at(from).type() == crowned;
    const bool flies = isKing && variant.play == Variant::Play::Draughts;
    for (std::size_t way = 1; way < kingSteps.size(); way += 2) {
        const auto [files, ranks] = kingSteps[way];
        int file = variant.squareOf(from).file;
        int rank = variant.squareOf(from).rank;
        for (bool may = isKing || (ranks > 0) == (board.turn() == Side::White);
             may && board.isFree(file += files, rank += ranks); may = flies)
            actions.push_back({.from = from, .to = variant.cellAt(file, rank)});
    }
}

} // namespace

void addDraughtsActions(const Board& board, Actions& actions)
{
    Jumper jumper(board, actions);
    for (Cell cell = 0; cell < board.variant().cellCount(); ++cell) {
        if (board.at(cell).is(board.turn()))
            jumper.jumpFrom(cell);
    }
    if (!actions.empty())
        return;
    for (Cell cell = 0; cell < board.variant().cellCount(); ++cell) {
        if (board.at(cell).is(board.turn()))
            addDraughtsSteps(board, cell, actions);
    }
}

Cell jumpedCell(const Board& board, Cell from, Cell to)
{
    Cell jumped = noCell;
    forEachBetween(board.variant(), from, to, [&](Cell cell) {
        if (board.at(cell).is(opponent(board.turn())))
            jumped = cell;
    });
    return jumped;
}

bool playDraughts(Board& board, const Action& action)
{
    const Variant& variant = board.variant();
    const PieceType type = board.at(action.from).type();
    bool hasCaptured = false;
    Cell cell = action.from;
    const auto goTo = [&](Cell next) {
        if (const Cell jumped = jumpedCell(board, cell, next); jumped != noCell) {
            board.put(jumped, {});
            hasCaptured = true;
        }
        cell = next;
    };
    board.put(action.from, {});
    std::ranges::for_each(action.stops(), goTo);
    goTo(action.to);
    const bool isHome = variant.rankFor(board.turn(), action.to) == variant.size.ranks - 1;
    board.put(action.to, Man(board.turn(), isHome ? crowned : type));
    return hasCaptured || type != crowned;
}

} // namespace kifolio::fairy
