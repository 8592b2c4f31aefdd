#include "db/change_log.h"

#include "db/failure.h"

#include <unistd.h>
#include <xxhash.h>

#include <array>

namespace kifolio::db {
namespace {

/// The size of what was there, and the hash of what took its place.
using LogHead = std::array<std::uint64_t, 2>;

[[noreturn]] void failAsUnlogged()
{
    throw Abandoned{{"the temporary file that makes undoing possible cannot be used: the disk may be full"}};
}

} // namespace

bool ChangeLog::Entry::ledTo(std::string_view content) const
{
    return XXH3_64bits(content.data(), content.size()) == hashAfter;
}

void ChangeLog::add(GameId id, std::string_view before, std::string_view after)
{
    if (!file_)
        file_.reset(std::tmpfile());
    const LogHead head{before.size(), XXH3_64bits(after.data(), after.size())};
    if (!file_ || std::fwrite(head.data(), sizeof head, 1, file_.get()) != 1 ||
        std::fwrite(before.data(), 1, before.size(), file_.get()) != before.size())
        failAsUnlogged();
    games_.insert(id);
}

void ChangeLog::finish()
{
    if (file_ && std::fflush(file_.get()) != 0)
        failAsUnlogged();
}

ChangeLog::Entry ChangeLog::read(std::uint64_t& place) const
{
    const auto take = [&](void* bytes, std::size_t size) {
        if (pread(fileno(file_.get()), bytes, size, static_cast<off_t>(place)) != static_cast<ssize_t>(size))
            failAsUnlogged();
        place += size;
    };
    LogHead head{};
    take(head.data(), sizeof head);
    Entry entry{std::string(head[0], '\0'), head[1]};
    take(entry.before.data(), entry.before.size());
    return entry;
}

} // namespace kifolio::db
