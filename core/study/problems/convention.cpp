#include "core/study/problems/convention.h"

#include "core/base/ascii.h"
#include "core/edit/node_facts.h"
#include "core/formats/record.h"
#include "core/formats/sgf_points.h"
#include "core/study/problems/tree_walk.h"

namespace kifolio::training {
namespace {

using Label = NodeMarks::Label;

constexpr std::array<std::string_view, 6> keywords{"RIGHT", "CORRECT", "WRONG", "FORCE", "NOTTHIS", "CHOICE"};
constexpr std::pair<std::string_view, Label> chineseLabels[] = {
    {"正解", Label::Good}, {"失败", Label::Bad}, {"失敗", Label::Bad}};

/// Removes the runs of capitals that consist of keywords, and returns those. "COPYRIGHT" is no such run.
std::vector<std::string_view> takeKeywords(std::string& text)
{
    std::vector<std::string_view> found;
    for (std::size_t at = 0; at < text.size();) {
        std::vector<std::string_view> run;
        std::string_view rest = std::string_view(text).substr(at);
        const auto opensRest = [&](std::string_view keyword) { return rest.starts_with(keyword); };
        for (const std::string_view* next = nullptr;
             (next = std::ranges::find_if(keywords, opensRest)) != keywords.end(); rest.remove_prefix(next->size()))
            run.push_back(*next);
        // A capital may follow where it opens a sentence: "RIGHTBlack lives".
        const bool ends = rest.empty() || !isUpper(rest[0]) || (rest.size() > 1 && isLower(rest[1]));
        if (!run.empty() && ends) {
            found.insert(found.end(), run.begin(), run.end());
            text.erase(at, text.size() - at - rest.size());
            continue;
        }
        while (at < text.size() && isUpper(text[at]))
            ++at;
        ++at;
    }
    return found;
}

/// Removes the word, whatever its case, if the text opens with it.
bool takeOpening(std::string& text, std::string_view word)
{
    if (lowered(text.substr(0, word.size())) != word || (text.size() > word.size() && isLetter(text[word.size()])))
        return false;
    const std::size_t rest = text.find_first_not_of(".! \n", word.size());
    // "Correct, but there is better" needs its first word.
    if (rest == std::string::npos || (!isLower(text[rest]) && text[rest] != ','))
        text.erase(0, rest);
    return true;
}

Label takeChineseLabel(std::string& text)
{
    for (const auto& [word, label] : chineseLabels) {
        if (text.starts_with(word)) {
            text.erase(0, word.size());
            return label;
        }
    }
    return Label::None;
}

/// Reads the marks in a name or a comment, and removes them from it.
NodeMarks takeMarks(std::string& text, Convention convention)
{
    NodeMarks marks;
    if (convention == Convention::Plus && text.starts_with('+')) {
        marks.isRight = true;
        text.erase(0, 1);
    } else if (convention == Convention::Correct) {
        marks.isRight = takeOpening(text, "correct") || takeOpening(text, "also correct") ||
                        takeOpening(text, "this is also correct");
        marks.isWrong = !marks.isRight && takeOpening(text, "wrong");
    } else if (convention == Convention::Chinese) {
        marks.label = takeChineseLabel(text);
    } else if (convention == Convention::Keywords) {
        for (const std::string_view keyword : takeKeywords(text)) {
            marks |= {.isRight = keyword == "RIGHT" || keyword == "CORRECT",
                      .isWrong = keyword == "WRONG",
                      .forces = keyword == "FORCE",
                      .isNotThis = keyword == "NOTTHIS"};
        }
    }
    return marks;
}

std::vector<std::string> textsOf(const Annotations& annotations)
{
    std::vector<std::string> texts{nodeName(annotations)};
    for (const Comment& comment : annotations.comments)
        texts.push_back(proseOf(comment.text));
    return texts;
}

bool hasTriangleOnMove(const Game& game, NodeId node)
{
    const std::optional<Move>& move = game.tree.step(node).move;
    if (!move || move->legs.empty())
        return false;
    return std::ranges::any_of(game.tree.annotations(node).values("TR"), [&](const std::string& value) {
        return std::ranges::count(sgf::parsePoints(value, game.info.rules->board().size), move->legs.back().to) > 0;
    });
}

NodeMarks conventionalMarks(const Game& game, NodeId node, Convention convention)
{
    const Annotations& annotations = game.tree.annotations(node);
    const auto has = [&](std::string_view property) { return !annotations.values(property).empty(); };
    NodeMarks marks;
    for (std::string& text : textsOf(annotations))
        marks |= takeMarks(text, convention);
    if (convention == Convention::WrongMarks)
        marks.isWrong = has("WV") || hasTriangleOnMove(game, node);
    else if (convention == Convention::Correct)
        marks.isWrong |= has("WV");
    else if (convention == Convention::Judgements)
        marks.label = has("BM") ? Label::Bad : has("TE") ? Label::Good : Label::None;
    // Before the first move such words are part of the question: "Correct order matters".
    if (node == rootNode)
        return {.forces = marks.forces};
    return marks;
}

NodeMarks flagMarks(const GameTree& tree, NodeId node)
{
    const std::set<NodeFlag> flags = nodeOptions(tree, node).flags;
    return {flags.contains(NodeFlag::Right), flags.contains(NodeFlag::Wrong), flags.contains(NodeFlag::Force),
            flags.contains(NodeFlag::NotThis), flags.contains(NodeFlag::Reference)};
}

} // namespace

std::string_view nameOf(Convention convention)
{
    return conventionNames.at(static_cast<std::size_t>(convention));
}

std::optional<Convention> conventionNamed(std::string_view name)
{
    const auto* found = std::ranges::find(conventionNames, name);
    return found == conventionNames.end() ? std::nullopt
                                          : std::optional(static_cast<Convention>(found - conventionNames.begin()));
}

NodeMarks& NodeMarks::operator|=(const NodeMarks& other)
{
    isRight |= other.isRight;
    isWrong |= other.isWrong;
    forces |= other.forces;
    isNotThis |= other.isNotThis;
    isReference |= other.isReference;
    label = other.label == Label::None ? label : other.label;
    return *this;
}

NodeMarks marksOf(const Game& game, NodeId node, Convention convention)
{
    if (game.tree.annotations(node).empty())
        return {};
    return flagMarks(game.tree, node) |= conventionalMarks(game, node, convention);
}

Convention detectConvention(const Game& game, std::optional<Convention> ofItsSet)
{
    if (!game.info.rules)
        return Convention::MainLine;
    std::vector<NodeId> nodes = nodesBelow(game.tree, rootNode);
    std::erase_if(nodes, [&](NodeId node) { return game.tree.annotations(node).empty(); });
    const auto anyNode = [&](auto isSo) { return std::ranges::any_of(nodes, isSo); };

    // A game of chess has "+0.35" and "Correct was Nf3" among its comments, and means no answer by them.
    const bool hasWordMarks = formatOf(game.info) != Format::Pgn;
    for (const Convention convention : {Convention::Keywords, Convention::Plus, Convention::Correct}) {
        if ((hasWordMarks || convention == Convention::Keywords) &&
            anyNode([&](NodeId node) { return conventionalMarks(game, node, convention).isRight; }))
            return convention;
    }
    const auto hasLabel = [&](Convention convention, Label label) {
        return anyNode([&](NodeId node) { return conventionalMarks(game, node, convention).label == label; });
    };
    // A triangle on a move without alternatives points at the stone for a comment to speak of.
    const bool hasWrongMarks = anyNode([&](NodeId node) {
        const std::optional<NodeId> parent = game.tree.parent(node);
        return !game.tree.annotations(node).values("WV").empty() ||
               (parent && hasTriangleOnMove(game, node) && game.tree.children(*parent).size() > 1);
    });
    // Some problems that mark wrong moves with triangles say 正解 on just one of their right lines.
    if (hasLabel(Convention::Chinese, Label::Good) && (!hasWrongMarks || hasLabel(Convention::Chinese, Label::Bad)))
        return Convention::Chinese;
    if (anyNode([&](NodeId node) { return flagMarks(game.tree, node).isRight; }))
        return Convention::Flags;
    if (hasWrongMarks)
        return Convention::WrongMarks;
    if (hasLabel(Convention::Judgements, Label::Good) || hasLabel(Convention::Judgements, Label::Bad))
        return Convention::Judgements;
    if (anyNode([&](NodeId node) {
            const NodeMarks marks = conventionalMarks(game, node, Convention::Keywords);
            return hasWordMarks && (marks.forces || marks.isNotThis);
        }))
        return Convention::Keywords;
    if (anyNode([&](NodeId node) {
            const NodeMarks marks = flagMarks(game.tree, node);
            return marks.isWrong || marks.forces || marks.isNotThis || marks.isReference;
        }))
        return Convention::Flags;
    return ofItsSet == Convention::WrongMarks ? Convention::WrongMarks : Convention::MainLine;
}

std::optional<Convention> conventionOfSet(std::span<const Game> games)
{
    std::array<std::size_t, conventionNames.size()> counts{};
    for (const Game& game : games)
        ++counts.at(static_cast<std::size_t>(detectConvention(game)));
    counts.at(static_cast<std::size_t>(Convention::MainLine)) = 0;
    const auto* most = std::ranges::max_element(counts);
    return *most == 0 || 4 * *most < games.size() ? std::nullopt
                                                  : std::optional(static_cast<Convention>(most - counts.begin()));
}

std::string proseForSolver(const Annotations& annotations, Convention convention)
{
    std::string prose;
    for (std::string& text : textsOf(annotations)) {
        // Whoever overrides the convention must not be shown its keywords either.
        takeKeywords(text);
        takeChineseLabel(text);
        takeMarks(text, convention);
        if (!trimmed(text).empty())
            prose.append(prose.empty() ? "" : "\n").append(trimmed(text));
    }
    return prose;
}

} // namespace kifolio::training
