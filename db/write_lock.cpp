#include "db/write_lock.h"

#include "db/failure.h"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cstring>

namespace kifolio::db {

std::optional<WriteLock> WriteLock::tryToTake(const std::filesystem::path& store)
{
    const std::filesystem::path file = std::filesystem::weakly_canonical(store).concat("-lock");
    for (;;) {
        const int descriptor = open(file.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0666);
        if (descriptor < 0 && (errno == EACCES || errno == EROFS))
            throw Failure("the library cannot be changed, because its folder is read-only");
        if (descriptor < 0)
            throw Failure(fmt::format("the library cannot be changed: {}", std::strerror(errno)));
        const bool isLocked = flock(descriptor, LOCK_EX | LOCK_NB) == 0;
        // The last holder removes the file, perhaps after we opened it: a lock on that one excludes nobody.
        struct stat status {};
        if (isLocked && fstat(descriptor, &status) == 0 && status.st_nlink > 0)
            return WriteLock(file, descriptor);
        close(descriptor);
        if (!isLocked)
            return std::nullopt;
    }
}

WriteLock WriteLock::take(const std::filesystem::path& store)
{
    auto lock = tryToTake(store);
    if (!lock)
        throw Failure("another import or change is under way; try again when it has finished");
    return std::move(*lock);
}

WriteLock::~WriteLock()
{
    if (descriptor_) {
        unlink(file_.c_str());
        close(*descriptor_);
    }
}

} // namespace kifolio::db
