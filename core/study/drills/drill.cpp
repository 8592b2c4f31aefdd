#include "core/study/drills/drill.h"

#include "core/edit/commands.h"
#include "core/edit/judgements.h"
#include "core/rules/symmetry.h"
#include "core/study/drills/joseki_dictionary.h"
#include "core/study/problems/tree_walk.h"
#include "core/study/xgf.h"

#include <set>

namespace kifolio::training {
namespace {

CardKind drillKind(const Rules& rules)
{
    return rules.hasShapes() ? CardKind::Joseki : CardKind::Repertoire;
}

bool isRefused(const GameTree& tree, NodeId node)
{
    const Annotations& annotations = tree.annotations(node);
    return hasJudgement(annotations, Nag{2}) || hasJudgement(annotations, Nag{4}) ||
           commandValue(annotations, "weight") == "0" || nodeOptions(tree, node).josekiClass == JosekiClass::Mistake;
}

/// The ways to turn one position into the other. A symmetric one has several.
std::vector<Orientation> waysBetween(const Rules& rules, const Setup& from, const Setup& to)
{
    if (!rules.hasShapes())
        return {Orientation{}};
    std::vector<Orientation> ways;
    const BoardSize size = rules.board().size;
    for (const Symmetry symmetry : allSymmetries) {
        const Orientation way{symmetry, from.turn != to.turn};
        const auto agrees = [&](const PlacedPiece& man) {
            return to.at(way.map(man.square, size)) == Piece{way.map(man.piece.side), man.piece.type};
        };
        if (symmetry.map(size) == size && from.men.size() == to.men.size() && std::ranges::all_of(from.men, agrees))
            ways.push_back(way);
    }
    return ways;
}

/// The last few moves, which tell a reader where in the opening they are.
std::string lineText(const Game& game, NodeId node)
{
    constexpr std::size_t mostMoves = 8;
    std::vector<std::string> moves;
    const std::unique_ptr<Position> position = std::move(*game.info.rules->startPosition(game.info.start));
    for (const NodeId id : game.tree.pathTo(node)) {
        if (const auto& move = game.tree.step(id).move) {
            const MoveNumber number = position->moveNumber();
            moves.push_back((number.isReply ? "" : fmt::format("{}.", number.value)) + position->moveLabel(*move));
        }
        position->apply(game.tree.step(id));
    }
    const std::size_t first = moves.size() > mostMoves ? moves.size() - mostMoves : 0;
    std::string text = first > 0 ? "…" : "";
    for (const std::string& move : moves | std::views::drop(first))
        text.append(text.empty() ? "" : " ").append(move);
    return text;
}

} // namespace

Drill::Drill(std::vector<Game> trees, std::optional<Side> side, std::string source, const Job& job)
    : trees_(std::move(trees)), source_(std::move(source))
{
    for (std::size_t index = 0; index < trees_.size(); ++index)
        addTree(index, side, job);
    // A position with nothing but warnings asks for nothing. They are kept until here for its transpositions.
    std::erase_if(entries_, [&](const Entry& entry) {
        return std::ranges::none_of(entry.places, [&](const Place& place) {
            const GameTree& tree = trees_[place.tree].tree;
            return std::ranges::any_of(tree.children(place.node), [&](NodeId child) {
                const std::optional<Move>& move = tree.step(child).move;
                return move && move->side == place.mover && !move->legs.empty() && !isRefused(tree, child);
            });
        });
    });
    indexes_.clear();
    for (std::size_t index = 0; index < entries_.size(); ++index)
        indexes_[entries_[index].key] = index;
}

void Drill::addTree(std::size_t index, std::optional<Side> side, const Job& job)
{
    const Game& game = trees_[index];
    walkPositions(game, [&](NodeId node, const Position& position) {
        const std::optional<Move>& last = game.tree.step(node).move;
        if (job.isStopped() || (last && last->side == side && isRefused(game.tree, node)))
            return false;
        std::set<Side> movers;
        for (const NodeId child : game.tree.children(node)) {
            if (const auto& move = game.tree.step(child).move; move && side.value_or(move->side) == move->side)
                movers.insert(move->side);
        }
        for (const Side mover : movers) {
            Setup setup = position.setup();
            setup.turn = mover;
            // An empty board is no question.
            if (setup.men.empty())
                continue;
            const Key key = cardKey(drillKind(position.rules()), position.rules(), setup);
            const auto [found, isNew] = indexes_.try_emplace(key, entries_.size());
            if (isNew)
                entries_.push_back({key});
            entries_[found->second].places.push_back({index, node, mover});
        }
        return true;
    });
}

Setup Drill::setupAt(const Place& place) const
{
    Setup setup = positionAt(trees_[place.tree], place.node)->setup();
    setup.turn = place.mover;
    return setup;
}

std::vector<Drill::Answer> Drill::answersOn(const Entry& entry, const Setup& setup) const
{
    std::vector<Answer> answers;
    const auto add = [&](Answer answer) {
        const auto same = std::ranges::find(answers, answer.move, &Answer::move);
        if (same == answers.end())
            answers.push_back(std::move(answer));
        else if (same->isRight && !answer.isRight)
            *same = std::move(answer);
        else if (same->comment.empty() && same->isRight == answer.isRight)
            same->comment = std::move(answer.comment);
    };
    for (const Place& place : entry.places) {
        const Game& game = trees_[place.tree];
        for (const Orientation way : waysBetween(*game.info.rules, setupAt(place), setup)) {
            for (const NodeId child : game.tree.children(place.node)) {
                if (const auto& move = game.tree.step(child).move; move && move->side == place.mover) {
                    add({way.map(*move, game.info.rules->board().size), !isRefused(game.tree, child),
                         commentAt(game.tree, child)});
                }
            }
        }
    }
    return answers;
}

Card Drill::card(std::size_t index) const
{
    const Entry& entry = entries_[index];
    const Place& first = entry.places.front();
    const Game& game = trees_[first.tree];
    const CardKind kind = drillKind(*game.info.rules);
    Card card{entry.key, kind, kind == CardKind::Joseki ? titleOf(game.info) : lineText(game, first.node), source_,
              questionAt(game, first.node)};
    for (Answer& answer : answersOn(entry, setupAt(first)))
        addAnswer(card.game, answer.move, answer.isRight, std::move(answer.comment));
    return card;
}

std::vector<std::size_t> Drill::slipsIn(const Game& game, Side side) const
{
    std::vector<std::size_t> slips;
    const std::unique_ptr<Position> position = positionAt(game, rootNode);
    if (!position)
        return slips;
    const Rules& rules = position->rules();
    std::set<std::optional<Corner>> left;
    for (const NodeId node : game.tree.lineFrom(rootNode) | std::views::drop(1)) {
        const std::optional<Move>& move = game.tree.step(node).move;
        if (move && move->side == side && !move->legs.empty()) {
            Setup setup = position->setup();
            setup.turn = side;
            std::optional<Corner> corner;
            if (rules.hasShapes()) {
                corner = cornerOf(move->legs.back().to, rules.board().size);
                const Region quarter = quarterOf(*corner, rules.board().size);
                std::erase_if(setup.men, [&](const PlacedPiece& man) { return !quarter.contains(man.square); });
            }
            const auto found = indexes_.find(cardKey(drillKind(rules), rules, setup));
            if (found != indexes_.end() && !left.contains(corner) &&
                std::ranges::none_of(answersOn(entries_[found->second], setup),
                                     [&](const Answer& answer) { return answer.isRight && answer.move == move; })) {
                slips.push_back(found->second);
                left.insert(corner);
            }
        }
        position->apply(game.tree.step(node));
    }
    return slips;
}

} // namespace kifolio::training
