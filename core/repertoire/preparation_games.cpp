#include "core/formats/record.h"
#include "core/repertoire/preparation.h"

#include <deque>

namespace kifolio::repertoire {
namespace {

std::string tallyText(const GameTally& games, Side side)
{
    const auto score = scoreOf(games, side);
    return fmt::format("{} game{}", games.games(), games.games() == 1 ? "" : "s") +
           (score ? fmt::format(", scoring {:.0f}%", *score) : "");
}

Game titledGame(const Preparation& preparation, const std::string& title, std::string comment)
{
    Game game = newGame(preparation.tree.rules());
    const auto nameOf = [&](Header header) {
        return std::string(formatOf(game.info) == Format::Sgf ? namesOf(header).sgf : namesOf(header).pgn);
    };
    game.info.tags = {
        {nameOf(Header::Event), title},
        {nameOf(preparation.tree.side() == Side::White ? Header::White : Header::Black), preparation.player}};
    game.tree.annotations(rootNode).comments.push_back({.text = std::move(comment)});
    return game;
}

Game gapsGame(const Preparation& preparation)
{
    Game game = titledGame(preparation, "Gaps in the repertoire",
                           fmt::format("The chance of meeting a gap is {:.0f}%.", 100 * (1 - preparation.covered)));
    std::size_t rank = 0;
    for (const Gap& gap : preparation.gaps) {
        NodeId node = rootNode;
        for (const Move& move : gap.way.moves) {
            const auto known = game.tree.childWith(node, move);
            node = known ? *known : game.tree.addChild(node, {move});
        }
        game.tree.annotations(node).comments.push_back(
            {.text = fmt::format("Gap {}, with a chance of {:.1f}%: {}.", ++rank, 100 * gap.chance,
                                 tallyText(gap.games, preparation.tree.side()))});
    }
    return game;
}

Game playerGame(const Preparation& preparation)
{
    constexpr std::size_t mostOpenings = 10;
    const PlayerTree& tree = preparation.tree;
    std::string summary = tallyText(tree.total(), tree.side()) + '.';
    for (const auto& opening :
         std::span(preparation.favourites).first(std::min(mostOpenings, preparation.favourites.size()))) {
        summary += fmt::format("\n{}{}{}: {}.", opening.eco, opening.eco.empty() ? "" : " ",
                               openings::wayText(tree.rules(), opening.way), tallyText(opening.games, tree.side()));
    }
    Game game = titledGame(preparation, "The opponent's openings", summary);
    std::unordered_set<Key> seen;
    std::deque<std::tuple<NodeId, PlacePtr, std::uint32_t>> queue{{rootNode, openings::startOf(tree.rules()), 0}};
    for (; !queue.empty(); queue.pop_front()) {
        const auto& [parent, place, gamesBefore] = queue.front();
        if (!seen.insert(place->key()).second)
            continue;
        for (const auto& [move, next, games] : tree.moves(*place)) {
            const NodeId node = game.tree.addChild(parent, {move});
            if (games.games() != gamesBefore)
                game.tree.annotations(node).comments.push_back({.text = tallyText(games, tree.side())});
            // Among many games, the rest of a single one is only noise.
            if (games.games() > 1 || tree.total().games() <= 20)
                queue.emplace_back(node, next, games.games());
        }
    }
    return game;
}

} // namespace

std::vector<Game> gamesOf(const Preparation& preparation)
{
    return {gapsGame(preparation), playerGame(preparation)};
}

} // namespace kifolio::repertoire
