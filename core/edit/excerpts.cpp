#include "core/edit/excerpts.h"

#include "core/base/ascii.h"
#include "core/edit/lines.h"
#include "core/edit/merge.h"
#include "core/edit/replace_move.h"
#include "core/edit/transpositions.h"
#include "core/formats/record.h"
#include "core/tree/reading_order.h"

#include <unordered_map>

namespace kifolio {
namespace {

/// The text as a game on the position's board, if it is a whole one with moves.
std::optional<Game> pastedGame(std::string_view text, const Position& here)
{
    std::vector<Game> games = readGames(text);
    if (games.empty() || games.front().info.isDamaged() || !games.front().tree.firstChild(rootNode))
        return std::nullopt;
    const Rules& rules = *games.front().info.rules;
    const bool fits = rules.family() == here.rules().family() && rules.board().size == here.rules().board().size;
    return fits ? std::optional(std::move(games.front())) : std::nullopt;
}

/// Reads text without tags as what follows the position: PGN's movetext, or moves between spaces.
Result<Game> continuationOf(std::string_view text, const Position& here)
{
    const std::string start = here.rules().setupText(here.setup());
    if (auto game =
            pastedGame(fmt::format("[Variant \"{}\"]\n[FEN \"{}\"]\n\n{}", here.rules().variant(), start, text), here))
        return std::move(*game);
    Game game = newGame(here.rules(), start);
    const auto position = here.clone();
    NodeId node = rootNode;
    for (std::string_view word : words(text)) {
        word.remove_prefix(word.rfind('.') + 1);
        if (word.empty())
            continue;
        constexpr std::size_t longestMove = 40;
        const Result<Move> move =
            word.size() > longestMove ? failure("that text has no moves") : position->parseMove(word);
        if (!move)
            return passOn(move);
        if (!position->isLegal(*move))
            return failure("{} cannot be played there", word);
        position->play(*move);
        node = game.tree.addChild(node, {.move = *move});
    }
    if (node == rootNode)
        return failure("that text has no moves");
    return game;
}

/// The source's first node with moves after it for each of its positions.
std::unordered_map<Key, NodeId> branchPoints(const Game& source)
{
    std::unordered_map<Key, NodeId> nodes;
    forEachPosition(source, [&](NodeId node, const Position& position) {
        if (source.tree.firstChild(node))
            nodes.try_emplace(positionKey(position), node);
        return true;
    });
    return nodes;
}

NodeId childLike(const GameTree& tree, NodeId parent, const Step& step)
{
    auto child = tree.firstChild(parent);
    while (child && tree.step(*child) != step)
        child = tree.nextSibling(*child);
    return child.value_or(parent);
}

} // namespace

Game excerptFrom(const Game& game, NodeId node)
{
    if (node == rootNode) {
        Game whole = newGame(*game.info.rules, game.info.start);
        whole.tree = game.tree;
        return whole;
    }
    Setup before = positionAt(game, *game.tree.parent(node))->setup();
    if (game.info.rules->handsArePrisoners())
        before.hands.clear();
    Game excerpt =
        newGame(*game.info.rules, before == game.info.rules->initialSetup() ? "" : game.info.rules->setupText(before));
    GameEditor editor(excerpt);
    mergeBelow(editor, editor.addChild(rootNode, game.tree.step(node)), game.tree, node);
    return excerpt;
}

Result<NodeId> pasteLine(GameEditor& editor, NodeId node, std::string_view text)
{
    const Game& game = editor.game();
    const auto here = positionAt(game, node);
    if (!here)
        return failure("this game has no board");
    const Result<Game> following = continuationOf(text, *here);
    const bool isBare = text.find("[FEN") == text.npos && text.find("(;") == text.npos;
    const std::optional<Game> source = following && isBare ? *following : pastedGame(text, *here);
    if (!source)
        return following ? failure("that is a game of another kind or on another board") : passOn(following);

    const std::unordered_map<Key, NodeId> points = branchPoints(*source);
    const auto mergeAt = [&](NodeId target, NodeId from) {
        mergeBelow(editor, target, source->tree, from);
        return childLike(game.tree, target, source->tree.step(*source->tree.firstChild(from)));
    };
    if (const auto found = points.find(positionKey(*here)); found != points.end())
        return mergeAt(node, found->second);

    const Step& first = source->tree.step(*source->tree.firstChild(rootNode));
    const auto start = positionAt(*source, rootNode);
    const auto position = std::move(*game.info.rules->startPosition(game.info.start));
    std::optional<NodeId> earlier;
    for (const NodeId id : game.tree.pathTo(node)) {
        position->apply(game.tree.step(id));
        earlier = positionKey(*position) == positionKey(*start) ? id : earlier;
    }
    if (earlier)
        return mergeAt(*earlier, rootNode);
    const std::optional<Step> step = stepIn(*here, first, *start);
    if (!step)
        return failure("{} cannot be played here", start->moveLabel(*first.move));
    transplant(editor, node, *source, rootNode);
    return childLike(game.tree, node, *step);
}

} // namespace kifolio
