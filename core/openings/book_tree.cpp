#include "core/openings/book_tree.h"

#include "core/base/ascii.h"
#include "core/edit/commands.h"
#include "core/openings/walk.h"

#include <algorithm>

namespace kifolio::openings {
namespace {

constexpr std::uint32_t treeVersion = 1;
constexpr std::string_view notHeld = "none";

std::optional<std::uint32_t> commandNumber(const Annotations& annotations, std::string_view name)
{
    return toNumber<std::uint32_t>(commandValue(annotations, name).value_or(""));
}

std::string entryComment(const std::optional<BookEntry>& entry)
{
    if (!entry)
        return fmt::format("[%weight {}]", notHeld);
    return fmt::format("[%weight {}]", entry->weight) + (entry->learn ? fmt::format(" [%learn {}]", entry->learn) : "");
}

bool holdsOnlyAnEntry(const Annotations& annotations)
{
    const auto isEntry = [](const CommentCommand& command) {
        return command.name == "weight" || command.name == "learn";
    };
    return annotations.nags.empty() && annotations.properties.empty() &&
           std::ranges::all_of(annotations.comments, [&](const Comment& comment) {
               return proseOf(comment.text).empty() && std::ranges::all_of(commandsIn(comment.text), isEntry);
           });
}

} // namespace

Result<Game> treeOf(const Book& book, const Job& job)
{
    Game game = newGame(book.rules());
    game.tree.annotations(rootNode).comments.push_back({.text = fmt::format("[%book {}]", treeVersion)});
    std::map<std::pair<Walk::Stop, MoveCode>, NodeId> nodes;
    const auto addMoves = [&](const Walk::Visit& visit) {
        const NodeId parent = visit.origin ? nodes.at(*visit.origin) : rootNode;
        for (const Branch& branch : visit.branches) {
            const NodeId node = game.tree.addChild(parent, {branch.move});
            game.tree.annotations(node).comments.push_back({.text = entryComment(branch.entry)});
            nodes.emplace(std::pair(visit.stop, *visit.place.codeOf(branch.move)), node);
        }
    };
    return Walk(book).run(startOf(book.rules()), job, addMoves).map([&] { return std::move(game); });
}

Result<> TreeReader::add(const Game& game)
{
    ++games_;
    const Annotations& root = game.tree.annotations(rootNode);
    const auto version = commandNumber(root, "book");
    if (version > treeVersion)
        return failure("the book is of version {}, and this Kifolio reads only up to {}", *version, treeVersion);
    if (version && game.info.isDamaged())
        return failure("the book is damaged: {}", game.info.warnings.empty() ? "" : game.info.warnings.back().reason);
    isOwnForm_ &= version && root.comments.size() == 1 && proseOf(root.comments.front().text).empty();
    if (!book_ && game.info.rules)
        book_.emplace(*game.info.rules);
    if (!book_ || !covers(book_->rules(), game.info.rules))
        return {};
    forEachMove(game, UINT32_MAX, [&](const Place& place, NodeId node, std::uint32_t) {
        const Annotations& notes = game.tree.annotations(node);
        isOwnForm_ &= holdsOnlyAnEntry(notes);
        const auto code = place.codeOf(*game.tree.step(node).move);
        if (!code || commandValue(notes, "weight") == notHeld)
            return;
        Entries entries = book_->entries(place.key());
        auto entry = std::ranges::find(entries, *code, &BookEntry::code);
        if (entry == entries.end())
            entry = entries.insert(entry, {*code});
        const std::uint64_t weight = isMarkedBad(notes) ? 0 : commandNumber(notes, "weight").value_or(1);
        entry->weight = static_cast<Weight>(std::min<std::uint64_t>(entry->weight + weight, mostWeight));
        entry->learn = commandNumber(notes, "learn").value_or(entry->learn);
        book_->set(place.key(), std::move(entries));
    });
    return {};
}

bool isPlayable(const Annotations& annotations)
{
    return !isMarkedBad(annotations) && commandNumber(annotations, "weight") != 0U;
}

} // namespace kifolio::openings
