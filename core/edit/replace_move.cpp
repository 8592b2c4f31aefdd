#include "core/edit/replace_move.h"

#include "core/edit/commands.h"
#include "core/edit/lines.h"
#include "core/edit/merge.h"
#include "core/tree/reading_order.h"

#include <algorithm>

namespace kifolio {
namespace {

/// The moves and words from the node on, as one text.
std::string lineAsText(const Game& game, NodeId first, const Position& before)
{
    std::string text;
    std::vector<std::pair<NodeId, std::unique_ptr<Position>>> pending;
    pending.emplace_back(first, before.clone());
    while (!pending.empty()) {
        const std::unique_ptr<Position> position = std::move(pending.back().second);
        std::optional node = pending.back().first;
        pending.pop_back();
        text += text.empty() ? "Cannot be played now:" : "; or";
        for (bool isFirst = true; node; node = game.tree.firstChild(*node), isFirst = false) {
            if (const auto sibling = game.tree.nextSibling(*node); sibling && node != first)
                pending.emplace_back(*sibling, position->clone());
            const Step& step = game.tree.step(*node);
            const auto [number, isReply] = position->moveNumber();
            if (step.move && (isFirst || !isReply))
                text += fmt::format(" {}{}", number, isReply ? "..." : ".");
            if (step.move)
                text += ' ' + position->moveLabel(*step.move);
            const Annotations& annotations = game.tree.annotations(*node);
            for (const std::string& name : annotations.values("N"))
                text += " (" + name + ')';
            if (const auto name = commandValue(annotations, "name"))
                text += " (" + *name + ')';
            for (const Comment& comment : annotations.comments) {
                if (const std::string prose = proseOf(comment.text); !prose.empty())
                    text += " (" + prose + ')';
            }
            position->apply(step);
        }
    }
    return text;
}

} // namespace

std::optional<Step> stepIn(const Position& position, const Step& step, const Position& original)
{
    if (!step.move)
        return step;
    const auto trial = position.clone();
    // A record may let one side move twice, and set stones up before a move.
    if (const bool isOutOfTurn = original.turn() != step.move->side; isOutOfTurn || !step.placements.empty())
        trial->rearrange(step.placements, isOutOfTurn ? std::optional(step.move->side) : std::nullopt);
    if (trial->turn() != step.move->side)
        return std::nullopt;
    if (step.move->legs.empty())
        return allowsNullMove(*trial) ? std::optional(step) : std::nullopt;
    if (const auto alike = trial->parseMove(original.moveText(*step.move)); alike && trial->isLegal(*alike))
        return Step{*alike, step.placements, step.turn};
    const std::optional<Square> from = step.move->legs.front().from;
    const bool isSamePiece = !from || trial->setup().at(*from) == original.setup().at(*from);
    return isSamePiece && trial->isLegal(*step.move) ? std::optional(step) : std::nullopt;
}

void transplant(GameEditor& editor, NodeId target, const Game& source, NodeId from)
{
    struct Pair {
        NodeId old;
        NodeId fresh;
        std::unique_ptr<Position> oldPosition;
        std::unique_ptr<Position> freshPosition;
    };
    GameTree grown;
    std::vector<Pair> pending;
    pending.push_back({from, rootNode, positionAt(source, from), positionAt(editor.game(), target)});
    while (!pending.empty()) {
        const Pair above = std::move(pending.back());
        pending.pop_back();
        for (const NodeId child : source.tree.children(above.old)) {
            const std::optional<Step> step = stepIn(*above.freshPosition, source.tree.step(child), *above.oldPosition);
            if (!step) {
                insertComment(grown.annotations(above.fresh), {.text = lineAsText(source, child, *above.oldPosition)});
                continue;
            }
            Pair below{child, grown.addChild(above.fresh, *step), above.oldPosition->clone(),
                       above.freshPosition->clone()};
            grown.annotations(below.fresh) = source.tree.annotations(child);
            below.oldPosition->apply(source.tree.step(child));
            below.freshPosition->apply(*step);
            pending.push_back(std::move(below));
        }
    }
    mergeBelow(editor, target, grown, rootNode);
}

NodeId replaceMove(GameEditor& editor, NodeId node, const Move& move)
{
    const GameTree& tree = editor.tree();
    if (node == rootNode || tree.step(node).move == move)
        return node;
    const NodeId parent = *tree.parent(node);
    std::vector<NodeId> alternatives = tree.children(parent);
    const auto existing = tree.childWith(parent, move);
    Step step = tree.step(node);
    step.move = move;
    const NodeId fresh = existing ? *existing : editor.addChild(parent, std::move(step));
    editor.annotate(fresh, [&](Annotations& kept) { mergeAnnotations(kept, tree.annotations(node)); });
    transplant(editor, fresh, editor.game(), node);
    std::erase(alternatives, fresh);
    std::ranges::replace(alternatives, node, fresh);
    editor.setChildren(parent, std::move(alternatives));
    return fresh;
}

} // namespace kifolio
