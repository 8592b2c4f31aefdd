#include "ui/collection/drafts.h"

#include "core/tree/reading_order.h"
#include "core/variants/registry.h"
#include "ui/collection/opened_game.h"
#include "ui/document/game_cursor.h"

namespace kifolio::ui {

namespace {

bool canLookFor(const Draft& draft)
{
    return draft.bookmark && draft.savesUnderWay == 0 && draft.collection->library() &&
           (draft.game() || !draft.collection->isPartial());
}

} // namespace

/// What became of a draft's game.
struct Drafts::Sighting {
    enum class Kind : std::uint8_t { Unchanged, AsEdited, Changed, Gone, Unknown };

    std::weak_ptr<Draft> draft;
    db::Bookmark bookmark;
    GameDocument::Revision revision{};
    std::shared_ptr<db::Library> library;
    std::optional<Game> edited;
    Kind kind = Kind::Unknown;
    OpenedGame stored;

    void look(const Job& job)
    {
        Result<std::optional<db::GameId>> found = db::findAgain(*library, bookmark, job);
        kind = Kind::Unchanged;
        // A crash can come between a save and the journal's hearing of it.
        if (found && !*found && edited) {
            found = db::findAgain(*library, {bookmark.store, bookmark.id, db::fingerprintOf(pack(*edited))}, job);
            kind = Kind::AsEdited;
        }
        const auto catalog = library->catalog();
        if (found && !*found && catalog) {
            const bool isThere = bookmark.store == library->file() && (*catalog)->games().contains(bookmark.id);
            kind = isThere ? Kind::Changed : Kind::Gone;
        }
        if (kind == Kind::Gone)
            return;
        auto opened = found.and_then([&](auto id) { return openedGame(*library, id.value_or(bookmark.id), {}); });
        if (opened && catalog)
            stored = std::move(*opened);
        else
            kind = Kind::Unknown;
    }
};

bool Draft::isUnsaved() const
{
    if (!document->isModified() || isDiscarded)
        return false;
    const Game& game = document->game();
    if (!collection || bookmark || isAddition || !game.info.tags.empty() || document->fileInfo() != file)
        return true;
    constexpr std::size_t mostExploringMoves = 20;
    const std::vector<NodeId> nodes = fileOrder(game.tree);
    return nodes.size() > (origin ? origin->tree.size() : 1) + mostExploringMoves ||
           std::ranges::any_of(nodes, [&](NodeId node) { return !game.tree.annotations(node).empty(); });
}

std::optional<db::GameId> Draft::game() const
{
    const bool isListed = !isUnlisted() && collection->library() && collection->library()->file() == bookmark->store;
    return isListed ? std::optional(bookmark->id) : std::nullopt;
}

std::optional<FileInfo> Draft::editedFile() const
{
    if (document->fileInfo() != file)
        return document->fileInfo();
    const FileInfo tagged = fileInfoOf(document->game().info);
    return tagged != fileTags ? std::optional(tagged) : std::nullopt;
}

Drafts::Drafts(GameCursor& cursor, QObject* parent) : QObject(parent), cursor_(cursor)
{
    connect(&cursor, &GameCursor::gameChanged, this, &Drafts::dropIdle);
}

std::vector<DraftPtr> Drafts::unsaved() const
{
    std::vector<DraftPtr> found;
    std::ranges::copy_if(drafts_, std::back_inserter(found), &Draft::isUnsaved);
    return found;
}

DraftPtr Drafts::of(const std::shared_ptr<GameDocument>& document) const
{
    const auto found = std::ranges::find(drafts_, document, &Draft::document);
    return found == drafts_.end() ? nullptr : *found;
}

DraftPtr Drafts::of(const Collection& collection, db::GameId id) const
{
    DraftPtr found;
    for (const DraftPtr& draft : drafts_) {
        if (draft->collection.get() == &collection && draft->game() == id && (!found || !found->isUnsaved()))
            found = draft;
    }
    return found;
}

DraftPtr Drafts::shown() const
{
    return of(cursor_.document());
}

DraftPtr Drafts::add(Draft draft)
{
    draft.file = draft.document->fileInfo();
    draft.fileTags = fileInfoOf(draft.document->game().info);
    if (!draft.bookmark && !draft.document->isModified())
        draft.origin = draft.document->game();
    DraftPtr added = drafts_.emplace_back(std::make_shared<Draft>(std::move(draft)));
    const auto onEdit = [this] {
        if (unsaved() != lastUnsaved_)
            update();
        emit edited();
    };
    connect(added->document.get(), &GameDocument::changed, this, onEdit);
    connect(added->document.get(), &GameDocument::modifiedChanged, this, onEdit);
    update();
    return added;
}

void Drafts::forget(const std::function<bool(const DraftPtr&)>& isUnwanted)
{
    std::erase_if(drafts_, [&](const DraftPtr& draft) {
        const bool goes = isUnwanted(draft);
        if (goes)
            draft->document->disconnect(this);
        return goes;
    });
    update();
}

void Drafts::discard(Draft& draft)
{
    if (draft.isUnlisted()) {
        const GameInfo& info = draft.document->game().info;
        draft.bookmark.reset();
        draft.isLost = false;
        replaceContent(draft, tr("Discard Changes"),
                       draft.origin.value_or(newGame(info.rules ? *info.rules : defaultRules())), draft.file);
    } else {
        draft.isDiscarded = true;
        refresh();
    }
    update();
}

void Drafts::update()
{
    lastUnsaved_ = unsaved();
    std::map<std::shared_ptr<Collection>, db::GameSet> unsavedGames;
    for (const std::weak_ptr<Collection>& known : std::exchange(collections_, {})) {
        if (const auto collection = known.lock())
            unsavedGames[collection] = {};
    }
    bool needsFinding = false;
    for (const DraftPtr& draft : drafts_) {
        if (!draft->collection)
            continue;
        db::GameSet& games = unsavedGames[draft->collection];
        if (const auto id = draft->game(); id && draft->isUnsaved())
            games.insert(*id);
        needsFinding = needsFinding || (canLookFor(*draft) && !draft->isLost && !draft->game());
    }
    for (auto& [collection, games] : unsavedGames) {
        connect(collection.get(), &Collection::gamesChanged, this, &Drafts::refresh, Qt::UniqueConnection);
        collection->setUnsavedGames(std::move(games));
        collections_.push_back(collection);
    }
    if (needsFinding && !refreshing_.isRunning())
        refresh();
    emit changed();
}

void Drafts::dropIdle()
{
    forget([](const DraftPtr& draft) {
        const bool hasHistory = !draft->document->undoName().isEmpty() || !draft->document->redoName().isEmpty();
        return draft->document.use_count() == 1 && !draft->isUnsaved() && draft->savesUnderWay == 0 &&
               (!hasHistory || draft->isUnlisted());
    });
}

void Drafts::refresh()
{
    std::vector<Sighting> wanted;
    for (const DraftPtr& draft : drafts_) {
        if (!canLookFor(*draft))
            continue;
        const GameDocument& document = *draft->document;
        wanted.push_back({draft, *draft->bookmark, document.revision(), draft->collection->library(),
                          draft->isUnsaved() ? std::optional(document.game()) : std::nullopt});
    }
    if (wanted.empty())
        return;
    auto look = [sightings = std::move(wanted)](const Job& job) mutable {
        for (Sighting& sighting : sightings)
            sighting.look(job);
        return std::move(sightings);
    };
    refreshing_.start(std::move(look), [this](const std::vector<Sighting>& sightings) {
        for (const Sighting& sighting : sightings) {
            const DraftPtr draft = sighting.draft.lock();
            if (draft && draft->bookmark == sighting.bookmark && draft->savesUnderWay == 0)
                follow(*draft, sighting);
        }
        update();
    });
}

void Drafts::follow(Draft& draft, const Sighting& sighting)
{
    using enum Sighting::Kind;
    GameDocument& document = *draft.document;
    if (sighting.kind == Gone || sighting.kind == Unknown) {
        // What cannot be read now may be there later, so a bookmark that leads to it is kept.
        draft.isLost = draft.isLost || sighting.kind == Gone || !draft.game();
        if (std::exchange(draft.isDiscarded, false) && draft.isLost)
            discard(draft);
        else if (draft.isLost && !document.isModified())
            draft.bookmark.reset();
        return;
    }
    draft.isLost = false;
    const OpenedGame& stored = sighting.stored;
    if (sighting.kind == Changed && draft.isUnsaved())
        return;
    draft.bookmark = stored.bookmark;
    if (std::exchange(draft.isDiscarded, false))
        return replaceContent(draft, tr("Discard Changes"), stored.game, stored.file);
    if (sighting.kind == Changed)
        return replaceContent(draft, tr("Reloading This Game"), stored.game, stored.file);
    if (document.fileInfo() == draft.file)
        document.setFileInfo(stored.file);
    draft.file = stored.file;
    if (sighting.kind == AsEdited && document.fileInfo() == stored.file)
        document.markSaved(sighting.revision);
}

void Drafts::replaceContent(Draft& draft, const QString& name, const Game& game, const FileInfo& file)
{
    GameDocument& document = *draft.document;
    const NodeId node = cursor_.document() == draft.document ? cursor_.node() : rootNode;
    draft.isDiscarded = true;
    // Any edit mends a damaged game, so only undoing leads back to one.
    while (game.info.isDamaged() && !document.game().info.isDamaged() && !document.undoName().isEmpty())
        document.undo();
    document.edit({name, node}, [&](GameEditor& editor) -> std::optional<NodeId> {
        editor.setInfo(game.info);
        if (editor.tree() == game.tree)
            return std::nullopt;
        const NodeId same = correspondingNode(editor.tree(), node, game.tree);
        editor.setTree(game.tree);
        return same;
    });
    document.editFileInfo({name, node}, file);
    draft.file = file;
    draft.fileTags = fileInfoOf(game.info);
    document.markSaved(document.revision());
    draft.isDiscarded = false;
}

NodeId correspondingNode(const GameTree& from, NodeId node, const GameTree& to)
{
    NodeId reached = rootNode;
    if (!from.contains(node))
        return reached;
    const std::vector<NodeId> path = from.pathTo(node);
    for (const NodeId next : std::span(path).subspan(1)) {
        // Siblings can have the same step, as the chapters of a joseki file do.
        const auto isAlike = [&](const GameTree& tree, NodeId child) { return tree.step(child) == from.step(next); };
        std::vector<NodeId> alike = to.children(reached);
        std::erase_if(alike, [&](NodeId child) { return !isAlike(to, child); });
        if (alike.empty())
            break;
        std::size_t place = 0;
        for (NodeId elder = *from.firstChild(*from.parent(next)); elder != next; elder = *from.nextSibling(elder))
            place += isAlike(from, elder) ? 1 : 0;
        reached = alike[std::min(place, alike.size() - 1)];
    }
    return reached;
}

} // namespace kifolio::ui
