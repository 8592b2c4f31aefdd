#include "core/ai/exchange.h"

#include "core/ai/geometry.h"

namespace kifolio::ai {

Value exchangeValue(const Board& board, ChessMove move)
{
    if (board.isCastling(move))
        return 0;
    const bool promotes = move.promotion != NoKind;
    Kind exposed = promotes ? move.promotion : board.kindAt(move.from);
    Bitboard occupied = board.occupied() & ~bit(move.from) & ~(board.isEnPassant(move) ? bit(move.to ^ 8) : 0);
    occupied &= ~bit(move.to);

    // gains[n] is what the side that makes the nth capture has won, if the exchange ends there.
    std::array<Value, 64> gains; // NOLINT: each is written before it is read.
    gains[0] = plainValues[victimOf(board, move)] + (promotes ? plainValues[exposed] - plainValues[Pawn] : 0);
    int captures = 0;
    for (Side side = opponent(board.turn());; side = opponent(side)) {
        const Bitboard takers = board.attackers(move.to, side, occupied) & occupied;
        if (!takers)
            break;
        Kind cheapest = Pawn;
        while (!(takers & board.men(cheapest)))
            cheapest = static_cast<Kind>(cheapest + 1);
        occupied &= ~bit(lowest(takers & board.men(cheapest)));
        if (cheapest == King && (board.attackers(move.to, opponent(side), occupied) & occupied))
            break;
        ++captures;
        gains[captures] = plainValues[exposed] - gains[captures - 1];
        exposed = cheapest;
    }
    for (; captures > 0; --captures)
        gains[captures - 1] = std::min(gains[captures - 1], -gains[captures]);
    return gains[0];
}

} // namespace kifolio::ai
