#include "core/study/problems/problem.h"

#include "core/edit/commands.h"
#include "core/study/problems/mate_search.h"
#include "core/study/problems/tree_walk.h"
#include "core/study/xgf.h"

namespace kifolio::training {
namespace {

constexpr std::array<std::string_view, 11> markupProperties{"AR", "CR", "DD", "L",  "LB", "LN",
                                                            "M",  "MA", "SQ", "TR", "VW"};

bool isMarkedStart(const GameTree& tree, NodeId node)
{
    return commandValue(tree.annotations(node), "problem") == "start";
}

NodeId startOf(const GameTree& tree)
{
    const std::vector<NodeId> line = tree.mainLine();
    if (const auto marked = std::ranges::find_if(line, [&](NodeId node) { return isMarkedStart(tree, node); });
        marked != line.end())
        return *marked;
    const auto hasMove = [&](NodeId node) { return tree.step(node).move.has_value(); };
    const auto before =
        std::ranges::find_if(line, [&](NodeId node) { return std::ranges::any_of(tree.children(node), hasMove); });
    return before == line.end() ? line.back() : *before;
}

Side firstMover(const Game& game, NodeId start)
{
    for (const NodeId node : nodesBelow(game.tree, start)) {
        if (const auto& move = game.tree.step(node).move; move && node != start)
            return move->side;
    }
    return positionAt(game, start)->turn();
}

} // namespace

Result<Problem> Problem::from(const Game& source, Convention convention)
{
    if (!positionAt(source, rootNode))
        return failure("this game has no board");
    Problem problem;
    problem.game_ = newGame(*source.info.rules, source.info.start);
    problem.convention_ = convention;
    const NodeId sourceStart = startOf(source.tree);
    problem.solver_ = firstMover(source, sourceStart);

    std::optional<NodeId> last;
    for (const NodeId node : source.tree.pathTo(sourceStart))
        last = problem.copyNode(source, node, last);
    problem.start_ = *last;
    problem.nodes_.back().marks = {.forces = problem.nodes_.back().marks.forces};
    if (problem.start_ != rootNode)
        markStart(problem.game_.tree.annotations(problem.start_));

    problem.copyMoves(source, sourceStart);
    problem.judgeEnds();
    problem.findSolutions();
    problem.writeFlags();
    return problem;
}

NodeId Problem::copyNode(const Game& source, NodeId node, std::optional<NodeId> parent)
{
    const NodeId copy = parent ? game_.tree.addChild(*parent, {}) : rootNode;
    game_.tree.setStep(copy, source.tree.step(node));
    nodes_.push_back({node, marksOf(source, node, convention_)});

    const Annotations& written = source.tree.annotations(node);
    Annotations& shown = game_.tree.annotations(copy);
    if (std::string prose = proseForSolver(written, convention_); !prose.empty())
        shown.comments.push_back({.text = std::move(prose)});
    const bool hidesTriangles = convention_ == Convention::WrongMarks && nodes_.back().marks.isWrong;
    std::ranges::copy_if(written.properties, std::back_inserter(shown.properties), [&](const Property& property) {
        return std::ranges::count(markupProperties, property.name) > 0 && !(hidesTriangles && property.name == "TR");
    });
    return copy;
}

void Problem::copyMoves(const Game& source, NodeId sourceStart)
{
    std::vector<std::optional<NodeId>> copies(source.tree.size());
    copies[indexOf(sourceStart)] = start_;
    for (const NodeId node : nodesBelow(source.tree, sourceStart) | std::views::drop(1)) {
        const std::optional<NodeId> parent = copies[indexOf(*source.tree.parent(node))];
        const Step& step = source.tree.step(node);
        if (parent && step.move) {
            copies[indexOf(node)] = copyNode(source, node, parent);
        } else if (parent && step.placements.empty()) {
            // A node with nothing but words speaks of the move before it. One with stones is another diagram.
            copies[indexOf(node)] = parent;
            if (parent != start_)
                nodes_[indexOf(*parent)].marks |= marksOf(source, node, convention_);
            if (std::string prose = proseForSolver(source.tree.annotations(node), convention_); !prose.empty())
                game_.tree.annotations(*parent).comments.push_back({.text = std::move(prose)});
        }
    }
}

void Problem::judgeEnds()
{
    const GameTree& tree = game_.tree;
    if (convention_ == Convention::MainLine) {
        if (const NodeId end = tree.mainLine().back(); end != start_)
            nodes_[indexOf(end)].marks.isRight = true;
        return;
    }
    const auto below = nodesBelow(tree, start_);
    // TE and BM judge a move and not a line: the defender's best move may well be what refutes the solver's.
    for (const NodeId node : below) {
        NodeMarks::Label& label = nodes_[indexOf(node)].marks.label;
        if (convention_ == Convention::Judgements && !isSolvers(node) &&
            (label == NodeMarks::Label::Bad || tree.firstChild(node)))
            label = NodeMarks::Label::None;
    }
    const auto isGood = [&](NodeId node) { return marks(node).label == NodeMarks::Label::Good; };
    const bool marksOnlyWrong = convention_ == Convention::WrongMarks ||
                                (convention_ == Convention::Judgements && std::ranges::none_of(below, isGood));
    std::vector<NodeMarks::Label> lines(tree.size(), marksOnlyWrong ? NodeMarks::Label::Good : NodeMarks::Label::None);
    for (const NodeId node : below | std::views::drop(1)) {
        const NodeId parent = *tree.parent(node);
        NodeMarks::Label& line = lines[indexOf(node)];
        line = lines[indexOf(parent)];
        if (marks(node).label != NodeMarks::Label::None &&
            (line != NodeMarks::Label::Bad || convention_ == Convention::Chinese))
            line = marks(node).label;
        else if (convention_ == Convention::Judgements && isSolvers(node) &&
                 std::ranges::any_of(solverMoves(parent), isGood))
            line = NodeMarks::Label::Bad;
        if (marks(node).isWrong)
            line = NodeMarks::Label::Bad;
        if (!tree.firstChild(node) && line == NodeMarks::Label::Good)
            nodes_[indexOf(node)].marks.isRight = true;
    }
}

void Problem::findSolutions()
{
    const std::vector<NodeId> below = nodesBelow(game_.tree, start_);
    const auto anyLeads = [&](const std::vector<NodeId>& nodes) {
        return std::ranges::any_of(nodes, [&](NodeId node) { return leadsToRight(node); });
    };
    for (const NodeId node : below | std::views::reverse) {
        const NodeMarks& own = marks(node);
        const bool isBarred = own.isWrong || (isSolvers(node) ? own.isNotThis : own.isReference);
        const std::vector<NodeId> answers = replies(node);
        nodes_[indexOf(node)].leadsToRight =
            !isBarred && (own.isRight || anyLeads(answers.empty() ? solverMoves(node) : answers));
    }
}

void Problem::writeFlags()
{
    for (const NodeId node : nodesBelow(game_.tree, start_)) {
        const NodeMarks& own = marks(node);
        NodeOptions options;
        for (const auto& [flag, isSet] : {std::pair(NodeFlag::Right, own.isRight),
                                          {NodeFlag::Wrong, own.isWrong},
                                          {NodeFlag::Force, own.forces},
                                          {NodeFlag::NotThis, own.isNotThis},
                                          {NodeFlag::Reference, own.isReference}}) {
            if (isSet)
                options.flags.insert(flag);
        }
        if (!options.flags.empty())
            setNodeOptions(game_, node, options);
    }
}

bool Problem::isSolvers(NodeId node) const
{
    return node > start_ && game_.tree.step(node).move->side == solver_;
}

std::vector<NodeId> Problem::solverMoves(NodeId node) const
{
    std::vector<NodeId> moves = game_.tree.children(node);
    std::erase_if(moves, [&](NodeId child) { return !isSolvers(child); });
    return moves;
}

std::vector<NodeId> Problem::replies(NodeId node) const
{
    if (!isSolvers(node))
        return {};
    std::vector<NodeId> moves = game_.tree.children(node);
    std::erase_if(moves, [&](NodeId child) { return isSolvers(child) || marks(child).isReference; });
    const auto leadsNowhere = [&](NodeId child) { return !leadsToRight(child); };
    if (!std::ranges::all_of(moves, leadsNowhere))
        std::erase_if(moves, leadsNowhere);
    return moves;
}

std::vector<NodeId> Problem::solutionFrom(NodeId node) const
{
    std::vector<NodeId> line;
    while (leadsToRight(node) && !marks(node).isRight) {
        std::vector<NodeId> next = replies(node);
        if (next.empty())
            next = solverMoves(node);
        node = line.emplace_back(*std::ranges::find_if(next, [&](NodeId child) { return leadsToRight(child); }));
    }
    return line;
}

Result<Problem> readProblem(const Game& game, std::optional<Convention> chosen, std::optional<Convention> ofItsSet)
{
    if (const std::optional<Game> mate = announcedMate(game))
        return Problem::from(*mate, Convention::Flags);
    return Problem::from(game, chosen ? *chosen : detectConvention(game, ofItsSet));
}

void markStart(Annotations& annotations)
{
    setCommand(annotations, "problem", "start");
}

std::vector<bool> linesToRight(const Game& game, std::optional<Convention> chosen)
{
    // Views ask after every edit, and dictionaries have tens of thousands of comments to read.
    constexpr std::size_t mostNodes = 3000;
    if (game.tree.size() > mostNodes || fileInfoOf(game.info).type == FileType::Joseki)
        return {};
    const Convention convention = chosen ? *chosen : detectConvention(game);
    // Any game has a main line, and many have a tesuji or a triangle.
    if (!chosen && convention > Convention::Chinese && !hidesChildMoves(game.info))
        return {};
    const Result<Problem> problem = Problem::from(game, convention);
    if (!problem)
        return {};
    std::vector<bool> leads(game.tree.size());
    const GameTree& tree = problem->game().tree;
    std::vector<bool> isReached(tree.size());
    isReached[indexOf(problem->start())] = true;
    for (const NodeId node : nodesBelow(tree, problem->start()) | std::views::drop(1)) {
        isReached[indexOf(node)] = isReached[indexOf(*tree.parent(node))] && problem->leadsToRight(node);
        leads[indexOf(problem->sourceNode(node))] = isReached[indexOf(node)];
    }
    return leads;
}

} // namespace kifolio::training
