#include "core/chess/approaches.h"
#include "core/chess/movegen.h"
#include "core/chess/san.h"

namespace kifolio::chess {
namespace {

[[gnu::noinline]] bool isMate(const Board& board)
{
    const Cell king = lowest(board.men(board.turn(), King));
    for (Bitboard steps = reachOf(board, king); steps;) {
        if (board.leavesKingSafe({king, popLowest(steps)}))
            return false;
    }
    return countLegalMoves(board) == 0;
}

} // namespace

char* writeSan(const Board& board, UsualMove move, char* out)
{
    const auto put = [&](unsigned c, bool isWanted) {
        *out = static_cast<char>(c);
        out += static_cast<std::size_t>(isWanted);
    };
    const bool isPawn = move.kind == Pawn;
    const bool captures = move.taken != NoKind;
    put(kindLetters[move.kind], !isPawn);
    put('a' + move.from % 8, isPawn & captures);
    const Bitboard others = board.men(move.side, move.kind) & ~bit(move.from) & allIf(!isPawn);
    if (Bitboard rivals = unblocked(others & approaches[move.kind][move.to], move.to, board.occupied())) [[unlikely]] {
        rivals = unpinned(board, rivals, move.to);
        const bool needsRank = rivals & fileMask(fileOf(move.from));
        put('a' + move.from % 8, rivals && (!needsRank || (rivals & rankMask(rankOf(move.from)))));
        put('1' + move.from / 8, needsRank);
    }
    put('x', captures);
    put('a' + move.to % 8, true);
    put('1' + move.to / 8, true);
    return out;
}

[[gnu::noinline]] char* writeSan(const Board& board, ChessMove move, char* out)
{
    if (move.isNull())
        return std::copy_n("--", 2, out);
    if (board.isCastling(move))
        return std::copy_n("O-O-O", move.to > move.from ? 3 : 5, out);
    const Kind taken = board.isEnPassant(move) ? Pawn : board.kindAt(move.to);
    out = writeSan(board, UsualMove{board.turn(), move.from, move.to, board.kindAt(move.from), taken}, out);
    if (move.promotion != NoKind) {
        *out++ = '=';
        *out++ = kindLetters[move.promotion];
    }
    return out;
}

char* writeCheckSign(const Board& after, Side mover, char* out)
{
    const Bitboard king = after.men(opponent(mover), King);
    if (king && after.attackers(lowest(king), mover, after.occupied())) [[unlikely]]
        *out++ = isMate(after) ? '#' : '+';
    return out;
}

std::string sanText(const Board& board, ChessMove move)
{
    if (move.isNull() || !board.fits(move))
        return "--";
    Board next = board;
    next.play(move);
    std::array<char, longestSan> text{};
    return {text.data(), writeCheckSign(next, board.turn(), writeSan(board, move, text.data()))};
}

} // namespace kifolio::chess
