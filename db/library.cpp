#include "db/library.h"

#include "db/snapshot.h"
#include "db/writer.h"

#include <fstream>

namespace kifolio::db {

Result<std::shared_ptr<Library>> Library::open(const std::filesystem::path& file, Role role)
{
    if (std::error_code error; !std::filesystem::exists(file, error))
        return failure("{}: {}", file.string(), error ? error.message() : "there is no such file");
    return openOrCreate(file, role);
}

Result<std::shared_ptr<Library>> Library::openOrCreate(const std::filesystem::path& file, Role role)
{
    return guarded(file, [&] {
        auto connection = std::make_unique<Connection>(file, Connection::Mode::Create);
        migrate(*connection);
        if (needsRecovery(readState(*connection)) && !connection->isReadOnly()) {
            // If the lock is held, the unpublished games are those of a live import.
            if (auto lock = WriteLock::tryToTake(file))
                Writer(file, std::move(*lock)).bringUpToDate();
        }
        return std::make_shared<Library>(file, role, std::move(connection));
    });
}

Library::Library(std::filesystem::path file, Role role, std::unique_ptr<Connection> connection)
    : file_(std::move(file)), role_(role)
{
    pool_.push_back(std::move(connection));
}

Library::~Library() = default;

Result<std::shared_ptr<const Catalog>> Library::catalog() const
{
    return readFrom(*this, [](const Snapshot& snapshot) { return snapshot.catalog; });
}

std::shared_ptr<Connection> Library::borrowConnection() const
{
    const std::scoped_lock lock(poolMutex_);
    if (pool_.empty())
        pool_.push_back(std::make_unique<Connection>(file_, Connection::Mode::Existing));
    Connection* borrowed = pool_.back().release();
    pool_.pop_back();
    return {borrowed, [this](Connection* returned) {
                const std::scoped_lock returning(poolMutex_);
                pool_.emplace_back(returned);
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
    std::string magic(15, '\0');
    if (std::error_code error; std::filesystem::is_regular_file(file, error))
        std::ifstream(file, std::ios::binary).read(magic.data(), std::ssize(magic));
    return magic == "SQLite format 3";
}

} // namespace kifolio::db
