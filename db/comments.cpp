#include "db/comments.h"

#include "core/edit/commands.h"
#include "core/edit/transpositions.h"
#include "core/tree/reading_order.h"
#include "db/position_lookup.h"

namespace kifolio::db {
namespace {

std::string proseOnPosition(const GameTree& tree, NodeId node)
{
    std::string prose = proseAt(tree.annotations(node), Comment::Place::AfterMove);
    const auto add = [&](const std::string& more) {
        prose.append(prose.empty() || more.empty() ? "" : "\n").append(more);
    };
    add(proseAt(tree.annotations(node), Comment::Place::AfterVariations));
    for (const NodeId child : tree.children(node))
        add(proseAt(tree.annotations(child), Comment::Place::BeforeMove));
    return prose;
}

std::string numberedMove(const Game& game, NodeId node)
{
    const std::optional<Move>& move = game.tree.step(node).move;
    if (!move || node == rootNode)
        return {};
    const auto before = positionAt(game, *game.tree.parent(node));
    const MoveNumber number = before->moveNumber();
    return fmt::format("{}{} {}", number.value, number.isReply ? "..." : ".", before->moveLabel(*move));
}

} // namespace

std::vector<CommentAt> commentsAt(const Game& game, const Position& position)
{
    std::vector<CommentAt> found;
    const Rules* rules = game.info.rules;
    if (!rules || rules->family() != position.rules().family() || rules->board().size != position.rules().board().size)
        return found;
    const Key wanted = positionKey(position);
    forEachPosition(game, [&](NodeId node, const Position& here) {
        if (std::string prose = proseOnPosition(game.tree, node); !prose.empty() && positionKey(here) == wanted)
            found.push_back({node, numberedMove(game, node), std::move(prose)});
        return true;
    });
    return found;
}

Result<std::vector<CommentedGame>> findComments(const Library& library, const Position& position, std::size_t limit,
                                                const Job& job)
{
    return readFrom(library, [&](Snapshot& snapshot) {
        // The index knows main lines only, so every game with variations is looked through.
        const Catalog& catalog = *snapshot.catalog;
        const GameSet annotated = catalog.games().where([&](GameId id) { return catalog.facts(id).isAnnotated; });
        GameSet candidates = annotated.where([&](GameId id) { return catalog.facts(id).hasVariations; });
        forEachMatch(snapshot, PositionSearch(position), annotated, job,
                     [&](std::span<const GameId> games) { candidates.add(GameSet(games)); });

        std::vector<CommentedGame> found;
        for (const GameId id : candidates.ids()) {
            stopIfAsked(job);
            snapshot.rows.forEachGame({&id, 1}, [&](const FoundGame& row, const GameNames&) {
                if (summarize(row.game.notes).comments == 0)
                    return;
                if (auto comments = commentsAt(valueOrAbandon(unpack(row.game)), position); !comments.empty())
                    found.push_back({id, row.game.info, std::move(comments)});
            });
            if (found.size() >= limit)
                break;
        }
        return found;
    });
}

} // namespace kifolio::db
