#pragma once

#include "core/formats/file_info.h"
#include "core/tree/edit.h"

#include <QObject>

#include <functional>

namespace kifolio::ui {

/// A game that can be edited, with its whole history. It lives on the GUI thread, whether a cursor shows it or not.
class GameDocument : public QObject {
    Q_OBJECT

public:
    /// Names one state of the game. Undoing returns to an earlier one's name.
    enum class Revision : std::uint64_t {};

    /// How a change appears in the history.
    struct Action {
        QString name;           ///< Such as "Delete Line".
        NodeId node = rootNode; ///< Where the user was, and returns to on undoing it.
        /// Changes in a row with the same key, if it is not empty, are undone as one: typing, or an engine's notes.
        QString mergeKey;
    };
    /// Returns the node that the change leads to, if it moves the user.
    using Change = std::function<std::optional<NodeId>(GameEditor&)>;

    explicit GameDocument(Game game);

    [[nodiscard]] const Game& game() const { return game_; }
    /// What the file says of itself, which only its first game carries.
    [[nodiscard]] const FileInfo& fileInfo() const { return fileInfo_; }
    /// Tells what the file has. It is no edit.
    void setFileInfo(FileInfo info);

    /// False if nothing changed, which leaves no trace in the history.
    bool edit(const Action& action, const Change& change);
    void editFileInfo(const Action& action, FileInfo info);

    /// Empty if there is nothing to undo, or to redo.
    [[nodiscard]] QString undoName() const;
    [[nodiscard]] QString redoName() const;
    void undo();
    void redo();

    [[nodiscard]] Revision revision() const { return revision_; }
    [[nodiscard]] bool isModified() const { return revision_ != saved_; }
    /// Saving takes time, so the game may have gone on from the revision that was written.
    void markSaved(Revision revision);

    /// Why engines, explorer, books and graph must say nothing about this game now, in words for the user; empty if
    /// they may.
    [[nodiscard]] const QString& unaidedReason() const { return unaidedReason_; }
    void setUnaided(const QString& reason);

signals:
    /// The game was edited. The node is the one to show, if the change moves the user.
    void changed(std::optional<kifolio::NodeId> node);
    void modifiedChanged();
    void unaidedChanged();

private:
    /// Takes the document to another state.
    struct Entry {
        Action action;
        NodeId otherNode = rootNode;
        std::vector<Edit> edits;
        std::optional<FileInfo> fileInfo;
        Revision revision{};
    };

    void record(Entry entry, std::optional<NodeId> node);
    void travel(std::vector<Entry>& from, std::vector<Entry>& to);
    void announce(Revision revision, std::optional<NodeId> node);

    Game game_;
    FileInfo fileInfo_;
    QString unaidedReason_;
    std::vector<Entry> undos_;
    std::vector<Entry> redos_;
    Revision revision_{};
    Revision saved_{};
    std::uint64_t revisions_ = 0;
};

} // namespace kifolio::ui
