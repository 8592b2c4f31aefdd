#include "core/fairy/movegen.h"

#include "core/fairy/lion_trade.h"
#include "core/fairy/other_games.h"
#include "core/fairy/walk.h"

#include <utility>

namespace kifolio::fairy {
namespace {

using Form = Action::Form;

bool isDeadAt(const Variant& variant, const Kind& kind, Side side, Cell cell)
{
    return variant.rankFor(side, cell) >= variant.size.ranks - kind.deadRanks;
}

bool hasFileTwin(const Board& board, PieceType type, int file)
{
    for (int rank = 0; rank < board.variant().size.ranks; ++rank) {
        if (const Man man = board.at(file, rank); man.is(board.turn()) && man.type() == type)
            return true;
    }
    return false;
}

class Generator {
public:
    Generator(const Board& board, Cell onlyTo)
        : board_(board), variant_(board.variant()), side_(board.turn()), onlyTo_(onlyTo), after_(board)
    {
    }

    Actions run()
    {
        constexpr std::size_t usualCount = 64;
        Actions tries;
        tries.reserve(usualCount);
        legal_.reserve(onlyTo_ == noCell ? usualCount : 0);
        if (variant_.play == Variant::Play::Betza)
            addTries(tries);
        else
            addOtherGameActions(board_, tries);

        const auto captures = [&](const Action& action) { return isCapture(board_, action) && isSound(action); };
        const bool mustCapture = variant_.mustCapture && std::ranges::any_of(tries, captures);
        bool hasPass = false;
        for (const Action& action : tries) {
            const bool isWanted = onlyTo_ == noCell || action.to == onlyTo_ || action.form == Form::Castle;
            if (!isWanted || (mustCapture && !isCapture(board_, action)) ||
                (action.form == Form::Pass && std::exchange(hasPass, true)))
                continue;
            if (isSound(action))
                addChoices(action);
        }
        if (onlyTo_ != noCell)
            std::erase_if(legal_, [&](const Action& action) { return action.to != onlyTo_; });
        return std::move(legal_);
    }

private:
    void addTries(Actions& tries)
    {
        for (Cell cell = 0; cell < variant_.cellCount(); ++cell) {
            if (board_.at(cell).is(side_))
                addGaitActions(board_, cell, tries);
        }
        if (const Cell king = board_.castler(side_); king != noCell)
            addCastlings(king, tries);
        for (std::size_t type = 0; variant_.hands == Variant::Hands::Drops && type < variant_.kinds.size(); ++type) {
            if (board_.held(side_, static_cast<PieceType>(type)) > 0)
                addDrops(static_cast<PieceType>(type), tries);
        }
    }

    void addCastlings(Cell king, Actions& tries)
    {
        for (int file = 0; file < variant_.size.files; ++file) {
            const Cell rook = variant_.cellAt(file, variant_.squareOf(king).rank);
            const Man man = board_.at(rook);
            if (!man.isUnmoved() || !man.is(side_) || rook == king || board_.kindAt(rook).letter != "R")
                continue;
            const Action action{.from = king, .to = rook, .form = Form::Castle};
            if (isCastlingOpen(board_.castling(action)))
                tries.push_back(action);
        }
    }

    bool isCastlingOpen(const Castling& cells)
    {
        const int step = variant_.size.ranks;
        const auto [low, high] = std::minmax({cells.king, cells.rook, cells.kingEnd, cells.rookEnd});
        for (int cell = low; cell <= high; cell += step) {
            if (cell != cells.king && cell != cells.rook && board_.at(static_cast<Cell>(cell)))
                return false;
        }
        // The king's last cell is tested with every other move's.
        int cell = cells.king;
        do {
            after_ = board_;
            after_.put(cells.king, {});
            after_.put(static_cast<Cell>(cell), board_.at(cells.king));
            if (isInCheck(after_, side_))
                return false;
            cell += step * signOf(cells.kingEnd - cell);
        } while (cell != cells.kingEnd);
        return true;
    }

