// What a Searcher does at the root: deepening, several lines, reports and the use of time.
#include "core/ai/hashing.h"
#include "core/ai/searcher.h"

namespace kifolio::ai {

ChessMove Searcher::run(Task& task, bool leads)
{
    task_ = &task;
    leads_ = leads;
    rootMoves_ = task.moves;
    uncountedNodes_ = 0;
    Frame& root = frames_[0];
    root.board = task.root;
    root.key = searchKey(task.root);
    root.inCheck = task.root.checkers() != 0;
    root.reversiblePlies = std::min(task.root.quietPlies(), static_cast<int>(task.earlierKeys.size()));
    root.estimate = estimate(root);

    const std::size_t lines = std::clamp<std::size_t>(task.request.lines, 1, rootMoves_.size());
    int stableDepths = 0;
    for (rootDepth_ = 1; rootDepth_ <= task.depthLimit && !isStopped(); ++rootDepth_) {
        const RootMove before = rootMoves_.front();
        deepestPly_ = 0;
        for (std::size_t place = 0; place < lines && !isStopped(); ++place)
            searchPlace(place, rootDepth_);
        if (!leads)
            continue;
        if (!isStopped()) {
            std::ranges::stable_sort(std::span(rootMoves_).first(lines), std::greater{},
                                     [](const RootMove& move) { return std::pair(move.tier, move.value); });
        }
        report(lines);
        const RootMove& best = rootMoves_.front();
        stableDepths = best.line.front() == before.line.front() ? stableDepths + 1 : 0;
        if (hasUsedItsTime(stableDepths, before.value - best.value))
            break;
    }
    return rootMoves_.front().line.front();
}

/// Brings the best of the moves from this place on to it. The window starts narrow, around the last value.
void Searcher::searchPlace(std::size_t place, int depth)
{
    const auto first = rootMoves_.begin() + place;
    const auto last =
        std::find_if(first, rootMoves_.end(), [&](const RootMove& move) { return move.tier != first->tier; });
    Value margin = depth >= 5 && !isDecisive(first->value) ? 20 : 2 * infinite;
    Value alpha = std::max(first->value - margin, -infinite);
    Value beta = std::min(first->value + margin, infinite);
    while (true) {
        const Value value = searchRoot({first, last}, depth, alpha, beta);
        if (isStopped() || (value > alpha && value < beta))
            return;
        margin = margin > 300 ? 2 * infinite : 2 * margin;
        if (value <= alpha)
            alpha = std::max(value - margin, -infinite);
        else
            beta = std::min(value + margin, infinite);
    }
}

Value Searcher::searchRoot(std::span<RootMove> moves, int depth, Value alpha, Value beta)
{
    Node node{.depth = depth, .alpha = alpha, .beta = beta, .isPrincipal = true, .isImproving = true};
    Value best = -infinite;
    for (std::size_t i = 0; i < moves.size() && best < beta; ++i) {
        const ChessMove move = moves[i].line.front();
        play(0, move);
        const Value value = searchMove(node, move, static_cast<int>(i) + 1, depth - (frames_[1].inCheck ? 0 : 1));
        if (isStopped())
            break;
        best = std::max(best, value);
        if (value <= node.alpha)
            continue;
        node.alpha = value;
        extendLine(0, move);
        moves[i].line.assign(frames_[0].line.begin(), frames_[0].line.begin() + frames_[0].lineSize);
        moves[i].value = value;
        moves[i].depth = depth;
        std::rotate(moves.begin(), moves.begin() + i, moves.begin() + i + 1);
    }
    return best;
}

void Searcher::report(std::size_t lines)
{
    if (!task_->request.onReport)
        return;
    for (std::size_t place = 0; place < lines && rootMoves_[place].depth > 0; ++place) {
        const RootMove& move = rootMoves_[place];
        task_->request.onReport({static_cast<int>(place) + 1, move.depth, std::max(deepestPly_, move.depth),
                                 isMate(move.value) ? move.value : move.tableValue.value_or(move.value),
                                 task_->nodes + uncountedNodes_, task_->tableHits, move.line});
    }
}

/// Whether another depth is not worth starting. A new best move or a falling value earns more time.
bool Searcher::hasUsedItsTime(int stableDepths, Value drop) const
{
    if (!task_->request.target)
        return false;
    const Value value = rootMoves_.front().value;
    if (rootDepth_ >= 4 && (rootMoves_.size() == 1 || (isMate(value) && rootDepth_ > mateValue - std::abs(value) + 4)))
        return true;
    const int percent = 95 - 8 * std::min(stableDepths, 6) + std::clamp(drop, 0, 60);
    return std::chrono::steady_clock::now() - task_->started >= *task_->request.target * percent / 100;
}

} // namespace kifolio::ai
