#include "db/change_target.h"

#include "db/compaction.h"
#include "db/file_target.h"
#include "db/game_blob.h"

namespace kifolio::db {
namespace {

class LibraryTarget final : public ChangeTarget {
public:
    explicit LibraryTarget(const ChangeSession& session) : session_(session) {}

    std::string take(const FoundGame& game) override { return blobOf(game.game); }
    std::string contentOf(PackedGame game, std::string_view /*replaced*/) override { return blobOf(game); }

    void put(const FoundGame& replaced, std::string_view content) override
    {
        session_.rows.replace(GameId{replaced.number}, valueOrAbandon(gameFromBlob(content)), replaced.location);
    }

    void add(PackedGame game) override { session_.rows.add(game, {}); }

    void commit() override
    {
        session_.rows.finish(session_.job);
        stopIfAsked(session_.job);
        session_.writer.commit();
        mergeFragments(session_.writer, session_.job);
    }

private:
    ChangeSession session_;
};

} // namespace

tl::expected<void, ChangeError> changeStore(const Library& library, const WriteOptions& options, const Job& job,
                                            const RowUpdater::Observer& observer,
                                            const std::function<void(Snapshot&, ChangeTarget&)>& work)
{
    const auto change = [&] {
        const bool isCache = library.role() == Library::Role::Cache;
        if (isCache && library.hasVanished())
            throw ChangeError{ChangeError::Kind::FileChanged, "the file must be read again, since its cache is gone"};
        // A writer would sweep away the games that a stopped indexing still lists.
        if (isCache && needsRecovery(readState(*library.borrowConnection())))
            throw ChangeError{ChangeError::Kind::FileChanged, "the file has not been read to its end"};
        Writer writer(library);
        const std::shared_ptr<const Catalog> catalog = library.catalogAt(writer.connection());
        Snapshot snapshot{writer.connection(), catalog, {writer.connection(), catalog->names()}};
        RowUpdater rows(writer, *catalog, observer);
        const ChangeSession session{writer, snapshot, rows, options, job};
        const auto target = isCache ? makeFileTarget(session) : std::make_unique<LibraryTarget>(session);
        work(snapshot, *target);
        target->commit();
    };
    try {
        return guarded(library.file(), change).map_error([](const Error& error) {
            return ChangeError{ChangeError::Kind::Other, error.message};
        });
    } catch (const ChangeError& error) {
        return tl::unexpected(error);
    }
}

} // namespace kifolio::db