    void addDrops(PieceType type, Actions& tries) const
    {
        const Kind& kind = variant_.kind(type);
        const bool isAnywhere = onlyTo_ == noCell;
        const auto end = static_cast<Cell>(isAnywhere ? variant_.cellCount() : onlyTo_ + 1);
        for (Cell cell = isAnywhere ? 0 : onlyTo_; cell < end; ++cell) {
            if (board_.at(cell) || isDeadAt(variant_, kind, side_, cell) ||
                (!kind.drops.empty() && !variant_.isIn(kind.drops, side_, cell)) ||
                (kind.gait.dropRanks > 0 && variant_.rankFor(side_, cell) >= kind.gait.dropRanks) ||
                (kind.gait.isOneToAFile && hasFileTwin(board_, type, variant_.squareOf(cell).file)))
                continue;
            tries.push_back({.to = cell, .piece = type, .form = Form::Drop});
        }
    }

    /// Whether the move, whatever it promotes to or gates, leaves a position that the rules allow.
    bool isSound(const Action& action)
    {
        const Side enemy = opponent(side_);
        if (variant_.lionTrade != Variant::LionTrade::Free && breaksLionRule(board_, action))
            return false;
        const bool isEmperorsCapture =
            action.from != noCell && board_.kindAt(action.from).goesAnywhere && isCapture(board_, action);
        const bool mindsCheck = variant_.royalty == Variant::Royalty::Checkmate && board_.king(side_) != noCell;
        if (!mindsCheck && !isEmperorsCapture)
            return true;
        after_ = board_;
        after_.play(action);
        if (isEmperorsCapture && after_.at(action.to) && isAttacked(after_, action.to, enemy))
            return false;
        if (!mindsCheck)
            return true;
        if (variant_.explodes && (after_.king(side_) == noCell || after_.king(enemy) == noCell))
            return after_.king(side_) != noCell;
        if (isInCheck(after_, side_) || (variant_.forbidsChecks && isInCheck(after_, enemy)))
            return false;
        return action.form != Form::Drop || !action.piece || !variant_.kind(*action.piece).mayNotMateByDrop ||
               !isInCheck(after_, enemy) || !legalActions(after_).empty();
    }

    enum class Promotes : std::uint8_t { Never, May, Must };

    [[nodiscard]] Promotes promotes(const Action& action) const
    {
        const Kind& kind = board_.kindAt(action.from);
        if (kind.promotions.empty() || action.form == Form::Castle)
            return Promotes::Never;
        const int last = variant_.size.ranks - 1;
        const bool starts = variant_.rankFor(side_, action.from) > last - variant_.zone;
        const bool ends = variant_.rankFor(side_, action.to) > last - variant_.zone;
        const auto mayIf = [](bool holds) { return holds ? Promotes::May : Promotes::Never; };
        switch (variant_.promotion) {
        case Variant::Promotion::Forced: return ends ? Promotes::Must : Promotes::Never;
        case Variant::Promotion::InZone:
            return isDeadAt(variant_, kind, side_, action.to) ? Promotes::Must : mayIf(starts || ends);
        case Variant::Promotion::OnEntry:
            return mayIf((ends && !starts) || ((starts || ends) && isCapture(board_, action)) ||
                         (kind.hasLastChance && variant_.rankFor(side_, action.to) == last));
        case Variant::Promotion::OnCapture: return isCapture(board_, action) ? Promotes::Must : Promotes::Never;
        case Variant::Promotion::MayOnCapture: break;
        }
        const auto isPromoted = [&](Cell cell) {
            return cell != action.from && board_.at(cell) && board_.kindAt(cell).letter.starts_with('+');
        };
        return isPromoted(action.to) || std::ranges::any_of(action.stops(), isPromoted)
                   ? Promotes::Must
                   : mayIf(isCapture(board_, action));
    }

    void addChoices(const Action& action)
    {
        const bool isPlain = action.from == noCell || variant_.play != Variant::Play::Betza;
        const Promotes promotion = isPlain ? Promotes::Never : promotes(action);
        if (promotion != Promotes::Must)
            legal_.push_back(action);
        if (promotion != Promotes::Never) {
            for (const PieceType type : board_.kindAt(action.from).promotions)
                legal_.emplace_back(action).piece = type;
        } else if (!isPlain && variant_.hands == Variant::Hands::Gating && board_.at(action.from).isUnmoved()) {
            addGates(action, action);
            if (action.form == Form::Castle)
                addGates({.from = action.to, .to = action.from, .form = Form::Castle}, action);
        }
    }

