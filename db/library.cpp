#include "db/library.h"

#include "core/formats/output_file.h"
#include "db/snapshot.h"
#include "db/writer.h"

#include <sys/stat.h>

#include <fstream>

namespace kifolio::db {
namespace {

std::uint64_t inodeOf(const std::filesystem::path& file)
{
    struct stat status {};
    return stat(file.c_str(), &status) == 0 ? status.st_ino : 0;
}

bool isMissingOrEmpty(const std::filesystem::path& file)
{
    return !std::filesystem::exists(file) || std::filesystem::file_size(file) == 0;
}

void removeLogOf(const std::filesystem::path& file)
{
    std::error_code ignored;
    for (const char* suffix : {"-wal", "-shm"})
        std::filesystem::remove(file.string() + suffix, ignored);
}

/// A library appears whole, so that an empty file is always one that has lost its content.
void createLibrary(const std::filesystem::path& file)
{
    if (compressionByName(file) != Compression::None)
        throw Failure("a library cannot be compressed; give it a name that ends in .kifolio");
    const auto output = valueOrAbandon(OutputFile::open(file, IfExists::Replace));
    const WriteLock lock = WriteLock::take(file);
    if (!isMissingOrEmpty(file))
        return;
    // The log of an earlier library of this name would be played into the new one.
    removeLogOf(std::filesystem::weakly_canonical(file));
    removeAbandonedOutput(output->temporary().parent_path());
    valueOrAbandon(output->write(emptyLibrary()));
    valueOrAbandon(output->commit());
}

} // namespace

Result<std::shared_ptr<Library>> Library::open(const std::filesystem::path& file, Role role)
{
    if (std::error_code error; !std::filesystem::exists(file, error))
        return failure("{}: {}", file.string(), error ? error.message() : "there is no such file");
    return guarded(file, [&] {
        if (std::filesystem::file_size(file) == 0)
            throw Failure("the file is empty, so its games are gone; look for a backup");
        std::unique_ptr<Connection> connection;
        const Result<> opened = guarded(file, [&] {
            connection = std::make_unique<Connection>(file, Connection::Mode::Existing);
            // Migrating would take over any empty database, and SQLite takes a file of one byte for one.
            if (connection->number("PRAGMA user_version") == 0)
                throw Failure("this is not a Kifolio library");
            migrate(*connection);
        });
        if (!opened && file.extension() == ".kifolio" && opened.error().message.ends_with("not a Kifolio library"))
            failAsWrecked("its beginning is overwritten, or else this is not a Kifolio library");
        valueOrAbandon(opened);
        const StoreState state = readState(*connection);
        if (needsRecovery(state) && !connection->isReadOnly()) {
            const Result<> recovered = guarded(file, [&] {
                // If the lock is held, the unpublished games are those of a live import.
                if (auto lock = WriteLock::tryToTake(file))
                    Writer(file, std::move(*lock)).bringUpToDate();
            });
            // Readers pass over unpublished games, so a full disk need not keep them out.
            if (state.indexVersion != indexVersion)
                valueOrAbandon(recovered);
        }
        return std::make_shared<Library>(file, role, std::move(connection));
    });
}

Result<std::shared_ptr<Library>> Library::openOrCreate(const std::filesystem::path& file, Role role)
{
    const auto create = [&] {
        if (isMissingOrEmpty(file))
            createLibrary(file);
    };
    return guarded(file, create).and_then([&] { return open(file, role); });
}

Library::Library(std::filesystem::path file, Role role, std::unique_ptr<Connection> connection)
    : file_(std::move(file)), role_(role), inode_(inodeOf(file_))
{
    if (!connection->isFrozen())
        pool_.push_back(std::move(connection));
}

bool Library::hasVanished() const
{
    return inodeOf(file_) != inode_;
}

Library::~Library() = default;

Result<std::shared_ptr<const Catalog>> Library::catalog() const
{
    return readFrom(*this, [](const Snapshot& snapshot) { return snapshot.catalog; });
}

std::shared_ptr<Connection> Library::borrowConnection() const
{
    std::unique_lock lock(poolMutex_);
    // Only the connections that are open can still reach a file that has vanished.
    if (pool_.empty() && hasVanished() &&
        !poolGrew_.wait_for(lock, std::chrono::seconds(5), [this] { return !pool_.empty(); }))
        throw Failure(vanishedLibrary);
    if (pool_.empty())
        pool_.push_back(std::make_unique<Connection>(file_, Connection::Mode::Existing));
    Connection* borrowed = pool_.back().release();
    pool_.pop_back();
    return {borrowed, [this](Connection* returned) {
                std::unique_ptr<Connection> connection(returned);
                const std::scoped_lock returning(poolMutex_);
                if (!connection->isFrozen())
                    pool_.push_back(std::move(connection));
                poolGrew_.notify_one();
            }};
}

std::shared_ptr<const Catalog> Library::catalogAt(Connection& connection) const
{
    // The state is read under the lock, so that no reader replaces the catalog with an older one.
    const std::scoped_lock lock(catalogMutex_);
    const StoreState state = readState(connection);
    const bool withUnpublished = showsUnpublished_;
    if (!catalog_ || !catalog_->isCurrent(state, withUnpublished))
        catalog_ = std::make_shared<Catalog>(connection, state, withUnpublished, catalog_.get());
    return catalog_;
}

bool isLibraryPath(const std::filesystem::path& file)
{
    if (file.extension() == ".kifolio")
        return true;
    constexpr std::string_view magic = "SQLite format 3";
    std::string head(magic.size(), '\0');
    std::error_code error;
    return std::filesystem::is_regular_file(file, error) &&
           std::ifstream(file, std::ios::binary).read(head.data(), std::ssize(head)) && head == magic;
}

void removeStore(const std::filesystem::path& file)
{
    std::error_code ignored;
    std::filesystem::remove(file, ignored);
    removeLogOf(file);
}

} // namespace kifolio::db
