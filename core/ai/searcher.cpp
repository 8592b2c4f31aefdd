#include "core/ai/searcher.h"

#include "core/ai/exchange.h"

#include <cmath>

namespace kifolio::ai {
namespace {

/// How many plies less a late move is searched, by depth and by the number of moves tried before it.
const auto lateReductions = [] {
    std::array<std::array<std::uint8_t, 64>, 64> table{};
    for (int depth = 1; depth < 64; ++depth) {
        for (int tried = 1; tried < 64; ++tried)
            table[depth][tried] = static_cast<std::uint8_t>(0.6 + std::log(depth) * std::log(tried) / 2.8);
    }
    return table;
}();

/// With only pawns, having to move is often a loss, so passing proves nothing.
bool hasPieces(const Board& board)
{
    return board.men(board.turn()) & ~board.men(Pawn) & ~board.men(King);
}

bool nearsPromotion(const Board& board, ChessMove move)
{
    return board.kindAt(move.from) == Pawn && move.promotion == NoKind && advanceOf(board.turn(), move.to) >= 5;
}

} // namespace

Value Searcher::search(int ply, int depth, Value alpha, Value beta, ChessMove excluded)
{
    if (depth <= 0)
        return quiesce(ply, alpha, beta);
    Frame& frame = frames_[ply];
    enter(ply);
    if (isStopped() || isDrawn(ply))
        return 0;
    if (ply >= maxPly)
        return estimate(frame);

    Node node{ply,      depth,           std::max(alpha, ply - mateValue), std::min(beta, mateValue - ply - 1),
              excluded, beta - alpha > 1};
    if (node.alpha >= node.beta)
        return node.alpha;
    if (excluded.isNull()) {
        node.known = task_->table.find(frame.key, ply);
        // The key leaves out the fifty-move count, which matters when it is nearly full.
        if (node.known && !node.isPrincipal && node.known->depth >= depth && node.known->settles(alpha, beta) &&
            frame.board.quietPlies() < 90)
            return node.known->value;
        if (const auto value = tableValue(ply))
            return *value;
        frame.estimate = node.known ? node.known->estimate : estimate(frame);
    }
    node.isImproving =
        !frame.inCheck && (ply < 2 || frames_[ply - 2].inCheck || frame.estimate > frames_[ply - 2].estimate);
    frames_[ply + 1].killers = {};

    if (const auto value = cutWithoutMoves(node))
        return *value;
    // With no move remembered the order is poor, and a shallower search finds one cheaply.
    if (depth >= 4 && excluded.isNull() && (!node.known || node.known->move.isNull()))
        --node.depth;
    return searchMoves(node);
}

/// Ends a node that is so far above beta that no likely reply, or even a pass, would bring it down.
std::optional<Value> Searcher::cutWithoutMoves(const Node& node)
{
    const Frame& frame = frames_[node.ply];
    if (node.isPrincipal || frame.inCheck || !node.excluded.isNull() || isDecisive(node.beta))
        return std::nullopt;
    Value guess = faded(frame);
    if (node.known && !isDecisive(node.known->value) && node.known->settles(guess, guess))
        guess = node.known->value;
    if (node.depth <= 6 && guess - 90 * node.depth + (node.isImproving ? 50 : 0) >= node.beta)
        return guess;

    if (node.depth < 3 || guess < node.beta || frame.recent[0] == 0 || !hasPieces(frame.board))
        return std::nullopt;
    play(node.ply, {});
    const int reduction = 3 + node.depth / 4 + std::min((guess - node.beta) / 250, 2);
    // One ply at least, in which a quiet mate can refute the pass.
    const Value value = -search(node.ply + 1, std::max(node.depth - reduction, 1), -node.beta, 1 - node.beta);
    if (value < node.beta)
        return std::nullopt;
    return isDecisive(value) ? node.beta : value;
}

Value Searcher::searchMoves(Node& node)
{
    Frame& frame = frames_[node.ply];
    const ChessMove remembered = node.known ? node.known->move : ChessMove{};
    MovePicker picker(frame.board, history_, {remembered, frame.killers, frame.recent},
                      frame.storage[node.excluded.isNull() ? 0 : 1]);
    Finding best{.value = -infinite, .estimate = frame.estimate, .depth = node.depth, .bound = Bound::Upper};
    std::array<ChessMove, 24> failed;
    std::size_t failures = 0;
    int tried = 0;
    while (const auto move = picker.next()) {
        if (*move == node.excluded)
            continue;
        const bool mayExtend = node.ply < 2 * rootDepth_;
        const bool isForced = mayExtend && *move == remembered && isSingular(node, *move);
        play(node.ply, *move);
        const bool checks = frames_[node.ply + 1].inCheck;
        ++tried;
        if (!checks && best.value > -tableWinValue + maxPly && isFutile(node, *move, tried))
            continue;

        const bool extends = isForced || (mayExtend && checks && exchangeValue(frame.board, *move) >= 0);
        const Value value = searchMove(node, *move, tried, node.depth - (extends ? 0 : 1));
        if (isStopped())
            return 0;
        best.value = std::max(best.value, value);
        if (value > node.alpha) {
            node.alpha = value;
            best.move = *move;
            best.bound = value >= node.beta ? Bound::Lower : Bound::Exact;
            if (node.isPrincipal)
                extendLine(node.ply, *move);
            if (value >= node.beta) {
                learn(node, *move, std::span(failed).first(failures));
                break;
            }
        }
        if (failures < failed.size() && isQuiet(frame.board, *move))
            failed[failures++] = *move;
    }
    if (tried == 0)
        return !node.excluded.isNull() ? node.alpha : frame.inCheck ? node.ply - mateValue : 0;
    if (node.excluded.isNull())
        task_->table.store(frame.key, node.ply, best);
    return best.value;
}

/// Whether a move near the horizon is too late in the order, too slow or too costly to be worth a search.
bool Searcher::isFutile(const Node& node, ChessMove move, int tried) const
{
    const Frame& frame = frames_[node.ply];
    if (node.depth > 7 || frame.inCheck || !hasPieces(frame.board))
        return false;
    if (!isQuiet(frame.board, move))
        return exchangeValue(frame.board, move) < -110 * node.depth;
    if (!node.isPrincipal && tried > (5 + node.depth * node.depth) * (node.isImproving ? 3 : 2) / 2)
        return true;
    return faded(frame) + 90 + 90 * node.depth <= node.alpha ||
           exchangeValue(frame.board, move) < -30 * node.depth * node.depth;
}

/// Whether every other move falls well short of the remembered one.
bool Searcher::isSingular(const Node& node, ChessMove move)
{
    if (node.depth < 7 || node.known->depth < node.depth - 3 || node.known->bound == Bound::Upper ||
        isDecisive(node.known->value))
        return false;
    const Value bar = node.known->value - 3 * node.depth;
    return search(node.ply, (node.depth - 1) / 2, bar - 1, bar, move) < bar;
}

/// Searches the move just played. After the first, each is expected to fail, and is searched fully only if it does not.
Value Searcher::searchMove(const Node& node, ChessMove move, int tried, int depth)
{
    const Frame& frame = frames_[node.ply];
    const int next = node.ply + 1;
    if (tried == 1)
        return -search(next, depth, -node.beta, -node.alpha);

    int reduction = 0;
    // Not at the root, where a quiet move that comes late in the order is just what a user hopes to be shown.
    if (node.depth >= 3 && node.ply > 0 && !frame.inCheck && isQuiet(frame.board, move) &&
        !nearsPromotion(frame.board, move)) {
        reduction = lateReductions[std::min(node.depth, 63)][std::min(tried, 63)] + (node.isImproving ? 0 : 1) -
                    (node.isPrincipal ? 1 : 0) - (frames_[next].inCheck ? 1 : 0) - (move == frame.killers[0] ? 1 : 0) -
                    history_.merit(frame.board, move, frame.recent) / (History::limit * 3 / 4);
        reduction = std::clamp(reduction, 0, depth - 1);
    }
    Value value = -search(next, depth - reduction, -node.alpha - 1, -node.alpha);
    if (value > node.alpha && reduction > 0)
        value = -search(next, depth, -node.alpha - 1, -node.alpha);
    if (value > node.alpha && node.isPrincipal)
        value = -search(next, depth, -node.beta, -node.alpha);
    return value;
}

void Searcher::learn(const Node& node, ChessMove best, std::span<const ChessMove> failed)
{
    Frame& frame = frames_[node.ply];
    if (!isQuiet(frame.board, best))
        return;
    if (frame.killers[0] != best)
        frame.killers = {best, frame.killers[0]};
    const int bonus = std::min(120 * node.depth - 60, 1200);
    history_.reward(frame.board, best, frame.recent, bonus);
    for (const ChessMove move : failed)
        history_.reward(frame.board, move, frame.recent, -bonus);
}

/// Plays out captures and answers to check, so that only calm positions are evaluated.
Value Searcher::quiesce(int ply, Value alpha, Value beta)
{
    Frame& frame = frames_[ply];
    enter(ply);
    if (isStopped() || isDrawn(ply))
        return 0;
    if (ply >= maxPly)
        return estimate(frame);
    const auto known = task_->table.find(frame.key, ply);
    if (known && beta - alpha == 1 && known->settles(alpha, beta))
        return known->value;

    frame.estimate = known ? known->estimate : estimate(frame);
    const Value standing = frame.inCheck ? ply - mateValue : faded(frame);
    Finding best{.value = standing, .estimate = frame.estimate};
    MovePicker picker(frame.board, history_, {known ? known->move : ChessMove{}, {}, frame.recent}, frame.storage[0]);
    while (best.value < beta) {
        if (best.value > -tableWinValue + maxPly)
            picker.keepToGoodCaptures();
        const auto move = picker.next();
        if (!move)
            break;
        play(ply, *move);
        const Value hope = standing + plainValues[victimOf(frame.board, *move)] + plainValues[move->promotion] + 180;
        if (!frame.inCheck && !frames_[ply + 1].inCheck && hope <= alpha) {
            best.value = std::max(best.value, hope);
            continue;
        }
        const Value value = -quiesce(ply + 1, -beta, -std::max(alpha, best.value));
        if (isStopped())
            return 0;
        if (value > best.value) {
            best.value = value;
            best.move = value > alpha ? *move : best.move;
        }
    }
    best.bound = best.value >= beta ? Bound::Lower : Bound::Upper;
    task_->table.store(frame.key, ply, best);
    return best.value;
}

} // namespace kifolio::ai
