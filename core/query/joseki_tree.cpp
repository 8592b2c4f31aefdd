#include "core/query/joseki_tree.h"

#include "core/formats/file_info.h"

#include <algorithm>

namespace kifolio {
namespace {

std::string countsText(const GameTally& games, std::optional<std::uint32_t> parentGames)
{
    std::string text = fmt::format("{} {}", games.games(), games.games() == 1 ? "game" : "games");
    if (parentGames)
        text += fmt::format(" ({:.0f}%)", 100.0 * games.games() / *parentGames);
    if (games.afterTenuki > 0)
        text += fmt::format(", {} after tenuki", games.afterTenuki);
    text += fmt::format(". Wins: {} for Black, {} for White.", games.count(GameResult::BlackWon),
                        games.count(GameResult::WhiteWon));
    if (games.firstYear != games.lastYear)
        return text + fmt::format(" Played from {} to {}.", games.firstYear, games.lastYear);
    return games.lastYear == 0 ? text : text + fmt::format(" Played in {}.", games.lastYear);
}

} // namespace

JosekiTree::JosekiTree(const Rules& rules, const Shape& shape, JosekiLimits limits)
    : rules_(rules), shape_(shape), limits_(limits), branches_(1)
{
    const std::vector<ShapeForm> forms = formsOf(shape);
    for (const Orientation way : forms.front().ways)
        symmetries_.push_back(shiftedOnto(way, shape.region, rules.board().size, shape.region.origin));
}

void JosekiTree::add(const Rules& gameRules, Line line, const Hit& hit, const GameFacts& facts)
{
    std::vector<LocalMove> moves;
    const std::vector<Step> steps = hit.next ? gameRules.unpackLine(line) : std::vector<Step>{};
    bool isAfterTenuki = false;
    for (std::size_t ply = hit.ply + 1; ply < steps.size() && moves.size() < limits_.depth; ++ply) {
        if (!moves.empty() && !steps[ply].placements.empty())
            break;
        const std::optional<Move>& move = steps[ply].move;
        if (!move)
            continue;
        const bool isStone = !move->legs.empty();
        const Square square = isStone ? hit.orientation.map(move->legs.back().to, gameRules.board().size) : Square{};
        const bool isInside = isStone && shape_.region.contains(square);
        if (isInside)
            moves.push_back({hit.orientation.map(move->side), square, isAfterTenuki});
        isAfterTenuki = !isInside;
    }
    const auto [standard, way] = standardForm(moves);
    const bool swapsColours = hit.orientation.swapsColours != way.swapsColours;
    branches_.front().games.add(GameTally::of(facts, Side::Black, swapsColours, false));
    std::size_t branch = 0;
    for (const LocalMove move : standard) {
        branch = childOf(branch, move);
        branches_[branch].games.add(GameTally::of(facts, move.side, swapsColours, move.isAfterTenuki));
    }
}

auto JosekiTree::standardForm(const std::vector<LocalMove>& moves) const
    -> std::pair<std::vector<LocalMove>, Orientation>
{
    const auto order = [](LocalMove move) { return moveOrder(move.side, move.square); };
    std::pair best(moves, Orientation{});
    for (const Orientation way : symmetries_) {
        std::vector<LocalMove> turned = moves;
        for (LocalMove& move : turned)
            move = {way.map(move.side), way.map(move.square, rules_.board().size), move.isAfterTenuki};
        if (std::ranges::lexicographical_compare(turned, best.first, {}, order, order))
            best = {std::move(turned), way};
    }
    return best;
}

std::size_t JosekiTree::childOf(std::size_t parent, LocalMove move)
{
    for (const std::size_t child : branches_[parent].children) {
        if (branches_[child].move.side == move.side && branches_[child].move.square == move.square)
            return child;
    }
    branches_[parent].children.push_back(branches_.size());
    branches_.push_back({move});
    return branches_.size() - 1;
}

std::vector<std::size_t> JosekiTree::frequentChildren(std::size_t parent) const
{
    std::vector<std::size_t> children = branches_[parent].children;
    std::erase_if(children, [&](std::size_t child) { return branches_[child].games.games() < limits_.leastGames; });
    std::ranges::sort(children, {}, [&](std::size_t child) {
        const Branch& branch = branches_[child];
        return std::pair(-std::int64_t{branch.games.games()}, moveOrder(branch.move.side, branch.move.square));
    });
    return children;
}

Game JosekiTree::game() const
{
    Game game = newGame(rules_);
    setFileInfo(game.info, {.type = FileType::Joseki});
    Step start{.turn = shape_.turn};
    for (const auto& [square, piece] : shape_.stones())
        start.placements.push_back({square, piece});
    if (const std::vector<std::size_t> first = frequentChildren(0); !first.empty() && !start.placements.empty())
        start.turn = branches_[first.front()].move.side;
    game.tree.setStep(rootNode, std::move(start));
    game.tree.annotations(rootNode).comments.push_back({.text = countsText(branches_.front().games, std::nullopt)});

    for (std::vector<std::pair<std::size_t, NodeId>> open{{0, rootNode}}; !open.empty();) {
        const auto [parent, parentNode] = open.back();
        open.pop_back();
        const Setup setup = positionAt(game, parentNode)->setup();
        for (const std::size_t child : frequentChildren(parent)) {
            const Branch& branch = branches_[child];
            // Stones outside the rectangle had captured the one that still stands here.
            if (setup.at(branch.move.square))
                continue;
            const NodeId node =
                game.tree.addChild(parentNode, {Move{branch.move.side, {{std::nullopt, branch.move.square}}}});
            game.tree.annotations(node).comments.push_back(
                {.text = countsText(branch.games, branches_[parent].games.games())});
            open.emplace_back(child, node);
        }
    }
    return game;
}

} // namespace kifolio
