#include "core/ai/move_picker.h"

#include "core/ai/exchange.h"
#include "core/chess/movegen.h"

namespace kifolio::ai {
namespace {

constexpr int killerPriority = 4 * History::limit;
constexpr int losingCapturePenalty = 1'000'000;

/// The men of the side to move whose next step promotes.
Bitboard promotingPawns(const Board& board)
{
    return board.men(board.turn(), Pawn) & rankMask(board.turn() == Side::White ? 6 : 1);
}

} // namespace

std::optional<ChessMove> MovePicker::next()
{
    if (stage_ == Stage::Remembered) {
        stage_ = Stage::FindCaptures;
        const ChessMove move = hints_.remembered;
        if (isPossible(move) && (wantsAll_ || !isQuiet(board_, move)) && isLegal(move))
            return move;
    }
    if (stage_ == Stage::FindCaptures) {
        stage_ = Stage::GoodCaptures;
        addCaptures();
    }
    if (stage_ == Stage::GoodCaptures) {
        while (taken_ < size_ && bestRemaining().priority >= 0) {
            const ChessMove move = moves_[taken_].move;
            const bool risksMore = plainValues[board_.kindAt(move.from)] > plainValues[victimOf(board_, move)];
            if (risksMore && exchangeValue(board_, move) < 0)
                moves_[taken_].priority -= losingCapturePenalty;
            else if (++taken_; isLegal(move))
                return move;
        }
        stage_ = Stage::Rest;
        if (wantsAll_)
            addQuietMoves();
    }
    while (wantsAll_ && taken_ < size_) {
        const ChessMove move = bestRemaining().move;
        if (++taken_; isLegal(move))
            return move;
    }
    return std::nullopt;
}

bool MovePicker::isPossible(ChessMove move) const
{
    if (move.isNull() || !board_.fits(move) ||
        (move.promotion != NoKind) != ((promotingPawns(board_) & bit(move.from)) != 0))
        return false;
    return board_.isCastling(move) || (chess::reachOf(board_, move.from) & bit(move.to));
}

void MovePicker::addCaptures()
{
    const Bitboard enemies = board_.men(opponent(board_.turn()));
    const Bitboard promoting = promotingPawns(board_);
    for (Bitboard men = board_.men(board_.turn()); men;) {
        const Cell from = popLowest(men);
        const Kind kind = board_.kindAt(from);
        const bool promotes = promoting & bit(from);
        Bitboard targets = promotes       ? chess::reachOf(board_, from)
                           : kind == Pawn ? pawnAttacks(board_.turn(), bit(from)) & (enemies | board_.enPassant())
                                          : attacksOf(kind, from, board_.occupied()) & enemies;
        while (targets) {
            const ChessMove move{from, popLowest(targets), promotes ? Queen : NoKind};
            add(move, plainValues[victimOf(board_, move)] + plainValues[move.promotion] - kind);
        }
    }
}

void MovePicker::addQuietMoves()
{
    const auto addQuiet = [&](ChessMove move) {
        add(move, move == hints_.killers[0]   ? killerPriority + 1
                  : move == hints_.killers[1] ? killerPriority
                                              : history_.merit(board_, move, hints_.recent));
    };
    const Bitboard ours = board_.men(board_.turn());
    const Bitboard promoting = promotingPawns(board_);
    for (Bitboard men = ours & ~promoting; men;) {
        const Cell from = popLowest(men);
        const Bitboard captures = board_.occupied() | (board_.kindAt(from) == Pawn ? board_.enPassant() : 0);
        for (Bitboard targets = chess::reachOf(board_, from) & ~captures; targets;)
            addQuiet({from, popLowest(targets)});
    }
    for (Bitboard pawns = promoting; pawns;) {
        const Cell from = popLowest(pawns);
        for (Bitboard targets = chess::reachOf(board_, from); targets;) {
            const Cell to = popLowest(targets);
            for (const Kind kind : {Knight, Rook, Bishop})
                add({from, to, kind}, -killerPriority - kind);
        }
    }
    for (Bitboard rooks = board_.castlingRooks() & ours; rooks;) {
        if (const Cell rook = popLowest(rooks); board_.canCastleWith(rook))
            addQuiet({kingOf(board_, board_.turn()), rook});
    }
}

void MovePicker::add(ChessMove move, int priority)
{
    if (move != hints_.remembered)
        moves_[size_++] = {move, priority};
}

MovePicker::Candidate& MovePicker::bestRemaining()
{
    std::size_t best = taken_;
    int highest = moves_[best].priority;
    for (std::size_t i = taken_ + 1; i < size_; ++i) {
        if (moves_[i].priority > highest) {
            highest = moves_[i].priority;
            best = i;
        }
    }
    std::swap(moves_[taken_], moves_[best]);
    return moves_[taken_];
}

} // namespace kifolio::ai
