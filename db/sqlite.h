#pragma once

#include "db/failure.h"

#include <memory>
#include <optional>
#include <unordered_map>

struct sqlite3;
struct sqlite3_stmt;

// A thin owner of SQLite's handles. Errors are thrown as Failure.
namespace kifolio::db {

class Connection;

struct Blob {
    std::string_view bytes;
};

class Statement {
public:
    Statement(Connection& connection, const char* sql);
    ~Statement();
    Statement(const Statement&) = delete;
    Statement& operator=(const Statement&) = delete;

    /// Starts the statement again with these values. Texts and blobs must outlive its use.
    template <typename... Values>
    Statement& with(const Values&... values)
    {
        reset();
        [[maybe_unused]] int index = 0;
        (bind(++index, values), ...);
        return *this;
    }

    /// Starts the statement again with the values of another's row.
    Statement& withRow(const Statement& source);

    /// Moves to the next row, if there is one.
    bool step();

    template <typename T = std::int64_t>
    [[nodiscard]] T number(int column) const
    {
        return static_cast<T>(integer(column));
    }
    /// A text or a blob, valid until the next step. NULL is empty.
    [[nodiscard]] std::string_view bytes(int column) const;

private:
    void reset();
    void bind(int index, std::int64_t value);
    void bind(int index, std::string_view text);
    void bind(int index, Blob blob);
    void bindNull(int index);
    template <typename Enum>
    requires std::is_enum_v<Enum>
    void bind(int index, Enum value) { bind(index, static_cast<std::int64_t>(value)); }
    template <typename T>
    void bind(int index, const std::optional<T>& value)
    {
        value ? bind(index, *value) : bindNull(index);
    }
    [[nodiscard]] std::int64_t integer(int column) const;

    Connection& connection_;
    const char* sql_;
    sqlite3_stmt* handle_ = nullptr;
};

/// One thread at a time may use a connection.
class Connection {
public:
    enum class Mode : std::uint8_t {
        Existing, ///< For reading alone where the folder is read-only or the disk is full: see isFrozen().
        Create,
        Writing,
        Wrecked, ///< Never writes, and reads what there is of a file that is cut short.
        InMemory,
    };
    Connection(const std::filesystem::path& file, Mode mode);
    ~Connection();
    Connection(const Connection&) = delete;
    Connection& operator=(const Connection&) = delete;

    /// `sql` must be a literal: its compiled form is kept under its address.
    [[nodiscard]] Statement prepare(const char* sql) { return {*this, sql}; }

    template <typename... Values>
    void run(const char* sql, const Values&... values)
    {
        prepare(sql).with(values...).step();
    }

    /// The first column of the first row, or 0.
    template <typename... Values>
    [[nodiscard]] std::int64_t number(const char* sql, const Values&... values)
    {
        Statement statement = prepare(sql);
        return statement.with(values...).step() ? statement.number(0) : 0;
    }

    void runScript(const std::string& sql);
    void rollBack() noexcept;
    [[nodiscard]] bool isReadOnly() const;
    /// Whether it takes no locks and would not notice a change, so that it is good for one short reading only.
    [[nodiscard]] bool isFrozen() const { return isFrozen_; }
    /// Runs one long statement, which reports this progress and can be stopped.
    void runWatched(const char* sql, const Job& job, Progress progress);
    /// The bytes of the whole database.
    [[nodiscard]] std::string serialized();

private:
    friend class Statement;
    void check(int code) const;
    [[nodiscard]] int open(const std::string& uri, Mode mode);

    std::unique_ptr<sqlite3, int (*)(sqlite3*)> handle_;
    std::unordered_multimap<const char*, sqlite3_stmt*> idle_;
    bool isFrozen_ = false;
};

/// Rolls back unless committed.
class Transaction {
public:
    enum class Kind : std::uint8_t { Read, Write };
    Transaction(Connection& connection, Kind kind) : connection_(connection)
    {
        connection.run(kind == Kind::Read ? "BEGIN" : "BEGIN IMMEDIATE");
    }
    ~Transaction() { connection_.rollBack(); }
    Transaction(const Transaction&) = delete;
    Transaction& operator=(const Transaction&) = delete;

    void commit() { connection_.run("COMMIT"); }

private:
    Connection& connection_;
};

} // namespace kifolio::db
