#include "core/tree/game.h"

#include <algorithm>

namespace kifolio {

std::string_view GameInfo::tag(std::string_view name) const
{
    const auto found = std::ranges::find(tags, name, &Tag::name);
    return found == tags.end() ? std::string_view{} : found->value;
}

std::string_view GameInfo::header(Header which) const
{
    const HeaderNames& names = namesOf(which);
    const auto found = std::ranges::find_if(tags, [&](const Tag& tag) {
        // The first letter spares most comparisons.
        return (tag.name[0] == names.pgn[0] || tag.name[0] == names.sgf[0]) && names.contain(tag.name);
    });
    return found == tags.end() ? std::string_view{} : found->value;
}

Game newGame(const Rules& rules, std::string start)
{
    return {.info = {.rules = &rules, .variant = rules.variant(), .start = std::move(start)}};
}

std::unique_ptr<Position> positionAt(const Game& game, NodeId node)
{
    if (!game.info.rules)
        return nullptr;
    auto position = game.info.rules->startPosition(game.info.start);
    if (!position)
        return nullptr;
    for (const NodeId id : game.tree.pathTo(node))
        (*position)->apply(game.tree.step(id));
    return std::move(*position);
}

} // namespace kifolio
