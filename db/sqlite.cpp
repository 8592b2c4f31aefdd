#include "db/sqlite.h"

#include "core/base/ascii.h"

#include <sqlite3.h>
#include <unistd.h>

#include <cstring>

namespace kifolio::db {
namespace {

/// Write-ahead logging needs files beside the store. Where none can be made, nobody can be writing either.
std::string uriOf(const std::filesystem::path& file)
{
    const std::filesystem::path absolute = std::filesystem::absolute(file);
    std::string uri = "file://";
    for (const char c : absolute.string())
        uri += isLetter(c) || c == '/' ? std::string(1, c) : fmt::format("%{:02X}", static_cast<unsigned char>(c));
    const bool isFrozen = access(absolute.parent_path().c_str(), W_OK) != 0 && std::filesystem::exists(absolute) &&
                          !std::filesystem::exists(absolute.string() + "-wal");
    return isFrozen ? uri + "?immutable=1&mode=ro" : uri;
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
    constexpr int busyMilliseconds = 10'000;
    const int flags = SQLITE_OPEN_READWRITE | SQLITE_OPEN_URI | SQLITE_OPEN_NOMUTEX;
    sqlite3* opened = nullptr;
    const int code = sqlite3_open_v2(uriOf(file).c_str(), &opened,
                                     mode == Mode::Create ? flags | SQLITE_OPEN_CREATE : flags, nullptr);
    handle_.reset(opened);
    check(code);
    sqlite3_busy_timeout(opened, busyMilliseconds);
    runScript("PRAGMA trusted_schema = OFF; PRAGMA cache_size = -32000; PRAGMA journal_size_limit = 33554432");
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
    case SQLITE_CORRUPT: throw Failure("the file is corrupted or cut short");
    case SQLITE_FULL: throw Failure("the disk is full");
    case SQLITE_READONLY: throw Failure("the library is read-only");
    case SQLITE_BUSY: throw Failure("another program is using the library");
    case SQLITE_CANTOPEN:
    case SQLITE_IOERR:
        throw Failure(fmt::format("{} ({})", sqlite3_errstr(code), std::strerror(sqlite3_system_errno(handle_.get()))));
    default: throw Failure(sqlite3_errmsg(handle_.get()));
    }
}

} // namespace kifolio::db
