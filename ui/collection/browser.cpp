#include "ui/collection/browser.h"

#include "core/query/evaluate.h"
#include "core/query/parser.h"
#include "core/query/shape_terms.h"
#include "core/variants/registry.h"
#include "ui/collection/display_text.h"
#include "ui/collection/drafts.h"
#include "ui/document/game_cursor.h"

namespace kifolio::ui {

Browser::Browser(GameCursor& cursor, QObject* parent)
    : QObject(parent), cursor_(cursor), drafts_(new Drafts(cursor, this))
{
    for (const JobSlot* slot : {&filtering_, &sorting_, &loading_})
        connect(slot, &JobSlot::runningChanged, this, &Browser::statusChanged);
    connect(&filtering_, &JobSlot::progressed, this, &Browser::searchProgressed);
    connect(&cursor, &GameCursor::positionChanged, this, &Browser::onBoardChanged);
    const auto adoptDocument = [this] {
        if (!drafts_->shown())
            drafts_->add({cursor_.document(), collection_});
    };
    connect(&cursor, &GameCursor::gameChanged, this, adoptDocument);
    connect(drafts_, &Drafts::changed, this, &Browser::followDraft);
    adoptDocument();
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
        connect(collection_.get(), &Collection::openRequested, this, &Browser::openRequested);
        runFilter();
    }
    emit statusChanged();
}

QString Browser::awaited() const
{
    const QString activity = collection_ ? collection_->activity() : QString();
    return activity.isEmpty() && isSearching() ? tr("Searching") : activity;
}

bool Browser::isOneGame() const
{
    return collection_ && !collection_->isLibrary() && !collection_->isPartial() && listing_->catalog &&
           listing_->catalog->gameCount() == 1;
}

bool Browser::isChoosingBoard() const
{
    const bool isListing = collection_ && (isSearching() || !collection_->activity().isEmpty());
    return loading_.isRunning() || (isListing && !state_.hasBoard);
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
    showTypedPattern();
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

void Browser::setRegion(std::optional<MarkedRegion> region)
{
    if (region == region_)
        return;
    const bool isNew = region && !region_;
    showsTypedPattern_ = false;
    region_ = std::move(region);
    onBoardChanged();
    // Marking a region is asking for its games.
    if (isNew)
        setFollowsBoard(true);
}

void Browser::showRegion(const std::optional<MarkedRegion>& region)
{
    region_ = region;
    emit regionShown(region);
    onBoardChanged();
}

void Browser::showTypedPattern()
{
    const auto search = shapeSearchIn(query_);
    const auto region = regionOfHit(query_, {});
    if (!region || state_.game || cursor_.document()->isModified() || (region_ && !showsTypedPattern_))
        return;
    Game pattern = newGame(search->rules());
    Step stones;
    for (const auto& [square, piece] : search->shape()->stones())
        stones.placements.push_back({square, piece});
    pattern.tree.setStep(rootNode, std::move(stones));
    state_.hasBoard = true;
    cursor_.setGame(std::move(pattern));
    showRegion(region);
    showsTypedPattern_ = true;
}

std::string Browser::boardTerm() const
{
    if (!cursor_.position())
        return {};
    const Rules& own = cursor_.position()->rules();
    const Rules* shown = own.hasShapes() ? rulesWithShapes(cursor_.shownBoard().size) : nullptr;
    if (shown && region_) {
        const auto [origin, size] = region_->region;
        if (origin.file + size.files <= shown->board().size.files &&
            origin.rank + size.ranks <= shown->board().size.ranks)
            return shapeTermFor(*shown, cursor_.shownSetup(), region_->region, region_->anything);
    }
    // Set-up stones seldom say whose turn it is, so there the search must not ask.
    if (shown && !cursor_.game().tree.step(cursor_.node()).move)
        return "fen:" + quotedValue(shown->setupText(cursor_.shownSetup()));
    return termFor(shown ? *shown : own, cursor_.shownSetup(), Likeness::Exact);
}

std::shared_ptr<const PositionSearch> Browser::boardSearch() const
{
    const Position* position = cursor_.position();
    if (!position)
        return nullptr;
    if (!position->rules().hasShapes())
        return std::make_shared<PositionSearch>(*position);
    return shapeSearchIn(parseQuery(boardTerm()).value_or(Query{}));
}

void Browser::onBoardChanged()
{
    emit boardChanged();
    if (state_.followsBoard)
        runListing();
}

void Browser::showOtherGame(Game game)
{
    loading_.abandon();
    state_.hasBoard = true;
    state_.game.reset();
    nodeToRestore_.reset();
    cursor_.setGame(std::move(game));
    emit stateChanged();
}

void Browser::showAddition(Game game)
{
    showOtherGame(std::move(game));
    drafts_->shown()->isAddition = true;
    drafts_->update();
}

void Browser::followDraft()
{
    const DraftPtr draft = drafts_->shown();
    const bool isSettled = library_ && library_ == collection_->library() && !loading_.isRunning() && !nodeToRestore_;
    if (isSettled && draft && draft->collection == collection_ && draft->game() != state_.game) {
        state_.game = draft->game();
        emit stateChanged();
    }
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
            return collection_->report(found.error());
        // Ids in a cache that was made anew are those of other games, unless only the encoding is another.
        const bool isRecoded = std::exchange(reading_, collection_->reading()) != collection_->reading();
        if (library_ && library_->file() != library->file()) {
            state_.game = isRecoded && !cursor_.document()->isModified() ? state_.game : std::nullopt;
            nodeToRestore_ = state_.game ? std::optional(cursor_.node()) : std::nullopt;
        }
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
        return db::search(*library, board, &filter->games, job).map([&](db::Selection found) {
            // The store may have grown since the filter ran, and the total must be of the same moment as the matches.
            found.catalog = filter->catalog;
            return std::make_shared<const Listing>(Listing{found.catalog, db::sorted(found, order)});
        });
    };
    sorting_.start(list, [this](const Result<std::shared_ptr<const Listing>>& listing) {
        if (!listing)
            return collection_->report(listing.error());
        listing_ = *listing;
        emit listingChanged(!std::exchange(isNewQuestion_, false));
        continueRefreshing();
    });
}

