#pragma once

#include "core/formats/reading.h"
#include "db/listing.h"
#include "ui/collection/collection.h"
#include "ui/collection/opened_game.h"

namespace kifolio::ui {

class Drafts;
class GameCursor;

/// What the user has asked of a collection.
struct BrowseState {
    QString query; ///< Always valid.
    SortOrder order;
    bool followsBoard = false;
    std::optional<db::GameId> game; ///< The one on the board, if it is from the collection.
    bool hasBoard = false;          ///< Until then, the board takes the kind of game that the collection has.
    bool operator==(const BrowseState&) const = default;
};

/// The games that the list shows, in its order.
struct Listing {
    std::shared_ptr<const db::Catalog> catalog;
    std::vector<db::GameId> games;
};

/// The filter that the list, the explorer and the board share. All searching happens off the GUI thread.
class Browser : public QObject {
    Q_OBJECT

public:
    explicit Browser(GameCursor& cursor, QObject* parent = nullptr);

    /// Turns to another collection, or to none. With `node`, the state's game is put on the board there.
    void show(std::shared_ptr<Collection> collection, BrowseState state, std::optional<NodeId> node = std::nullopt);

    [[nodiscard]] GameCursor& cursor() const { return cursor_; }
    [[nodiscard]] Drafts& drafts() const { return *drafts_; }
    [[nodiscard]] Collection* collection() const { return collection_.get(); }
    /// The store that filter() and listing() are from.
    [[nodiscard]] const std::shared_ptr<db::Library>& library() const { return library_; }
    [[nodiscard]] const BrowseState& state() const { return state_; }

    /// A query with a mistake in it is ignored.
    void setQuery(const QString& query);
    void setOrder(SortOrder order);
    void setFollowsBoard(bool follows);
    /// With a region, only that part of the board is searched and explored.
    void setRegion(std::optional<MarkedRegion> region);
    /// Puts the region on the board, leaving the filter as it is.
    void showRegion(const std::optional<MarkedRegion>& region);
    [[nodiscard]] const std::optional<MarkedRegion>& region() const { return region_; }
    [[nodiscard]] bool hasRegion() const { return region_.has_value(); }

    /// The query term for the board as it is shown, or for its region; empty without a position.
    [[nodiscard]] std::string boardTerm() const;
    /// The search for the same; null without a position.
    [[nodiscard]] std::shared_ptr<const PositionSearch> boardSearch() const;

    /// The games that match the query, whatever the board shows. Null until there are results.
    [[nodiscard]] const std::shared_ptr<const db::Selection>& filter() const { return filter_; }
    /// Never null.
    [[nodiscard]] const std::shared_ptr<const Listing>& listing() const { return listing_; }
    /// Of the whole collection.
    [[nodiscard]] const db::Overview& overview() const { return overview_; }
    [[nodiscard]] bool isSearching() const { return filtering_.isRunning() || sorting_.isRunning(); }
    /// What must end before the listed games are all there and a task can start on them; empty if nothing.
    [[nodiscard]] QString awaited() const;
    /// Whether the collection is a file of one game, which needs no list.
    [[nodiscard]] bool isOneGame() const;
    /// Whether the board may be about to turn to a game of the collection, or to its kind of game.
    [[nodiscard]] bool isChoosingBoard() const;

    /// Puts the game on the board, with any unsaved changes, at this node or else at the position that was searched
    /// for.
    void openGame(db::GameId id, std::optional<NodeId> node = std::nullopt);
    /// Puts a game that is not from the collection on the board.
    void showOtherGame(Game game);
    /// Likewise, and saving adds it to the collection.
    void showAddition(Game game);

signals:
    void collectionChanged();
    /// The collection's status, or whether a search or the reading of a game is under way, has changed.
    void statusChanged();
    /// Only searches that replay many games tell of it.
    void searchProgressed(kifolio::Progress progress);
    void stateChanged();
    void filterChanged();
    /// The board's position or its region has changed.
    void boardChanged();
    void gameOpened();
    void openRequested(const QString& path);
    /// The board should show this region: a hit has the pattern there, or another tab had it.
    void regionShown(const std::optional<kifolio::ui::MarkedRegion>& region);
    /// `isRefresh` is set when the question is the same and only the collection has changed.
    void listingChanged(bool isRefresh);

private:
    void onGamesChanged();
    void runFilter();
    void runListing();
    void continueRefreshing();
    void chooseBoard(db::GameId typical);
    void onBoardChanged();
    void showTypedPattern();
    void showOpened(OpenedGame opened, NodeId node);
    void followDraft();
    [[nodiscard]] Query boardQuery() const;

    GameCursor& cursor_;
    Drafts* drafts_;
    std::shared_ptr<Collection> collection_;
    std::shared_ptr<db::Library> library_;
    BrowseState state_;
    Query query_;
    std::shared_ptr<const db::Selection> filter_;
    std::shared_ptr<const Listing> listing_ = std::make_shared<Listing>();
    db::Overview overview_;
    std::optional<MarkedRegion> region_;
    std::optional<NodeId> nodeToRestore_;
    bool isNewQuestion_ = true;
    bool needsRefresh_ = false;
    bool showsTypedPattern_ = false;
    Reading reading_;
    JobSlot filtering_;
    JobSlot sorting_;
    JobSlot loading_;
};

} // namespace kifolio::ui
