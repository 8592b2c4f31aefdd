#include "core/analysis/engine_notes.h"

#include "core/analysis/evaluations.h"
#include "core/base/ascii.h"
#include "core/edit/commands.h"
#include "core/edit/judgements.h"
#include "core/edit/lines.h"
#include "core/tree/reading_order.h"

namespace kifolio {
namespace {

constexpr std::string_view stampVersion = "v1";

/// A node's [%engine] command, such as "mark=4" or "line=8".
struct EngineClaim {
    std::optional<Nag> mark;
    std::size_t lineLength = 0; ///< Of the line that starts here.
    bool isChoice = false;
};

EngineClaim claimIn(const Annotations& annotations)
{
    EngineClaim claim;
    const std::string text = commandValue(annotations, "engine").value_or("");
    for (const std::string_view word : words(text)) {
        const auto number = toNumber<std::uint8_t>(word.substr(word.find('=') + 1));
        if (word.starts_with("mark=") && number)
            claim.mark = Nag{*number};
        else if (word.starts_with("line="))
            claim.lineLength = number.value_or(0);
        claim.isChoice = claim.isChoice || word == "best";
    }
    return claim;
}

void setClaim(Annotations& annotations, const EngineClaim& claim)
{
    std::string text = claim.isChoice ? "best" : "";
    if (claim.mark)
        text += fmt::format(" mark={}", static_cast<int>(*claim.mark));
    if (claim.lineLength > 0)
        text += fmt::format(" line={}", claim.lineLength);
    setCommand(annotations, "engine", text);
}

bool isUntouchedEngineLine(const GameTree& tree, NodeId first)
{
    const std::size_t length = claimIn(tree.annotations(first)).lineLength;
    const std::vector<NodeId> line = length == 0 ? std::vector<NodeId>() : tree.lineFrom(first);
    return length > 0 && line.size() == length && std::ranges::all_of(line, [&](NodeId node) {
               Annotations rest = tree.annotations(node);
               setEvaluation(rest, std::nullopt);
               setClaim(rest, {});
               return rest.empty() && tree.step(node).placements.empty() && (node == first || !tree.nextSibling(node));
           });
}

void dropEngineLines(GameEditor& editor, NodeId parent)
{
    std::vector<NodeId> children = editor.tree().children(parent);
    std::erase_if(children, [&](NodeId child) {
        return child != editor.tree().firstChild(parent) && isUntouchedEngineLine(editor.tree(), child);
    });
    editor.setChildren(parent, std::move(children));
}

void dropEngineMark(Annotations& annotations, Format format)
{
    if (const auto mark = claimIn(annotations).mark)
        setJudgement(annotations, *mark, false, format);
    setClaim(annotations, {});
}

void dropEngineComments(Annotations& annotations, Side mover)
{
    for (Comment& comment : annotations.comments) {
        const std::string prose = proseOf(comment.text);
        const auto read = readEngineComment(prose, mover);
        const std::size_t start = read ? comment.text.find(prose.substr(0, read->size)) : std::string::npos;
        if (start != std::string::npos)
            comment.text = std::string(trimmed(comment.text.erase(start, read->size)));
    }
    std::erase_if(annotations.comments, [](const Comment& comment) { return comment.text.empty(); });
}

} // namespace

void stripEngineNotes(GameEditor& editor)
{
    const GameTree& tree = editor.tree();
    for (const NodeId node : fileOrder(tree)) {
        if (const auto first = tree.firstChild(node); first && tree.nextSibling(*first))
            dropEngineLines(editor, node);
    }
    for (const NodeId node : fileOrder(tree)) {
        const auto& move = tree.step(node).move;
        if (tree.annotations(node).empty())
            continue;
        editor.annotate(node, [&](Annotations& annotations) {
            dropEngineMark(annotations, formatOf(editor.game().info));
            setEvaluation(annotations, std::nullopt);
            setCommand(annotations, "analysis", {});
            annotations.setValues("SBKV", {});
            if (move)
                dropEngineComments(annotations, move->side);
        });
    }
}

void clearVerdict(GameEditor& editor, NodeId node)
{
    editor.annotate(node, [&](Annotations& annotations) { dropEngineMark(annotations, formatOf(editor.game().info)); });
    if (const auto parent = editor.tree().parent(node))
        dropEngineLines(editor, *parent);
}

void addEngineMark(GameEditor& editor, NodeId node, Nag mark)
{
    editor.annotate(node, [&](Annotations& annotations) {
        constexpr std::uint8_t lastMoveMark = 9;
        for (std::uint8_t number = 1; number <= lastMoveMark; ++number) {
            if (hasJudgement(annotations, Nag{number}))
                return;
        }
        setJudgement(annotations, mark, true, formatOf(editor.game().info));
        setClaim(annotations, {.mark = mark});
    });
}

void addEngineLine(GameEditor& editor, NodeId node, std::span<const Move> moves, const Evaluation& evaluation)
{
    const NodeId parent = *editor.tree().parent(node);
    if (moves.empty() || editor.tree().childWith(parent, moves.front()))
        return;
    addLine(editor, parent, moves);
    editor.annotate(*editor.tree().childWith(parent, moves.front()), [&](Annotations& annotations) {
        setClaim(annotations, {.lineLength = moves.size()});
        setEvaluation(annotations, evaluation);
    });
}

void setEnginesChoice(GameEditor& editor, NodeId node)
{
    editor.annotate(node, [](Annotations& annotations) { setClaim(annotations, {.isChoice = true}); });
}

bool isEnginesChoice(const GameTree& tree, NodeId node)
{
    return claimIn(tree.annotations(node)).isChoice;
}

std::optional<AnalysisStamp> analysisStamp(const GameTree& tree)
{
    const std::string text = commandValue(tree.annotations(rootNode), "analysis").value_or("");
    const std::vector<std::string_view> parts = words(text);
    const auto positions = parts.size() > 2 ? toNumber<std::uint32_t>(parts[1]) : std::nullopt;
    if (!positions || parts[0] != stampVersion)
        return std::nullopt;
    // A writer may have broken the line at any blank.
    AnalysisStamp stamp{std::string(parts[2]), *positions};
    for (const std::string_view word : std::span(parts).subspan(3))
        stamp.method.append(" ").append(word);
    return stamp;
}

void setAnalysisStamp(GameEditor& editor, const AnalysisStamp& stamp)
{
    editor.annotate(rootNode, [&](Annotations& annotations) {
        setCommand(annotations, "analysis", fmt::format("{} {} {}", stampVersion, stamp.positions, stamp.method));
    });
}

} // namespace kifolio