void Browser::continueRefreshing()
{
    const db::Catalog& catalog = *listing_->catalog;
    if (nodeToRestore_ && state_.game && catalog.games().contains(*state_.game))
        openGame(*state_.game, nodeToRestore_);
    else if (!state_.hasBoard && !state_.game && catalog.gameCount() > 0)
        chooseBoard(overview_.typicalGame ? *overview_.typicalGame : catalog.games().ids().front());
    if (!collection_->isPartial())
        nodeToRestore_.reset();
    followDraft();
    if (needsRefresh_)
        runFilter();
}

void Browser::chooseBoard(db::GameId typical)
{
    const db::GameId first = listing_->catalog->games().ids({0, db::numberOf(typical) + 1}).front();
    const auto read = [library = library_, typical](const Job&) { return openedGame(*library, typical, {}); };
    loading_.start(read, [this, first](Result<OpenedGame> opened) {
        const bool isAlone = listing_->catalog->gameCount() == 1;
        if (!opened || (isAlone && collection_->isPartial()))
            return;
        state_.hasBoard = true;
        if (cursor_.game().tree.size() > 1)
            return;
        // A database starts from the empty board. A single game, or a file that was made to be read, starts itself.
        const Rules* rules = opened->game.info.rules;
        if (isAlone && state_.query.isEmpty() && !state_.followsBoard) {
            state_.game = first;
            emit stateChanged();
            showOpened(std::move(*opened), rootNode);
        } else if (isAlone || opened->file != FileInfo{}) {
            openGame(first);
        } else if (rules && rules->family() != defaultRules().family()) {
            cursor_.setGame(newGame(*rules));
        }
    });
}

void Browser::openGame(db::GameId id, std::optional<NodeId> node)
{
    if (!collection_)
        return;
    nodeToRestore_ = library_ ? std::nullopt : std::optional(node.value_or(rootNode));
    state_.game = id;
    state_.hasBoard = true;
    emit stateChanged();
    if (!library_)
        return;
    const auto read = [library = library_, id,
                       queries = node ? std::vector{query_} : std::vector{boardQuery(), query_}](const Job&) {
        return openedGame(*library, id, queries);
    };
    loading_.start(read, [this, node](Result<OpenedGame> opened) {
        if (!opened)
            return collection_->report(opened.error());
        const NodeId wanted = node.value_or(opened->hit.node);
        showOpened(std::move(*opened), wanted);
    });
}

void Browser::showOpened(OpenedGame opened, NodeId node)
{
    DraftPtr draft = drafts_->of(*collection_, opened.bookmark.id);
    if (draft) {
        node = correspondingNode(opened.game.tree, node, draft->document->game().tree);
    } else {
        const auto document = std::make_shared<GameDocument>(std::move(opened.game));
        document->setFileInfo(std::move(opened.file));
        // Until the cursor has turned to it, the game that it still shows must not be taken for the chosen one.
        nodeToRestore_ = node;
        draft = drafts_->add({document, collection_, opened.bookmark});
        nodeToRestore_.reset();
    }
    cursor_.setDocument(draft->document, node, opened.hit.orientation.symmetry);
    showRegion(opened.region ? opened.region : region_);
    emit gameOpened();
}

Query Browser::boardQuery() const
{
    const auto search = state_.followsBoard ? boardSearch() : nullptr;
    return search ? Query{PositionTerm{{search}}} : Query{};
}

} // namespace kifolio::ui
