#include "core/tree/packed_game.h"

// Notes number the nodes: the root and the main line first, then the variations' nodes, parents first.
namespace kifolio {
namespace {

void appendAnnotations(std::string& out, const Annotations& annotations)
{
    appendNumber(out, annotations.comments.size());
    for (const Comment& comment : annotations.comments) {
        out.push_back(static_cast<char>(comment.place));
        appendText(out, comment.text);
    }
    appendNumber(out, annotations.nags.size());
    for (const Nag nag : annotations.nags)
        out.push_back(static_cast<char>(nag));
    appendNumber(out, annotations.properties.size());
    for (const Property& property : annotations.properties) {
        appendText(out, property.name);
        appendNumber(out, property.values.size());
        for (const std::string& value : property.values)
            appendText(out, value);
    }
}

Annotations readAnnotations(ByteReader& reader)
{
    Annotations annotations;
    annotations.comments.resize(reader.count());
    for (Comment& comment : annotations.comments)
        comment = {static_cast<Comment::Place>(reader.byte()), std::string(reader.text())};
    annotations.nags.resize(reader.count());
    for (Nag& nag : annotations.nags)
        nag = static_cast<Nag>(reader.byte());
    annotations.properties.resize(reader.count());
    for (Property& property : annotations.properties) {
        property.name = reader.text();
        property.values.resize(reader.count());
        for (std::string& value : property.values)
            value = reader.text();
    }
    return annotations;
}

std::string packNotes(const GameTree& tree, std::vector<NodeId> nodes)
{
    const std::size_t mainLineSize = nodes.size();
    std::string notes;

    for (std::size_t number = 0; number < nodes.size(); ++number) {
        auto child = tree.firstChild(nodes[number]);
        if (child && number < mainLineSize)
            child = tree.nextSibling(*child);
        for (; child; child = tree.nextSibling(*child)) {
            appendNumber(notes, nodes.size() - number);
            appendStep(notes, tree.step(*child));
            nodes.push_back(*child);
        }
    }
    std::string count;
    appendNumber(count, nodes.size() - mainLineSize);
    notes.insert(0, count);
    std::size_t previous = 0;
    for (std::size_t number = 0; number < nodes.size(); ++number) {
        if (const Annotations& annotations = tree.annotations(nodes[number]); !annotations.empty()) {
            appendNumber(notes, number - std::exchange(previous, number));
            appendAnnotations(notes, annotations);
        }
    }
    return notes.size() == 1 ? std::string{} : notes;
}

/// Calls onNode(distance back to the parent, step) for each variation node, then onAnnotations(node number, them).
template <typename OnNode, typename OnAnnotations>
bool readNotes(std::string_view notes, OnNode onNode, OnAnnotations onAnnotations)
{
    if (notes.empty())
        return true;
    ByteReader reader(notes);
    for (std::size_t left = reader.count(); left > 0; --left) {
        const std::size_t distance = reader.number();
        onNode(distance, readStep(reader));
    }
    for (std::size_t number = 0; !reader.atEnd() && !reader.overran();) {
        number += reader.number();
        onAnnotations(number, readAnnotations(reader));
    }
    return !reader.overran();
}

} // namespace

PackedGame pack(Game game)
{
    std::vector<NodeId> mainLine = game.tree.mainLine();
    PackedGame packed{.info = std::move(game.info)};
    if (packed.info.rules) {
        std::vector<Step> steps;
        steps.reserve(mainLine.size());
        for (const NodeId node : mainLine)
            steps.push_back(game.tree.takeStep(node));
        packed.steps = packed.info.rules->packLine(packed.info.start, steps);
    }
    packed.notes = packNotes(game.tree, std::move(mainLine));
    return packed;
}

Result<Game> unpack(const PackedGame& packed)
{
    Game game{.info = packed.info};
    GameTree& tree = game.tree;
    if (packed.info.rules) {
        std::vector<Step> steps = packed.info.rules->unpackLine(packed.line());
        tree.reserve(steps.size() + (packed.notes.empty() ? 0 : ByteReader(packed.notes).count()));
        tree.setStep(rootNode, std::move(steps.front()));
        for (std::size_t ply = 1; ply < steps.size(); ++ply)
            tree.addChild(static_cast<NodeId>(ply - 1), std::move(steps[ply]));
    }
    bool fits = true;
    const auto addNode = [&](std::size_t distance, Step step) {
        fits = fits && distance > 0 && distance <= tree.size();
        if (fits)
            tree.addChild(static_cast<NodeId>(tree.size() - distance), std::move(step));
    };
    const auto annotate = [&](std::size_t number, Annotations annotations) {
        fits = fits && number < tree.size();
        if (fits)
            tree.annotations(static_cast<NodeId>(number)) = std::move(annotations);
    };
    if (!readNotes(packed.notes, addNode, annotate) || !fits)
        return failure("the game's stored annotations are corrupted");
    return game;
}

NotesSummary summarize(std::string_view notes)
{
    NotesSummary summary;
    const auto count = [&](std::size_t, const Annotations& annotations) {
        summary.nags += annotations.nags.size();
        for (const Comment& comment : annotations.comments)
            summary.comments += proseOf(comment.text).empty() ? 0 : 1;
    };
    const auto countNode = [&](std::size_t, const Step&) { ++summary.variationNodes; };
    readNotes(notes, countNode, count);
    return summary;
}

std::vector<std::string> proseInNotes(std::string_view notes)
{
    std::vector<std::string> found;
    const auto collect = [&](std::size_t, const Annotations& annotations) {
        for (const Comment& comment : annotations.comments)
            found.push_back(proseOf(comment.text));
    };
    const auto skipNode = [](std::size_t, const Step&) {};
    readNotes(notes, skipNode, collect);
    return found;
}

} // namespace kifolio
