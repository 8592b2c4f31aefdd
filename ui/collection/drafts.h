#pragma once

#include "db/bookmark.h"
#include "ui/collection/collection.h"
#include "ui/document/game_document.h"

namespace kifolio::ui {

class GameCursor;

/// A document, and where it belongs.
struct Draft {
    std::shared_ptr<GameDocument> document;
    std::shared_ptr<Collection> collection; ///< Null on a board of its own.
    std::optional<db::Bookmark> bookmark;   ///< The game that saving replaces.
    bool isAddition = false;                ///< Without a bookmark: saving adds it to the collection.
    bool isLost = false;                    ///< The collection no longer has the bookmark's game.
    bool isDiscarded = false;               ///< It is about to be read again.
    int savesUnderWay = 0;
    FileInfo file;              ///< As it is saved.
    FileInfo fileTags;          ///< What the game's own tags said of the file then.
    std::optional<Game> origin; ///< What a game without a bookmark began as.

    /// Whether there is work to lose. Bare moves on a collection's blank board only explore it.
    [[nodiscard]] bool isUnsaved() const;
    /// Its id in the collection's store as that is now.
    [[nodiscard]] std::optional<db::GameId> game() const;
    /// Whether no row of a list leads to it.
    [[nodiscard]] bool isUnlisted() const { return !bookmark || isLost; }
    /// The file's properties, if they have been edited in either way.
    [[nodiscard]] std::optional<FileInfo> editedFile() const;
};

using DraftPtr = std::shared_ptr<Draft>;

/// Every document that the cursor shows or has shown, while it has a history or anyone holds it. Those of a collection
/// follow their games when the collection changes.
class Drafts : public QObject {
    Q_OBJECT

public:
    explicit Drafts(GameCursor& cursor, QObject* parent = nullptr);

    [[nodiscard]] const std::vector<DraftPtr>& all() const { return drafts_; }
    [[nodiscard]] std::vector<DraftPtr> unsaved() const;
    /// Null if there is none.
    [[nodiscard]] DraftPtr of(const std::shared_ptr<GameDocument>& document) const;
    [[nodiscard]] DraftPtr of(const Collection& collection, db::GameId id) const;
    [[nodiscard]] DraftPtr shown() const;

    DraftPtr add(Draft draft);
    void forget(const std::function<bool(const DraftPtr&)>& isUnwanted);
    /// Brings back what is saved, as an edit that can be undone.
    void discard(Draft& draft);
    /// Looks in the background whether the games are still where and what they were.
    void refresh();
    /// Call it after changing a draft's fields.
    void update();

signals:
    /// A draft has come or gone, or is saved, unsaved or listed where it was not.
    void changed();
    /// Any document was edited.
    void edited();

private:
    struct Sighting;

    void dropIdle();
    void follow(Draft& draft, const Sighting& sighting);
    void replaceContent(Draft& draft, const QString& name, const Game& game, const FileInfo& file);

    GameCursor& cursor_;
    std::vector<DraftPtr> drafts_;
    std::vector<DraftPtr> lastUnsaved_;
    std::vector<std::weak_ptr<Collection>> collections_;
    JobSlot refreshing_;
};

/// The node of `to` that the same steps lead to, or else the last one on the way.
[[nodiscard]] NodeId correspondingNode(const GameTree& from, NodeId node, const GameTree& to);

} // namespace kifolio::ui
