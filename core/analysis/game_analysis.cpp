#include "core/analysis/game_analysis.h"

#include "core/analysis/engine_notes.h"
#include "core/analysis/evaluations.h"
#include "core/base/ascii.h"

namespace kifolio {
namespace {

constexpr std::size_t longestBetterLine = 8;

SearchLimits secondLook(SearchLimits limits)
{
    constexpr int more = 3;
    if (limits.depth)
        *limits.depth += more;
    if (limits.nodes)
        *limits.nodes *= more;
    if (limits.moveTime)
        *limits.moveTime *= more;
    return limits;
}

bool looksFaulty(const Step& step, const SearchResult& before, const SearchResult& after)
{
    return step.move && before.evaluation && after.evaluation &&
           faultOf(lostChances(*before.evaluation, *after.evaluation, step.move->side));
}

void judgeMove(Finding& finding, const SearchResult& before, const AnalysisOptions& options)
{
    const Step& step = finding.line->steps[finding.index];
    // A record may let one side move twice, or set stones down first, and then the engine was asked something else.
    if (!step.move || !step.placements.empty() || !before.move || before.move->side != step.move->side)
        return;
    finding.betterEvaluation = asRecorded(*before.evaluation);
    const auto fault = faultOf(lostChances(finding.betterEvaluation, finding.evaluation, step.move->side));
    finding.excusesMove = fault && before.move == step.move;
    if (!fault || finding.excusesMove)
        return;
    if (options.marksFaults)
        finding.fault = fault;
    if (!options.addsLines)
        return;
    const bool hasLine = !before.lines.empty() && before.lines.front().moves.front() == before.move;
    finding.betterLine = hasLine ? before.lines.front().moves : std::vector{*before.move};
    finding.betterLine.resize(std::min(finding.betterLine.size(), longestBetterLine));
}

std::optional<NodeId> nodeOf(const Game& game, const Finding& finding)
{
    const AnalysedLine& line = *finding.line;
    const std::vector<NodeId> nodes = game.tree.mainLine();
    if (game.info.rules != line.rules || game.info.start != line.start || finding.index >= nodes.size())
        return std::nullopt;
    for (std::size_t index = 0; index <= finding.index; ++index) {
        if (game.tree.step(nodes[index]) != line.steps[index])
            return std::nullopt;
    }
    return nodes[finding.index];
}

} // namespace

std::string analysisMethod(const EngineSpec& engine, const SearchLimits& limits)
{
    // The name goes into a command in a comment, and must come back from there as it is.
    std::string name = engine.name;
    std::erase_if(name, [](char sign) { return std::string_view("[]{}").find(sign) != std::string_view::npos; });
    std::string method;
    for (const std::string_view word : words(name))
        method.append(method.empty() ? "" : " ").append(word);
    if (limits.depth)
        method += fmt::format(", depth {}", *limits.depth);
    if (limits.nodes)
        method += fmt::format(", {} nodes", *limits.nodes);
    if (limits.moveTime)
        method += fmt::format(", {} ms", limits.moveTime->count());
    return method;
}

std::size_t analysedPositions(const Game& game, std::string_view method)
{
    const auto stamp = analysisStamp(game.tree);
    if (!stamp || stamp->method != method)
        return 0;
    // Moves that were entered since have no evaluation.
    const std::vector<CoursePoint> course = courseOf(game);
    const auto gap = std::ranges::find_if(course, [](const CoursePoint& point) { return !point.evaluation; });
    return std::min(stamp->positions, static_cast<std::size_t>(gap - course.begin()));
}

bool canAnalyze(const Game& game, const EngineSpec& engine)
{
    return game.info.rules && !game.info.isDamaged() && engine.mayPlay(*game.info.rules);
}

Result<> analyzeGame(const Game& game, Engine& engine, const AnalysisOptions& options,
                     const std::function<void(Finding)>& onFinding, const std::stop_token& stop)
{
    if (!game.info.rules || game.info.isDamaged())
        return failure("the game is damaged, and could not be saved with notes");
    const std::vector<NodeId> nodes = game.tree.mainLine();
    const auto line = std::make_shared<AnalysedLine>(
        AnalysedLine{game.info.rules, game.info.start, {}, analysisMethod(engine.spec(), options.limits)});
    for (const NodeId node : nodes)
        line->steps.push_back(game.tree.step(node));
    const std::size_t done = options.startsOver ? 0 : analysedPositions(game, line->method);
    if (done == nodes.size())
        return {};

    engine.newGame();
    SearchResult before;
    // The last position that was done is searched again for its best move, which the record does not keep.
    for (std::size_t index = done == 0 ? 0 : done - 1; index < nodes.size(); ++index) {
        const EnginePosition position = enginePosition(game, nodes[index]);
        auto result = engine.search({position, options.limits}, {stop});
        // To a short search a sound sacrifice looks like a blunder.
        if (result && looksFaulty(line->steps[index], before, *result))
            result = engine.search({position, secondLook(options.limits)}, {stop});
        if (!result)
            return passOn(result);
        if (index < done)
            result->evaluation = recordedEvaluation(game.tree, nodes[index]);
        if (!result->evaluation)
            return failure("{} gives no evaluations", engine.spec().name);
        if (index >= done) {
            Finding finding{line, index, asRecorded(*result->evaluation)};
            judgeMove(finding, before, options);
            onFinding(std::move(finding));
        }
        before = std::move(*result);
    }
    return {};
}

void applyFinding(GameEditor& editor, const Finding& finding)
{
    const auto node = nodeOf(editor.game(), finding);
    if (!node)
        return;
    clearVerdict(editor, *node);
    if (finding.fault)
        addEngineMark(editor, *node, nagOf(*finding.fault));
    if (finding.excusesMove)
        setEnginesChoice(editor, *node);
    if (!finding.betterLine.empty())
        addEngineLine(editor, *node, finding.betterLine, finding.betterEvaluation);
    setAnalysisStamp(editor, {finding.line->method, finding.index + 1});
    // Readers differ on "#0", and the board shows a checkmate well enough.
    const auto* mate = std::get_if<Mate>(&finding.evaluation);
    const bool isOver = mate && mate->moves == 0 && finding.index > 0 && !editor.tree().firstChild(*node);
    editor.annotate(*node, [&](Annotations& annotations) {
        setEvaluation(annotations, isOver ? std::nullopt : std::optional(finding.evaluation));
    });
}

} // namespace kifolio
