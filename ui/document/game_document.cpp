#include "ui/document/game_document.h"

#include "core/edit/tags.h"

namespace kifolio::ui {

GameDocument::GameDocument(Game game) : game_(std::move(game)), fileInfo_(fileInfoOf(game_.info)) {}

void GameDocument::setFileInfo(FileInfo info)
{
    fileInfo_ = std::move(info);
}

bool GameDocument::edit(const Action& action, const Change& change)
{
    GameEditor editor(game_);
    const std::optional<NodeId> node = change(editor);
    std::vector<Edit> inverse = editor.takeInverse();
    if (inverse.empty())
        return false;
    // A damaged game is saved as its text, in which the change would be lost.
    if (!salvageDamaged(editor)) {
        std::ignore = applyEdits(game_, std::move(inverse));
        return false;
    }
    std::ranges::move(editor.takeInverse(), std::back_inserter(inverse));
    record({action, node.value_or(action.node), std::move(inverse)}, node);
    return true;
}

void GameDocument::editFileInfo(const Action& action, FileInfo info)
{
    if (info != fileInfo_)
        record({action, action.node, {}, std::exchange(fileInfo_, std::move(info))}, std::nullopt);
}

QString GameDocument::undoName() const
{
    return undos_.empty() ? QString() : undos_.back().action.name;
}

QString GameDocument::redoName() const
{
    return redos_.empty() ? QString() : redos_.back().action.name;
}

void GameDocument::undo()
{
    travel(undos_, redos_);
}

void GameDocument::redo()
{
    travel(redos_, undos_);
}

void GameDocument::markSaved(Revision revision)
{
    const bool wasModified = isModified();
    saved_ = revision;
    if (wasModified != isModified())
        emit modifiedChanged();
}

void GameDocument::setUnaided(const QString& reason)
{
    if (std::exchange(unaidedReason_, reason) != reason)
        emit unaidedChanged();
}

void GameDocument::record(Entry entry, std::optional<NodeId> node)
{
    const bool merges = !entry.action.mergeKey.isEmpty() && !undos_.empty() && redos_.empty() && isModified() &&
                        undos_.back().action.mergeKey == entry.action.mergeKey && !entry.fileInfo;
    redos_.clear();
    if (merges) {
        std::ranges::move(entry.edits, std::back_inserter(undos_.back().edits));
        undos_.back().otherNode = entry.otherNode;
    } else {
        entry.revision = revision_;
        undos_.push_back(std::move(entry));
    }
    announce(Revision{++revisions_}, node);
}

void GameDocument::travel(std::vector<Entry>& from, std::vector<Entry>& to)
{
    if (from.empty())
        return;
    Entry& entry = to.emplace_back(std::move(from.back()));
    from.pop_back();
    entry.edits = applyEdits(game_, std::move(entry.edits));
    if (entry.fileInfo)
        std::swap(*entry.fileInfo, fileInfo_);
    std::swap(entry.action.node, entry.otherNode);
    announce(std::exchange(entry.revision, revision_), entry.otherNode);
}

void GameDocument::announce(Revision revision, std::optional<NodeId> node)
{
    const bool wasModified = isModified();
    revision_ = revision;
    emit changed(node);
    if (wasModified != isModified())
        emit modifiedChanged();
}

} // namespace kifolio::ui
