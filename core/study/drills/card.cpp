#include "core/study/drills/card.h"

#include "core/rules/symmetry.h"
#include "core/study/xgf.h"

#include <algorithm>

namespace kifolio::training {

Key cardKey(CardKind kind, const Rules& rules, const Setup& setup)
{
    const BoardSize size = rules.board().size;
    Key key = scrambled(Key{size.files} << 16 | Key{size.ranks} << 8 | static_cast<Key>(kind));
    for (const char c : rules.family())
        key = scrambled(key + static_cast<unsigned char>(c));
    if (!rules.hasShapes())
        return key + keys::position(setup);

    std::array<Key, allSymmetries.size()> forms{};
    for (const auto& [square, piece] : setup.men) {
        const Piece seen{piece.side == setup.turn ? Side::Black : Side::White};
        for (std::size_t i = 0; i < forms.size(); ++i)
            forms.at(i) += keys::of(keys::Feature::Man, seen, allSymmetries.at(i).map(square, size));
    }
    return key + std::ranges::min(forms);
}

Card cardOf(const Problem& problem, std::string title, std::string source)
{
    Setup setup = positionAt(problem.game(), problem.start())->setup();
    setup.turn = problem.solver();
    return {cardKey(CardKind::Problem, *problem.game().info.rules, setup), CardKind::Problem, std::move(title),
            std::move(source), problem.game()};
}

Game questionAt(const Game& game, NodeId node)
{
    const Step& step = game.tree.step(node);
    const bool showsMove = step.move && step.placements.empty() && node != rootNode;
    Setup setup = positionAt(game, showsMove ? *game.tree.parent(node) : node)->setup();
    if (game.info.rules->handsArePrisoners())
        setup.hands.clear();
    Game question = newGame(*game.info.rules, game.info.rules->setupText(setup));
    if (showsMove)
        markStart(question.tree.annotations(question.tree.addChild(rootNode, step)));
    else
        markStart(question.tree.annotations(rootNode));
    return question;
}

NodeId addAnswer(Game& question, const Move& move, bool isRight, std::string comment)
{
    const NodeId start = question.tree.annotations(rootNode).empty() ? *question.tree.firstChild(rootNode) : rootNode;
    const NodeId node = question.tree.addChild(start, {move});
    if (!comment.empty())
        question.tree.annotations(node).comments.push_back({.text = std::move(comment)});
    setNodeOptions(question, node, {.flags = {isRight ? NodeFlag::Right : NodeFlag::Wrong}});
    return node;
}

std::string commentAt(const GameTree& tree, NodeId node)
{
    std::string text;
    for (const Comment& comment : tree.annotations(node).comments) {
        if (const std::string prose = proseOf(comment.text); !prose.empty())
            text.append(text.empty() ? "" : "\n").append(prose);
    }
    return text;
}

std::string titleOf(const GameInfo& game)
{
    // Editors fill in the colours' names where the author gave none.
    const auto known = [&](Header header) {
        constexpr std::array<std::string_view, 5> fillers{"?", "White", "Black", "Weiß", "Schwarz"};
        return std::ranges::count(fillers, game.header(header)) > 0 ? std::string_view() : game.header(header);
    };
    if (!known(Header::Title).empty())
        return std::string(known(Header::Title));
    if (!known(Header::White).empty() && !known(Header::Black).empty())
        return fmt::format("{} – {}", known(Header::White), known(Header::Black));
    return std::string(known(Header::Event));
}

} // namespace kifolio::training
