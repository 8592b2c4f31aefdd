#include "core/edit/merge.h"

#include "core/base/ascii.h"
#include "core/edit/commands.h"
#include "core/edit/transpositions.h"
#include "core/tree/reading_order.h"

#include <fmt/ranges.h>

namespace kifolio {
namespace {

template <typename Value>
void appendMissing(std::vector<Value>& kept, const std::vector<Value>& more)
{
    for (const Value& value : more) {
        if (std::ranges::find(kept, value) == kept.end())
            kept.push_back(value);
    }
}

void mergeProse(Annotations& kept, Comment::Place place, const std::string& prose)
{
    const auto saysIt = [&](const Comment& comment) {
        return ('\n' + proseOf(comment.text) + '\n').find('\n' + prose + '\n') != std::string::npos;
    };
    if (!prose.empty() && std::ranges::none_of(kept.comments, saysIt))
        insertComment(kept, {place, prose});
}

void mergeCommand(Annotations& kept, const CommentCommand& command)
{
    const std::optional<std::string> own = commandValue(kept, command.name);
    if (!own && command.value.empty()) {
        insertComment(kept, {.text = fmt::format("[%{}]", command.name)});
    } else if (!own) {
        setCommand(kept, command.name, command.value);
    } else if (command.name == "cal" || command.name == "csl") {
        std::vector<std::string_view> marks = split(*own, ',');
        appendMissing(marks, split(command.value, ','));
        setCommand(kept, command.name, fmt::format("{}", fmt::join(marks, ",")));
    } else if (command.name == "name" && *own != command.value) {
        mergeProse(kept, Comment::Place::AfterMove, std::string(command.value));
    }
}

void mergeProperty(Annotations& kept, const Property& property)
{
    static constexpr std::string_view lists[] = {"AR", "CR", "LB", "LN", "MA", "SL", "SQ", "TR", "XF", "XS"};
    const auto own = std::ranges::find(kept.properties, property.name, &Property::name);
    if (own == kept.properties.end())
        kept.properties.push_back(property);
    else if (std::ranges::binary_search(lists, property.name))
        appendMissing(own->values, property.values);
    else if (property.name == "N" && own->values != property.values && !property.values.empty())
        mergeProse(kept, Comment::Place::AfterMove, std::string(trimmed(property.values.front())));
}

/// Such as "Alder – Birch, Club Cup, 1999, 1-0"; empty if the tags name nobody.
std::string citationOf(const GameInfo& info)
{
    const auto known = [&](Header header) {
        const std::string_view value = info.header(header);
        const std::size_t last = value.find_last_not_of("?.*-");
        return last == value.npos ? "" : value.substr(0, header == Header::Date ? last + 1 : value.size());
    };
    const bool blackOpens = info.rules->initialSetup().turn == Side::Black;
    const std::string_view first = known(blackOpens ? Header::Black : Header::White);
    const std::string_view second = known(blackOpens ? Header::White : Header::Black);
    if (first.empty() && second.empty())
        return {};
    std::string text = fmt::format("{} – {}", first.empty() ? "?" : first, second.empty() ? "?" : second);
    for (const Header header : {Header::Event, Header::Date, Header::Result}) {
        if (!known(header).empty())
            text.append(", ").append(known(header));
    }
    return text;
}

std::optional<NodeId> firstNodeWith(const Game& game, Key key)
{
    std::optional<NodeId> found;
    forEachPosition(game, [&](NodeId node, const Position& position) {
        found = positionKey(position) == key ? std::optional(node) : std::nullopt;
        return !found;
    });
    return found;
}

} // namespace

void mergeAnnotations(Annotations& kept, const Annotations& more)
{
    if (kept.empty()) {
        kept = more;
        return;
    }
    for (const Comment& comment : more.comments) {
        for (const CommentCommand& command : commandsIn(comment.text))
            mergeCommand(kept, command);
        mergeProse(kept, comment.place, proseOf(comment.text));
    }
    appendMissing(kept.nags, more.nags);
    for (const Property& property : more.properties)
        mergeProperty(kept, property);
}

NodeId mergeBelow(GameEditor& editor, NodeId target, const GameTree& source, NodeId from)
{
    std::vector<NodeId> targets(source.size());
    targets[indexOf(from)] = target;
    for (std::vector<NodeId> pending{from}; !pending.empty();) {
        const NodeId node = pending.back();
        const NodeId into = targets[indexOf(node)];
        pending.pop_back();
        editor.annotate(into, [&](Annotations& kept) {
            mergeAnnotations(kept, source.annotations(node));
            for (Comment& comment : kept.comments)
                comment.place = into == rootNode ? Comment::Place::AfterMove : comment.place;
        });
        for (const NodeId child : source.children(node)) {
            auto same = editor.tree().firstChild(into);
            while (same && editor.tree().step(*same) != source.step(child))
                same = editor.tree().nextSibling(*same);
            targets[indexOf(child)] = same ? *same : editor.addChild(into, source.step(child));
            pending.push_back(child);
        }
    }
    return targets[indexOf(source.lineFrom(from).back())];
}

Result<> mergeGame(GameEditor& editor, const Game& source)
{
    const Game& game = editor.game();
    const auto start = positionAt(source, rootNode);
    if (!start || !game.info.rules || start->rules().family() != game.info.rules->family() ||
        start->rules().board().size != game.info.rules->board().size)
        return failure("it is a game of another kind or on another board");
    std::optional<NodeId> target = firstNodeWith(game, positionKey(*start));
    // Handicap games and problems set their stones up on the empty board, which a node below the root can do too.
    if (!target && source.info.start == game.info.start && game.tree.step(rootNode) == Step{})
        target = editor.addChild(rootNode, source.tree.step(rootNode));
    if (!target)
        return failure("it starts from a position that this game does not reach");
    const bool isSameGame = source.info.tags == game.info.tags;
    editor.annotate(mergeBelow(editor, *target, source.tree, rootNode), [&](Annotations& last) {
        mergeProse(last, Comment::Place::AfterMove, isSameGame ? "" : citationOf(source.info));
        mergeProse(last, Comment::Place::AfterMove, source.info.verbatim);
    });
    return {};
}

} // namespace kifolio
