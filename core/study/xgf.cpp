#include "core/study/xgf.h"

#include "core/base/ascii.h"
#include "core/formats/record.h"
#include "core/formats/sgf_points.h"
#include "core/study/move_references.h"

#include <map>

namespace kifolio {
namespace {

constexpr std::array<std::string_view, 11> flagNames{"clear",     "numbers",       "no-auto-numbers", "coordinates",
                                                     "jump-next", "jump-previous", "right",           "wrong",
                                                     "force",     "not-this",      "reference"};
constexpr std::array<std::string_view, 5> josekiNames{"joseki", "variation", "trick", "mistake", "outdated"};

template <typename Enum>
std::optional<Enum> enumNamed(std::span<const std::string_view> names, std::string_view name)
{
    const auto found = std::ranges::find(names, name);
    return found == names.end() ? std::nullopt : std::optional(static_cast<Enum>(found - names.begin()));
}

std::optional<std::uint32_t> exceptCount(const Annotations& annotations)
{
    const auto values = annotations.values("XH");
    return values.empty() ? std::nullopt : std::optional(toNumber<std::uint32_t>(trimmed(values[0])).value_or(0));
}

std::vector<std::string_view> writtenFlags(const Annotations& annotations)
{
    const auto values = annotations.values("XF");
    std::vector<std::string_view> names(values.begin(), values.end());
    for (const Comment& comment : annotations.comments) {
        for (const auto& [name, value] : commandsIn(comment.text)) {
            if (name == "flags")
                std::ranges::copy(words(value), std::back_inserter(names));
        }
    }
    return names;
}

void writeFlags(Annotations& annotations, std::vector<std::string> names, Format format)
{
    std::erase_if(annotations.comments, [](Comment& comment) {
        const std::vector<CommentCommand> commands = commandsIn(comment.text);
        const auto found = std::ranges::find(commands, "flags", &CommentCommand::name);
        if (found == commands.end())
            return false;
        const auto open = static_cast<std::size_t>(found->name.data() - comment.text.data()) - 2;
        comment.text = std::string(trimmed(comment.text.erase(open, comment.text.find(']', open) + 1 - open)));
        return comment.text.empty();
    });
    if (format != Format::Pgn || names.empty())
        return annotations.setValues("XF", std::move(names));
    std::string command = "[%flags";
    for (const std::string& name : names)
        command.append(" ").append(name);
    auto comment = std::ranges::find_if(annotations.comments,
                                        [](const Comment& other) { return other.place != Comment::Place::BeforeMove; });
    if (comment == annotations.comments.end() || comment->place != Comment::Place::AfterMove)
        comment = annotations.comments.insert(comment, Comment{});
    comment->text.insert(0, command + (comment->text.empty() ? "]" : "] "));
}

bool flagApplies(const GameTree& tree, NodeId node, NodeFlag flag)
{
    return hasFlag(tree, node, flag) || hasFlag(tree, rootNode, flag);
}

bool hasProse(const GameTree& tree, NodeId node)
{
    return std::ranges::any_of(tree.annotations(node).comments,
                               [](const Comment& comment) { return !proseOf(comment.text).empty(); });
}

bool hasCommand(const Annotations& annotations, std::string_view name)
{
    return std::ranges::any_of(annotations.comments, [&](const Comment& comment) {
        return std::ranges::count(commandsIn(comment.text), name, &CommentCommand::name) > 0;
    });
}

bool showsNumbers(const GameTree& tree, NodeId node)
{
    const auto refers = [](const Comment& comment) { return refersToMoves(proseOf(comment.text)); };
    return flagApplies(tree, node, NodeFlag::ShowNumbers) ||
           (!flagApplies(tree, node, NodeFlag::NoAutoNumbers) &&
            std::ranges::any_of(tree.annotations(node).comments, refers));
}

/// Goes on to the next node with a comment, or as far as `onward` leads, if the flag says so.
template <typename Onward>
NodeId landing(const GameTree& tree, NodeId reached, NodeFlag flag, Onward onward)
{
    // As an option of the game, the flag must not skip the comments that it is there to find.
    if (!hasFlag(tree, reached, flag) && (!hasFlag(tree, rootNode, flag) || hasProse(tree, reached)))
        return reached;
    while (const std::optional<NodeId> next = onward(reached)) {
        reached = *next;
        if (hasProse(tree, reached))
            break;
    }
    return reached;
}

} // namespace

bool hasFlag(const GameTree& tree, NodeId node, NodeFlag flag)
{
    return std::ranges::count(writtenFlags(tree.annotations(node)), flagNames.at(static_cast<std::size_t>(flag))) > 0;
}

NodeOptions nodeOptions(const GameTree& tree, NodeId node)
{
    const Annotations& annotations = tree.annotations(node);
    NodeOptions options{.hidePreviousExcept = exceptCount(annotations)};
    for (const std::string_view name : writtenFlags(annotations)) {
        if (const auto flag = enumNamed<NodeFlag>(flagNames, name))
            options.flags.insert(*flag);
    }
    if (const auto values = annotations.values("XJ"); !values.empty())
        options.josekiClass = enumNamed<JosekiClass>(josekiNames, values.front());
    return options;
}

std::optional<JosekiClass> moveClass(const GameTree& tree, NodeId node)
{
    const Annotations& annotations = tree.annotations(node);
    if (const auto values = annotations.values("XJ"); !values.empty())
        return enumNamed<JosekiClass>(josekiNames, values.front());
    constexpr std::pair<std::string_view, JosekiClass> marks[] = {{"BM", JosekiClass::Mistake},
                                                                  {"DO", JosekiClass::Trick},
                                                                  {"TE", JosekiClass::Joseki},
                                                                  {"IT", JosekiClass::Variation}};
    for (const auto& [property, meaning] : marks) {
        if (!annotations.values(property).empty())
            return meaning;
    }
    return std::nullopt;
}

void setNodeOptions(Game& game, NodeId node, const NodeOptions& options)
{
    const bool clears = options.flags.contains(NodeFlag::ClearBoard);
    if (clears != hasFlag(game.tree, node, NodeFlag::ClearBoard) && game.info.rules) {
        Step step = game.tree.step(node);
        std::erase_if(step.placements, [](const Placement& placement) { return !placement.piece; });
        if (clears)
            step.placements = sgf::onClearedBoard(std::move(step.placements), game.info.rules->board().size);
        game.tree.setStep(node, std::move(step));
    }
    Annotations& annotations = game.tree.annotations(node);
    std::vector<std::string> flags;
    flags.reserve(options.flags.size());
    for (const NodeFlag flag : options.flags)
        flags.emplace_back(flagNames.at(static_cast<std::size_t>(flag)));
    for (const std::string_view name : writtenFlags(annotations)) {
        if (!enumNamed<NodeFlag>(flagNames, name))
            flags.emplace_back(name);
    }
    writeFlags(annotations, std::move(flags), formatOf(game.info));
    annotations.setValues("XH", {});
    annotations.setValues("XJ", {});
    if (options.hidePreviousExcept)
        annotations.setValues("XH", {std::to_string(*options.hidePreviousExcept)});
    if (options.josekiClass)
        annotations.setValues("XJ", {std::string(josekiNames.at(static_cast<std::size_t>(*options.josekiClass)))});
}

std::vector<NumberedStone> numberedStones(const Game& game, NodeId node, bool always)
{
    const GameTree& tree = game.tree;
    if (!game.info.rules || (!always && !showsNumbers(tree, node)))
        return {};
    const auto position = game.info.rules->startPosition(game.info.start);
    if (!position)
        return {};
    std::vector<NumberedStone> moves;
    std::map<Square, std::size_t> standing; // The move that put each stone there.
    std::size_t firstShown = 0;
    int nextNumber = 1;
    for (const NodeId id : tree.pathTo(node)) {
        const Step& step = tree.step(id);
        const auto except = exceptCount(tree.annotations(id));
        if (const auto kept = except || !step.move ? except : exceptCount(tree.annotations(rootNode)))
            firstShown = moves.size() - std::min<std::size_t>(*kept, moves.size());
        if (const auto given = tree.annotations(id).values("MN"); !given.empty())
            nextNumber = toNumber<std::uint16_t>(trimmed(given.front())).value_or(nextNumber);
        for (const Square square : (*position)->apply(step).changed)
            standing.erase(square);
        if (step.move && !step.move->legs.empty())
            standing[step.move->legs.back().to] = moves.size();
        if (step.move)
            moves.push_back({step.move->legs.empty() ? Square{} : step.move->legs.back().to, nextNumber++});
    }
    const Setup board = (*position)->setup();
    std::vector<NumberedStone> stones;
    for (std::size_t move = firstShown; move < moves.size(); ++move) {
        const auto found = standing.find(moves[move].square);
        if (found != standing.end() && found->second == move && board.at(found->first))
            stones.push_back(moves[move]);
    }
    return stones;
}

bool showsCoordinates(const GameTree& tree, NodeId node)
{
    return flagApplies(tree, node, NodeFlag::ShowCoordinates);
}

NodeId landingForward(const GameTree& tree, NodeId reached)
{
    return landing(tree, reached, NodeFlag::JumpNext, [&](NodeId node) { return tree.firstChild(node); });
}

NodeId landingBack(const GameTree& tree, NodeId reached)
{
    return landing(tree, reached, NodeFlag::JumpPrevious, [&](NodeId node) { return tree.parent(node); });
}

bool hidesChildMoves(FileType type)
{
    return type == FileType::Problems || type == FileType::ProblemGames;
}

bool hidesChildMoves(const GameInfo& game)
{
    return hidesChildMoves(fileInfoOf(game).type);
}

Side firstToPlay(const Game& game)
{
    const std::vector<NodeId> line = game.tree.mainLine();
    for (const NodeId node : line) {
        const std::optional<Move>& leadIn = game.tree.step(node).move;
        if (leadIn && hasCommand(game.tree.annotations(node), "problem"))
            return opponent(leadIn->side);
    }
    for (const NodeId node : line) {
        if (const auto& move = game.tree.step(node).move)
            return move->side;
    }
    const auto last = positionAt(game, line.back());
    return last ? last->turn() : Side::Black;
}

} // namespace kifolio