    /// Lets a piece enter where `gating` begins, if the move leaves that cell empty.
    void addGates(const Action& gating, const Action& move)
    {
        if (move.form == Form::Castle) {
            const Castling cells = board_.castling(move);
            if (gating.from == cells.kingEnd || gating.from == cells.rookEnd)
                return;
        }
        for (std::size_t type = 0; type < variant_.kinds.size() && move.from != move.to; ++type) {
            if (board_.held(side_, static_cast<PieceType>(type)) > 0)
                legal_.emplace_back(gating).piece = static_cast<PieceType>(type);
        }
    }

    const Board& board_;
    const Variant& variant_;
    Side side_;
    Cell onlyTo_;
    Board after_;
    Actions legal_;
};

bool doKingsFace(const Board& board)
{
    const Variant& variant = board.variant();
    const Cell white = board.king(Side::White);
    const Cell black = board.king(Side::Black);
    if (variant.squareOf(white).file != variant.squareOf(black).file)
        return false;
    bool isOpen = true;
    forEachBetween(variant, white, black, [&](Cell cell) { isOpen &= !board.at(cell); });
    return isOpen;
}

} // namespace

bool isInCheck(const Board& board, Side side)
{
    const Variant& variant = board.variant();
    const Cell king = board.king(side);
    const Cell other = board.king(opponent(side));
    if (king == noCell || variant.royalty != Variant::Royalty::Checkmate)
        return false;
    if (variant.play == Variant::Play::Ultima)
        return isUltimaKingEnPrise(board, side);
    if (variant.explodes && (other == noCell || distance(variant, king, other) == 1))
        return false;
    return (variant.kingsMayNotFace && other != noCell && doKingsFace(board)) ||
           isAttacked(board, king, opponent(side));
}

bool isCapture(const Board& board, const Action& action)
{
    if (action.form != Form::Plain)
        return action.form == Form::EnPassant || action.form == Form::Trample;
    return action.stopCount > 0 || (action.to != action.from && board.at(action.to));
}

bool isAtGoal(const Board& board, Side side)
{
    return board.king(side) != noCell && board.variant().isIn(board.variant().goal, Side::White, board.king(side));
}

bool isGoalReached(const Board& board)
{
    const Variant& variant = board.variant();
    if (variant.givesLastReply && board.turn() == Side::Black && isAtGoal(board, Side::White) &&
        !isAtGoal(board, Side::Black)) {
        return std::ranges::none_of(Generator(board, noCell).run(), [&](const Action& action) {
            return action.from == board.king(Side::Black) && variant.isIn(variant.goal, Side::White, action.to);
        });
    }
    return std::ranges::any_of(std::array{Side::White, Side::Black}, [&](Side side) {
        return isAtGoal(board, side) || (variant.explodes && board.king(side) == noCell) ||
               (variant.checksToWin > 0 && board.held(side, variant.lastType()) >= variant.checksToWin);
    });
}

Actions legalActions(const Board& board, Cell onlyTo)
{
    return isGoalReached(board) ? Actions() : Generator(board, onlyTo).run();
}

void advance(Board& board, const Action& action)
{
    board.play(action);
    if (board.variant().checksToWin > 0 && isInCheck(board, board.turn()))
        board.hold(opponent(board.turn()), board.variant().lastType(), 1);
}

void settleRights(Board& board)
{
    board.dropIdleRights();
    if (board.enPassant() == noCell)
        return;
    const Square passed = board.variant().squareOf(board.enPassant());
    const Man victim = board.at(passed.file, passed.rank + (board.turn() == Side::White ? -1 : 1));
    if (!victim.is(opponent(board.turn())) || !board.variant().kind(victim.type()).isPawn ||
        std::ranges::count(legalActions(board, board.enPassant()), Form::EnPassant, &Action::form) == 0)
        board.forgetEnPassant();
}

std::uint64_t countLeaves(const Board& board, int depth)
{
    if (depth <= 0)
        return 1;
    const Actions actions = legalActions(board);
    if (depth == 1)
        return actions.size();
    std::uint64_t leaves = 0;
    Board next = board;
    for (const Action& action : actions) {
        next = board;
        advance(next, action);
        leaves += countLeaves(next, depth - 1);
    }
    return leaves;
}

} // namespace kifolio::fairy
