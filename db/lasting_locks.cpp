#include "db/lasting_locks.h"

#include <fcntl.h>
#include <fmt/format.h>
#include <sqlite3.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstdarg>
#include <map>
#include <memory>
#include <mutex>

namespace kifolio::db {
namespace {

/// SQLite counts on one owner for all its descriptors of a file, so they share this one.
struct LockOwner {
    LockOwner(int sample, const struct stat& file)
        : device(file.st_dev), inode(file.st_ino),
          descriptor(::open(fmt::format("/proc/self/fd/{}", sample).c_str(), O_RDWR | O_CLOEXEC))
    {
        if (descriptor < 0)
            descriptor = fcntl(sample, F_DUPFD_CLOEXEC, 0);
    }
    ~LockOwner() { close(descriptor); }
    LockOwner(const LockOwner&) = delete;
    LockOwner& operator=(const LockOwner&) = delete;

    dev_t device;
    ino_t inode;
    int descriptor;
};

class LockOwners {
public:
    /// Never destroyed, as a connection may close late.
    static LockOwners& all()
    {
        static auto* const owners = new LockOwners;
        return *owners;
    }

    /// Negative, with errno set, if there can be none.
    int ownerFor(int descriptor)
    {
        const std::scoped_lock lock(mutex_);
        if (const auto known = owners_.find(descriptor); known != owners_.end())
            return known->second->descriptor;
        struct stat file {};
        if (fstat(descriptor, &file) != 0)
            return -1;
        const auto same = std::ranges::find_if(owners_, [&](const auto& entry) {
            return entry.second->device == file.st_dev && entry.second->inode == file.st_ino;
        });
        const auto owner = same == owners_.end() ? std::make_shared<LockOwner>(descriptor, file) : same->second;
        if (owner->descriptor >= 0)
            owners_[descriptor] = owner;
        return owner->descriptor;
    }

    void forget(int descriptor)
    {
        const std::scoped_lock lock(mutex_);
        owners_.erase(descriptor);
    }

private:
    std::mutex mutex_;
    std::map<int, std::shared_ptr<LockOwner>> owners_; ///< By SQLite's descriptor.
};

int lastingFcntl(int descriptor, int command, ...)
{
    va_list rest;
    va_start(rest, command);
    void* argument = va_arg(rest, void*);
    va_end(rest);
    if (command != F_GETLK && command != F_SETLK && command != F_SETLKW)
        return fcntl(descriptor, command, argument);
    const int owner = LockOwners::all().ownerFor(descriptor);
    if (owner < 0)
        return -1;
    auto* range = static_cast<struct flock*>(argument);
    range->l_pid = 0;
    return fcntl(owner, command == F_GETLK ? F_OFD_GETLK : command == F_SETLK ? F_OFD_SETLK : F_OFD_SETLKW, range);
}

int lastingClose(int descriptor)
{
    LockOwners::all().forget(descriptor);
    return close(descriptor);
}

} // namespace

void useLastingLocks()
{
    static std::once_flag once;
    std::call_once(once, [] {
        sqlite3_vfs* vfs = sqlite3_vfs_find(nullptr);
        // A build of SQLite need not offer this, and then keeps its usual locks.
        if (vfs && vfs->iVersion >= 3 && vfs->xSetSystemCall &&
            vfs->xSetSystemCall(vfs, "close", reinterpret_cast<sqlite3_syscall_ptr>(&lastingClose)) == SQLITE_OK)
            vfs->xSetSystemCall(vfs, "fcntl", reinterpret_cast<sqlite3_syscall_ptr>(&lastingFcntl));
    });
}

} // namespace kifolio::db
