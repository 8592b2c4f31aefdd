#include "core/study/problems/mate_search.h"

#include "core/base/ascii.h"
#include "core/study/problems/problem.h"
#include "core/study/xgf.h"

#include <algorithm>

namespace kifolio::training {
namespace {

constexpr int longestProvenMate = 4;

bool isCheckmate(const Position& position)
{
    if (position.checkedSquares().empty())
        return false;
    const std::optional<Outcome> outcome = position.outcome();
    return outcome && outcome->reason == Outcome::Reason::Checkmate;
}

/// Once it has run out of positions its answers mean nothing.
class MateSearch {
public:
    [[nodiscard]] bool isExhausted() const { return positionsLeft_ <= 0; }

    /// The defences that hold out longest, a few at most.
    std::vector<Move> bestDefences(const Position& position, int moves)
    {
        constexpr std::size_t mostDefences = 3;
        std::vector<Move> defences = position.legalMoves();
        for (int sooner = 1; sooner < moves; ++sooner) {
            std::vector<Move> longer = defences;
            std::erase_if(longer, [&](const Move& move) { return canMate(*after(position, move), sooner); });
            if (longer.empty())
                break;
            defences = std::move(longer);
        }
        defences.resize(std::min(defences.size(), mostDefences));
        return defences;
    }

    /// Adds every move that mates in so many, with its lines.
    void addMates(Game& game, NodeId node, const Position& position, int moves)
    {
        for (const Move& move : position.legalMoves()) {
            const std::unique_ptr<Position> attacked = after(position, move);
            if (!isLost(*attacked, moves - 1))
                continue;
            const NodeId key = game.tree.addChild(node, {move});
            if (isCheckmate(*attacked))
                setNodeOptions(game, key, {.flags = {NodeFlag::Right}});
            for (const Move& defence : bestDefences(*attacked, moves - 1))
                addMates(game, game.tree.addChild(key, {defence}), *after(*attacked, defence), moves - 1);
        }
    }

private:
    std::unique_ptr<Position> after(const Position& position, const Move& move)
    {
        --positionsLeft_;
        std::unique_ptr<Position> next = position.clone();
        next->play(move);
        return next;
    }

    /// The move that last settled the question at this depth mostly does so again.
    static std::vector<Move> movesWithFirst(const Position& position, const Move& first)
    {
        std::vector<Move> moves = position.legalMoves();
        if (const auto found = std::ranges::find(moves, first); found != moves.end())
            std::iter_swap(moves.begin(), found);
        return moves;
    }

    bool canMate(const Position& position, int moves)
    {
        for (const Move& move : movesWithFirst(position, attacks_.at(moves))) {
            if (isLost(*after(position, move), moves - 1)) {
                attacks_.at(moves) = move;
                return true;
            }
        }
        return false;
    }

    /// Whether the side to move is mated now, or within so many of the other's moves.
    bool isLost(const Position& position, int moves)
    {
        if (isExhausted())
            return false;
        if (const bool isMated = isCheckmate(position); isMated || moves == 0)
            return isMated;
        const std::vector<Move> defences = movesWithFirst(position, defences_.at(moves));
        for (const Move& move : defences) {
            if (!canMate(*after(position, move), moves)) {
                defences_.at(moves) = move;
                return false;
            }
        }
        return !defences.empty();
    }

    int positionsLeft_ = 4'000'000;
    std::array<Move, longestProvenMate + 1> attacks_;
    std::array<Move, longestProvenMate + 1> defences_;
};

} // namespace

std::optional<Game> announcedMate(const Game& game)
{
    std::string_view stated = game.info.tag("MateIn");
    const bool defenderMoves = stated.starts_with('-');
    stated.remove_prefix(defenderMoves ? 1 : 0);
    const int moves = toNumber<std::uint16_t>(stated).value_or(0);
    const std::unique_ptr<Position> position = moves > 0 ? positionAt(game, rootNode) : nullptr;
    if (!position || game.tree.firstChild(rootNode) || position->legalMoves().empty())
        return std::nullopt;

    MateSearch search;
    const bool isShort = moves <= longestProvenMate;
    Game question = game;
    NodeId start = rootNode;
    if (defenderMoves) {
        const Move defence = search.bestDefences(*position, isShort ? moves : 1).front();
        position->play(defence);
        start = question.tree.addChild(rootNode, {defence});
        markStart(question.tree.annotations(start));
    }
    Game answered = question;
    if (isShort)
        search.addMates(answered, start, *position, moves);
    const bool isProven = isShort && !search.isExhausted();
    Game& problem = isProven ? answered : question;
    problem.tree.annotations(start).comments.push_back(
        {.text = fmt::format("Mate in {}{}.", moves, defenderMoves && !isProven ? " at most" : "")});
    return std::move(problem);
}

} // namespace kifolio::training
