#include "core/edit/node_facts.h"

#include "core/base/ascii.h"
#include "core/edit/commands.h"
#include "core/edit/tags.h"
#include "core/formats/record.h"

namespace kifolio {
namespace {

std::string firstValue(const Annotations& annotations, std::string_view name)
{
    const auto values = annotations.values(name);
    return values.empty() ? std::string{} : values.front();
}

/// A "]" would end the command that holds a name.
constexpr std::string_view bracketReference = "&#93;";

std::string withReplaced(std::string text, std::string_view old, std::string_view fresh)
{
    for (std::size_t at = text.find(old); at != text.npos; at = text.find(old, at + fresh.size()))
        text.replace(at, old.size(), fresh);
    return text;
}

void setOrRemove(Annotations& annotations, std::string_view name, const std::string& value)
{
    annotations.setValues(name, value.empty() ? std::vector<std::string>{} : std::vector{value});
}

void setFirstMoveNumber(GameEditor& editor, int number)
{
    GameInfo info = editor.game().info;
    Setup start = positionAt(editor.game(), rootNode)->setup();
    start.moveNumber = std::max(number, 1);
    info.start = info.rules->setupText(start);
    setTag(info.tags, "SetUp", "1");
    setTag(info.tags, "FEN", info.start);
    editor.setInfo(std::move(info));
}

void setOptions(GameEditor& editor, NodeId node, const NodeOptions& options)
{
    Game alone{.info = {.rules = editor.game().info.rules}};
    alone.tree.setStep(rootNode, editor.tree().step(node));
    alone.tree.annotations(rootNode) = editor.tree().annotations(node);
    setNodeOptions(alone, rootNode, options);
    editor.setStep(node, alone.tree.step(rootNode));
    editor.setAnnotations(node, alone.tree.annotations(rootNode));
}

} // namespace

std::string nodeName(const Annotations& annotations)
{
    const std::optional<std::string> name = commandValue(annotations, "name");
    return name ? withReplaced(*name, bracketReference, "]") : firstValue(annotations, "N");
}

NodeFacts nodeFacts(const Game& game, NodeId node)
{
    const Annotations& annotations = game.tree.annotations(node);
    const std::string figure = firstValue(annotations, "FG");
    NodeFacts facts{.name = nodeName(annotations),
                    .moveNumber = toNumber<std::uint16_t>(trimmed(firstValue(annotations, "MN"))),
                    .figureTitle = figure.find(':') == figure.npos ? "" : figure.substr(figure.find(':') + 1),
                    .value = firstValue(annotations, "V"),
                    .isKeyMoment = !annotations.values("HO").empty(),
                    .options = nodeOptions(game.tree, node)};
    if (node == rootNode && game.info.rules && formatOf(game.info) == Format::Pgn)
        facts.moveNumber = static_cast<std::uint16_t>(positionAt(game, rootNode)->moveNumber().value);
    return facts;
}

void setNodeFacts(GameEditor& editor, NodeId node, const NodeFacts& facts)
{
    const NodeFacts old = nodeFacts(editor.game(), node);
    if (formatOf(editor.game().info) == Format::Pgn) {
        editor.annotate(node, [&](Annotations& annotations) {
            setCommand(annotations, "name", withReplaced(facts.name, "]", bracketReference));
        });
        if (old.moveNumber && facts.moveNumber != old.moveNumber)
            setFirstMoveNumber(editor, facts.moveNumber.value_or(1));
        if (facts.options.flags != old.options.flags)
            setOptions(editor, node, {.flags = facts.options.flags});
        return;
    }
    editor.annotate(node, [&](Annotations& annotations) {
        if (facts.name != old.name) {
            setCommand(annotations, "name", {});
            setOrRemove(annotations, "N", facts.name);
        }
        if (facts.moveNumber != old.moveNumber)
            setOrRemove(annotations, "MN", facts.moveNumber ? std::to_string(*facts.moveNumber) : "");
        if (facts.value != old.value)
            setOrRemove(annotations, "V", facts.value);
        if (facts.isKeyMoment != old.isKeyMoment)
            setOrRemove(annotations, "HO", facts.isKeyMoment ? "1" : "");
        if (facts.figureTitle != old.figureTitle) {
            // The flags stand before the title. This one leaves them all to the reader.
            const std::string figure = firstValue(annotations, "FG");
            const std::string flags = figure.find(':') == figure.npos ? "32768" : figure.substr(0, figure.find(':'));
            annotations.setValues("FG", {flags + ':' + facts.figureTitle});
        }
    });
    if (facts.options != old.options)
        setOptions(editor, node, facts.options);
}

} // namespace kifolio
