#include "ui/collection/browser.h"

#include "core/query/evaluate.h"
#include "core/query/parser.h"
#include "db/export.h"
#include "ui/collection/display_text.h"
#include "ui/document/game_cursor.h"

namespace kifolio::ui {

Browser::Browser(GameCursor& cursor, QObject* parent) : QObject(parent), cursor_(cursor)
{
    for (const JobSlot* slot : {&filtering_, &sorting_})
        connect(slot, &JobSlot::runningChanged, this, &Browser::statusChanged);
    connect(&cursor, &GameCursor::positionChanged, this, [this] {
        if (state_.followsBoard)
            runListing();
    });
}

void Browser::show(std::shared_ptr<Collection> collection, BrowseState state, std::optional<NodeId> node)
{
    if (collection_)
        collection_->disconnect(this);
    for (JobSlot* slot : {&filtering_, &sorting_, &loading_})
        slot->abandon();
    collection_ = std::move(collection);
    library_ = nullptr;
    state_ = std::move(state);
    auto query = parseQuery(state_.query.toStdString());
    if (!query)
        state_.query.clear();
    query_ = query.value_or(Query{});
    nodeToRestore_ = state_.game ? node : std::nullopt;
    filter_ = nullptr;
    listing_ = std::make_shared<Listing>();
    overview_ = {};
    isNewQuestion_ = true;
    emit collectionChanged();
    emit stateChanged();
    emit filterChanged();
    emit listingChanged(false);
    if (collection_) {
        connect(collection_.get(), &Collection::gamesChanged, this, &Browser::onGamesChanged);
        connect(collection_.get(), &Collection::statusChanged, this, &Browser::statusChanged);
        runFilter();
    }
    emit statusChanged();
}

void Browser::setQuery(const QString& query)
{
    auto parsed = parseQuery(query.toStdString());
    if (!parsed || query == state_.query)
        return;
    state_.query = query;
    query_ = std::move(*parsed);
    isNewQuestion_ = true;
    emit stateChanged();
    runFilter();
}

void Browser::setOrder(SortOrder order)
{
    if (std::exchange(state_.order, order) == order)
        return;
    isNewQuestion_ = true;
    emit stateChanged();
    runListing();
}

void Browser::setFollowsBoard(bool follows)
{
    if (std::exchange(state_.followsBoard, follows) == follows)
        return;
    isNewQuestion_ = true;
    emit stateChanged();
    runListing();
}

void Browser::showOtherGame(Game game)
{
    loading_.abandon();
    state_.game.reset();
    nodeToRestore_.reset();
    cursor_.setGame(std::move(game));
    emit stateChanged();
}

void Browser::onGamesChanged()
{
    // During an import this comes often. A search under way is left to finish, or a slow one never would.
    needsRefresh_ = true;
    if (!isSearching() || collection_->library() != library_)
        runFilter();
}

void Browser::runFilter()
{
    const std::shared_ptr<db::Library> library = collection_ ? collection_->library() : nullptr;
    if (!library)
        return;
    needsRefresh_ = false;
    sorting_.abandon();
    struct Found {
        std::shared_ptr<const db::Selection> selection;
        db::Overview overview;
    };
    const auto search = [library, query = query_, last = Found{filter_, overview_},
                         isSameQuery = !isNewQuestion_](const Job& job) -> Result<Found> {
        const auto isUnchanged = [&](const auto& catalog) {
            return last.selection && last.selection->catalog == catalog;
        };
        if (isSameQuery && isUnchanged(library->catalog().value_or(nullptr)))
            return last;
        return db::search(*library, query, nullptr, job).map([&](db::Selection found) {
            const db::Overview overview = isUnchanged(found.catalog) ? last.overview : db::overviewOf(*found.catalog);
            return Found{std::make_shared<db::Selection>(std::move(found)), overview};
        });
    };
    filtering_.start(search, [this, library](const Result<Found>& found) {
        if (!found)
            return report(found.error());
        // Ids in a cache that was made anew are those of other games.
        if (library_ && library_->file() != library->file())
            state_.game.reset();
        library_ = library;
        overview_ = found->overview;
        if (std::exchange(filter_, found->selection) != found->selection)
            emit filterChanged();
        runListing();
    });
}

void Browser::runListing()
{
    if (!filter_ || filtering_.isRunning())
        return;
    const auto list = [library = library_, filter = filter_, board = boardQuery(),
                       order = state_.order](const Job& job) {
        return db::search(*library, board, &filter->games, job).map([&](const db::Selection& found) {
            return std::make_shared<const Listing>(Listing{found.catalog, db::sorted(found, order)});
        });
    };
    sorting_.start(list, [this](const Result<std::shared_ptr<const Listing>>& listing) {
        if (!listing)
            return report(listing.error());
        listing_ = *listing;
        emit listingChanged(!std::exchange(isNewQuestion_, false));
        continueRefreshing();
    });
}

void Browser::continueRefreshing()
{
    const db::Catalog& catalog = *listing_->catalog;
    if (nodeToRestore_ && state_.game && catalog.games().contains(*state_.game))
        load(*state_.game, nodeToRestore_);
    else if (catalog.gameCount() == 1 && !collection_->isPartial() && !state_.game && cursor_.game().tree.size() == 1)
        openGame(catalog.games().ids().front());
    if (needsRefresh_)
        runFilter();
}

void Browser::load(db::GameId id, std::optional<NodeId> node)
{
    if (!library_)
        return;
    nodeToRestore_.reset();
    state_.game = id;
    emit stateChanged();
    const auto read = [library = library_, id, node, query = query_, board = boardQuery()](const Job&) {
        return db::readGame(*library, id)
            .and_then([](const FoundGame& found) { return unpack(found.game); })
            .map([&](Game game) {
                const auto onBoard = matchingNode(board, game);
                const NodeId shown = node ? *node : onBoard ? *onBoard : matchingNode(query, game).value_or(rootNode);
                return std::pair(std::move(game), shown);
            });
    };
    loading_.start(read, [this](Result<std::pair<Game, NodeId>> loaded) {
        if (!loaded)
            return report(loaded.error());
        cursor_.setGame(std::move(loaded->first), loaded->second);
    });
}

Query Browser::boardQuery() const
{
    const Position* position = cursor_.position();
    if (!state_.followsBoard || !position)
        return {};
    return {PositionTerm{{std::make_shared<PositionSearch>(position->rules(), ExactPosition{position->setup()})}}};
}

void Browser::report(const Error& error)
{
    collection_->setNotice(Collection::Notice{Collection::Notice::Kind::NeedsReload, errorText(error)});
}

} // namespace kifolio::ui
