// How a Searcher steps from one position to the next, and what it knows of each without searching.
#include "core/ai/hashing.h"
#include "core/ai/searcher.h"
#include "core/chess/movegen.h"
#include "core/tablebase/tablebase.h"

namespace kifolio::ai {

void Searcher::play(int ply, ChessMove move)
{
    const Frame& frame = frames_[ply];
    Frame& next = frames_[ply + 1];
    next.board = frame.board;
    next.board.play(move);
    next.key = keyAfter(frame.key, frame.board, move, next.board);
    task_->table.prefetch(next.key);
    next.inCheck = next.board.checkers() != 0;
    next.reversiblePlies = move.isNull() || next.board.quietPlies() == 0 ? 0 : frame.reversiblePlies + 1;
    next.recent = {arrivalOf(frame.board, move), frame.recent[0]};
}

void Searcher::enter(int ply)
{
    constexpr std::uint64_t nodesBetweenChecks = 512;
    frames_[ply].lineSize = 0;
    deepestPly_ = std::max(deepestPly_, ply);
    if (++uncountedNodes_ < nodesBetweenChecks)
        return;
    const std::uint64_t nodes = task_->nodes += std::exchange(uncountedNodes_, 0);
    if (!leads_)
        return;
    const bool isSpent = task_->nodeLimit && nodes >= *task_->nodeLimit && rootDepth_ > 1;
    if (isSpent || (task_->request.shouldStop && task_->request.shouldStop()))
        task_->stopped = true;
}

void Searcher::extendLine(int ply, ChessMove move)
{
    Frame& frame = frames_[ply];
    const Frame& next = frames_[ply + 1];
    frame.line[0] = move;
    std::copy_n(next.line.begin(), next.lineSize, frame.line.begin() + 1);
    frame.lineSize = next.lineSize + 1;
}

bool Searcher::isDrawn(int ply) const
{
    const Frame& frame = frames_[ply];
    if (frame.board.quietPlies() >= 100)
        return !frame.inCheck || chess::countLegalMoves(frame.board) > 0;
    // What was repeated once within the search can be repeated again. The game's own positions must occur twice.
    const std::vector<Key>& earlier = task_->earlierKeys;
    int occurrences = 0;
    for (int at = ply - 4; at >= ply - frame.reversiblePlies; at -= 2) {
        const Key key = at >= 0 ? frames_[at].key : earlier[earlier.size() + at];
        if (key == frame.key && (at >= 0 || ++occurrences == 2))
            return true;
    }
    return false;
}

std::optional<Value> Searcher::tableValue(int ply)
{
    const Board& board = frames_[ply].board;
    if (board.quietPlies() != 0 || countOf(board.occupied()) > task_->tableMen)
        return std::nullopt;
    const auto verdict = tablebase::probe(board);
    if (!verdict)
        return std::nullopt;
    ++task_->tableHits;
    if (frames_[ply].inCheck && chess::countLegalMoves(board) == 0)
        return ply - mateValue;
    return verdict == tablebase::Verdict::Win    ? tableWinValue - ply
           : verdict == tablebase::Verdict::Loss ? ply - tableWinValue
                                                 : 0;
}

Value Searcher::estimate(const Frame& frame)
{
    if (frame.inCheck)
        return 0;
    const Value noise = task_->noise;
    const Value error =
        noise == 0 ? 0 : static_cast<Value>(scrambled(frame.key ^ task_->noiseSeed) % (2 * noise + 1)) - noise;
    return evaluate_(frame.board) + error;
}

/// The estimate, shrinking as the fifty-move rule nears, so that the leading side makes progress.
Value Searcher::faded(const Frame& frame) const
{
    return frame.estimate * (256 - frame.board.quietPlies()) / 256;
}

} // namespace kifolio::ai
