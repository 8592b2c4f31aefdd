#include "db/sqlite.h"

#include "core/base/ascii.h"
#include "db/lasting_locks.h"

#include <sqlite3.h>
#include <unistd.h>

#include <cstring>

namespace kifolio::db {
namespace {

std::string uriOf(const std::filesystem::path& file)
{
    const std::filesystem::path absolute = std::filesystem::absolute(file);
    std::string uri = "file://";
    for (const char c : absolute.string())
        uri += isLetter(c) || c == '/' ? std::string(1, c) : fmt::format("%{:02X}", static_cast<unsigned char>(c));
    return uri;
}

/// Whether the file alone holds everything.
bool hasEmptyLog(const std::filesystem::path& file)
{
    std::error_code missing;
    return std::filesystem::file_size(std::filesystem::weakly_canonical(file).concat("-wal"), missing) == 0 || missing;
}

/// SQLite gives these files the mode that the store had, and a reader of a read-only store leaves them behind.
void reviveSideFiles(const std::filesystem::path& file)
{
    namespace fs = std::filesystem;
    if (access(file.c_str(), W_OK) != 0)
        return;
    for (const char* suffix : {"-wal", "-shm"}) {
        std::error_code ignored;
        if (const fs::path side = fs::weakly_canonical(file, ignored).concat(suffix); access(side.c_str(), W_OK) != 0)
            fs::permissions(side, fs::perms::owner_write, fs::perm_options::add, ignored);
    }
}

} // namespace

Statement::Statement(Connection& connection, const char* sql) : connection_(connection), sql_(sql)
{
    if (auto idle = connection.idle_.extract(sql))
        handle_ = idle.mapped();
    else
        connection.check(sqlite3_prepare_v2(connection.handle_.get(), sql, -1, &handle_, nullptr));
}

Statement::~Statement()
{
    reset();
    connection_.idle_.emplace(sql_, handle_);
}

Statement& Statement::withRow(const Statement& source)
{
    reset();
    for (int column = 0; column < sqlite3_bind_parameter_count(handle_); ++column)
        connection_.check(sqlite3_bind_value(handle_, column + 1, sqlite3_column_value(source.handle_, column)));
    return *this;
}

bool Statement::step()
{
    const int code = sqlite3_step(handle_);
    if (code != SQLITE_ROW && code != SQLITE_DONE)
        connection_.check(code);
    return code == SQLITE_ROW;
}

std::string_view Statement::bytes(int column) const
{
    const auto* data = static_cast<const char*>(sqlite3_column_blob(handle_, column));
    return data ? std::string_view(data, static_cast<std::size_t>(sqlite3_column_bytes(handle_, column))) : "";
}

void Statement::reset()
{
    sqlite3_reset(handle_);
}

void Statement::bind(int index, std::int64_t value)
{
    connection_.check(sqlite3_bind_int64(handle_, index, value));
}

void Statement::bind(int index, std::string_view text)
{
    connection_.check(
        sqlite3_bind_text64(handle_, index, text.empty() ? "" : text.data(), text.size(), SQLITE_STATIC, SQLITE_UTF8));
}

void Statement::bind(int index, Blob blob)
{
    const char* data = blob.bytes.empty() ? "" : blob.bytes.data();
    connection_.check(sqlite3_bind_blob64(handle_, index, data, blob.bytes.size(), SQLITE_STATIC));
}

void Statement::bindNull(int index)
{
    connection_.check(sqlite3_bind_null(handle_, index));
}

std::int64_t Statement::integer(int column) const
{
    return sqlite3_column_int64(handle_, column);
}

Connection::Connection(const std::filesystem::path& file, Mode mode) : handle_(nullptr, sqlite3_close)
{
    const std::string uri = mode == Mode::InMemory ? ":memory:" : uriOf(file);
    useLastingLocks();
    if (mode == Mode::Existing || mode == Mode::Writing)
        reviveSideFiles(file);
    int code = SQLITE_CANTOPEN;
    if (mode != Mode::Wrecked)
        code = open(uri, mode);
    else if (!hasEmptyLog(file))
        code = open(uri + "?mode=ro", mode);
    // Write-ahead logging needs files beside the store. Where none can be made, nobody is likely to be writing either.
    const bool lacksFiles = code == SQLITE_CANTOPEN || code == SQLITE_READONLY || code == SQLITE_IOERR;
    isFrozen_ = mode == Mode::Wrecked ? code != SQLITE_OK : mode == Mode::Existing && lacksFiles && hasEmptyLog(file);
    // Room is needed for "-journal" too.
    if (code == SQLITE_CANTOPEN && std::ssize(absolute(file).native()) + 8 > sqlite3_vfs_find(nullptr)->mxPathname)
        throw Failure("its path is too long");
    check(isFrozen_ ? open(uri + "?immutable=1&mode=ro", mode) : code);
}

int Connection::open(const std::string& uri, Mode mode)
{
    constexpr int busyMilliseconds = 10'000;
    const int flags = SQLITE_OPEN_READWRITE | SQLITE_OPEN_URI | SQLITE_OPEN_NOMUTEX;
    sqlite3* opened = nullptr;
    handle_.reset();
    const int code =
        sqlite3_open_v2(uri.c_str(), &opened, mode == Mode::Create ? flags | SQLITE_OPEN_CREATE : flags, nullptr);
    handle_.reset(opened);
    if (code != SQLITE_OK)
        return code;
    sqlite3_busy_timeout(opened, busyMilliseconds);
    // Reading a page again from the system's cache costs less than the fresh memory that keeping it would take.
    const int cacheKilobytes = mode == Mode::Existing ? 2000 : 32000;
    // Only with a writable schema does SQLite put up with a file that is shorter than it says.
    const std::string settings = fmt::format("PRAGMA writable_schema = {}; PRAGMA trusted_schema = OFF; "
                                             "PRAGMA cell_size_check = ON; PRAGMA cache_size = -{}; "
                                             "PRAGMA journal_size_limit = 67108864",
                                             mode == Mode::Wrecked, cacheKilobytes);
    return sqlite3_exec(opened, settings.c_str(), nullptr, nullptr, nullptr);
}

Connection::~Connection()
{
    for (const auto& [sql, statement] : idle_)
        sqlite3_finalize(statement);
}

void Connection::runScript(const std::string& sql)
{
    check(sqlite3_exec(handle_.get(), sql.c_str(), nullptr, nullptr, nullptr));
}

void Connection::runWatched(const char* sql, const Job& job, Progress progress)
{
    constexpr int stepsBetweenLooks = 10'000;
    std::function<bool()> isStopped = [&] {
        if (job.onProgress)
            job.onProgress(progress);
        return job.isStopped();
    };
    const auto ask = [](void* question) { return (*static_cast<std::function<bool()>*>(question))() ? 1 : 0; };
    sqlite3_progress_handler(handle_.get(), stepsBetweenLooks, ask, &isStopped);
    const int code = sqlite3_exec(handle_.get(), sql, nullptr, nullptr, nullptr);
    sqlite3_progress_handler(handle_.get(), 0, nullptr, nullptr);
    if (code == SQLITE_INTERRUPT)
        stopIfAsked(job);
    check(code);
}

std::string Connection::serialized()
{
    sqlite3_int64 size = 0;
    const std::unique_ptr<unsigned char, void (*)(void*)> bytes(sqlite3_serialize(handle_.get(), "main", &size, 0),
                                                                sqlite3_free);
    if (!bytes)
        throw std::bad_alloc();
    return {bytes.get(), bytes.get() + size};
}

void Connection::rollBack() noexcept
{
    if (!sqlite3_get_autocommit(handle_.get()))
        sqlite3_exec(handle_.get(), "ROLLBACK", nullptr, nullptr, nullptr);
}

bool Connection::isReadOnly() const
{
    return sqlite3_db_readonly(handle_.get(), "main") == 1;
}

void Connection::check(int code) const
{
    switch (code) {
    case SQLITE_OK: return;
    case SQLITE_NOTADB: throw Failure("this is not a Kifolio library");
    case SQLITE_CORRUPT: failAsWrecked("part of the file is missing or overwritten");
    case SQLITE_FULL: throw Failure("the disk is full");
    case SQLITE_READONLY: throw Failure("the library or its folder is read-only");
    case SQLITE_BUSY: throw Failure("another program is using the library");
    case SQLITE_CANTOPEN:
    case SQLITE_IOERR:
        if (const int cause = sqlite3_system_errno(handle_.get());
            cause == ENOSPC || cause == EDQUOT || sqlite3_extended_errcode(handle_.get()) == SQLITE_IOERR_SHMSIZE)
            throw Failure("the disk is full");
        throw Failure(fmt::format("{} ({})", sqlite3_errstr(code), std::strerror(sqlite3_system_errno(handle_.get()))));
    // Our own statements are right, and keep to the constraints, so the tables are not what they should be.
    case SQLITE_ERROR:
    case SQLITE_CONSTRAINT: failAsWrecked(sqlite3_errmsg(handle_.get()));
    default: throw Failure(sqlite3_errmsg(handle_.get()));
    }
}

} // namespace kifolio::db
