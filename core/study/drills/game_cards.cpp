#include "core/study/drills/game_cards.h"

#include "core/edit/judgements.h"
#include "core/study/xgf.h"
#include "core/text/fold.h"

#include <ranges>

namespace kifolio::training {
namespace {

bool isBlunder(const GameTree& tree, NodeId node)
{
    return hasJudgement(tree.annotations(node), Nag{2}) || hasJudgement(tree.annotations(node), Nag{4});
}

Card cardBefore(const Game& game, NodeId move, CardKind kind, std::string source)
{
    const NodeId before = *game.tree.parent(move);
    Setup setup = positionAt(game, before)->setup();
    setup.turn = game.tree.step(move).move->side;
    return {cardKey(kind, *game.info.rules, setup), kind, titleOf(game.info), std::move(source),
            questionAt(game, before)};
}

} // namespace

Game problemAt(const Game& game, NodeId node)
{
    Game problem = questionAt(game, node);
    setFileInfo(problem.info, {.type = FileType::Problems});
    std::vector<NodeId> moves = game.tree.children(node);
    std::erase_if(moves, [&](NodeId child) { return !game.tree.step(child).move; });
    const auto best = std::ranges::find_if_not(moves, [&](NodeId child) { return isBlunder(game.tree, child); });
    if (best != moves.end())
        addAnswer(problem, *game.tree.step(*best).move, true, commentAt(game.tree, *best));
    for (const NodeId child : moves) {
        if (isBlunder(game.tree, child))
            addAnswer(problem, *game.tree.step(child).move, false, commentAt(game.tree, child));
    }
    return problem;
}

Game withOnlySolution(const Problem& problem)
{
    const Game& game = problem.game();
    Setup setup = positionAt(game, problem.start())->setup();
    setup.turn = problem.solver();
    Game sheet = newGame(*game.info.rules, game.info.rules->setupText(setup));
    setFileInfo(sheet.info, {.type = FileType::ProblemGames});
    sheet.tree.annotations(rootNode) = game.tree.annotations(problem.start());
    NodeId last = rootNode;
    for (const NodeId node : problem.solutionFrom(problem.start())) {
        last = sheet.tree.addChild(last, game.tree.step(node));
        sheet.tree.annotations(last) = game.tree.annotations(node);
    }
    return sheet;
}

std::vector<NodeId> movesToGuess(const Game& game, NodeId from, Side side)
{
    std::vector<NodeId> line = game.tree.mainLine();
    line.erase(line.begin(), std::ranges::mismatch(line, game.tree.pathTo(from)).in1);
    std::erase_if(line, [&](NodeId node) {
        const std::optional<Move>& move = game.tree.step(node).move;
        return !move || move->side != side || move->legs.empty();
    });
    return line;
}

Card guessCard(const Game& game, NodeId move, std::string source)
{
    Card card = cardBefore(game, move, CardKind::Guess, std::move(source));
    addAnswer(card.game, *game.tree.step(move).move, true, commentAt(game.tree, move));
    return card;
}

std::vector<Card> mistakeCards(const Game& game, Side side, const std::string& source)
{
    std::vector<Card> cards;
    const GameTree& tree = game.tree;
    for (const NodeId played : movesToGuess(game, rootNode, side)) {
        if (!isBlunder(tree, played))
            continue;
        std::vector<NodeId> better = tree.children(*tree.parent(played));
        std::erase_if(better, [&](NodeId other) {
            const std::optional<Move>& move = tree.step(other).move;
            return !move || move->side != side || isBlunder(tree, other) ||
                   hasJudgement(tree.annotations(other), Nag{6});
        });
        if (better.empty())
            continue;
        Card& card = cards.emplace_back(cardBefore(game, played, CardKind::Mistake, source));
        for (const NodeId other : better)
            addAnswer(card.game, *tree.step(other).move, true, commentAt(tree, other));
        addAnswer(card.game, *tree.step(played).move, false, commentAt(tree, played));
    }
    return cards;
}

std::vector<Side> sidesPlayedBy(const GameInfo& game, std::string_view name)
{
    std::vector<Side> sides;
    for (const auto& [side, header] : {std::pair(Side::White, Header::White), {Side::Black, Header::Black}}) {
        if (folded(game.header(header)).find(folded(name)) != std::string::npos)
            sides.push_back(side);
    }
    return sides;
}

} // namespace kifolio::training
