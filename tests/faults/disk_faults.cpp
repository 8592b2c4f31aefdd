#include "tests/faults/disk_faults.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <csignal>
#include <cstdio>
#include <mutex>

namespace kifolio::test {
namespace {

namespace fs = std::filesystem;

std::uint64_t bytesBelow(const fs::path& folder)
{
    std::uint64_t bytes = 0;
    std::error_code error;
    for (fs::recursive_directory_iterator entry(folder, error), end; entry != end; entry.increment(error)) {
        if (struct stat status{}; lstat(entry->path().c_str(), &status) == 0 && S_ISREG(status.st_mode))
            bytes += static_cast<std::uint64_t>(status.st_size);
    }
    return bytes;
}

class FaultyDisk {
public:
    void set(const DiskFaults& faults)
    {
        const std::scoped_lock lock(mutex_);
        faults_ = faults;
        faults_.folder = faults.folder.empty() ? fs::path() : fs::canonical(faults.folder) / "";
        bytesAtFirst_ = bytesBelow(faults.folder);
        calls_ = growth_ = 0;
    }

    void beforeCall(const fs::path& file)
    {
        const std::scoped_lock lock(mutex_);
        if (covers(file) && isKillingCall(file))
            std::raise(SIGKILL);
    }

    /// Without an offset, it is at the descriptor's own place.
    ssize_t write(int descriptor, const void* bytes, std::size_t size, std::optional<off_t> offset)
    {
        const auto put = [&](std::size_t count) {
            return offset ? syscall(SYS_pwrite64, descriptor, bytes, count, *offset)
                          : syscall(SYS_write, descriptor, bytes, count);
        };
        std::unique_lock lock(mutex_);
        const fs::path file = pathOf(descriptor);
        if (!covers(file)) {
            lock.unlock();
            return put(size);
        }
        if (isKillingCall(file)) {
            put(size / 2);
            std::raise(SIGKILL);
        }
        struct stat status {};
        fstat(descriptor, &status);
        const std::int64_t added = offset.value_or(status.st_size) + static_cast<std::int64_t>(size) - status.st_size;
        const auto growth = static_cast<std::int64_t>(bytesBelow(faults_.folder) - bytesAtFirst_) + added;
        if (added <= 0)
            return put(size);
        growth_ = std::max(growth_, growth);
        const std::int64_t excess = faults_.spare ? growth - static_cast<std::int64_t>(*faults_.spare) : 0;
        if (excess < std::min(added, static_cast<std::int64_t>(size)))
            return put(size - static_cast<std::size_t>(std::max<std::int64_t>(excess, 0)));
        errno = ENOSPC;
        return -1;
    }

    void report() const { std::fprintf(stderr, "disk: %lu %ld\n", calls_, growth_); }

    static fs::path pathOf(int descriptor)
    {
        std::error_code ignored;
        return fs::read_symlink("/proc/self/fd/" + std::to_string(descriptor), ignored);
    }

private:
    [[nodiscard]] bool covers(const fs::path& file) const
    {
        return !faults_.folder.empty() && (file / "").native().starts_with(faults_.folder.native());
    }

    /// SQLite's shared memory is no data, and would take many of the kills.
    bool isKillingCall(const fs::path& file)
    {
        return !file.native().ends_with("-shm") && ++calls_ == faults_.killingCall;
    }

    std::mutex mutex_;
    DiskFaults faults_;
    std::uint64_t bytesAtFirst_ = 0;
    std::uint64_t calls_ = 0;
    std::int64_t growth_ = 0;
};

/// Never destroyed, since programs write until their very end.
FaultyDisk& faultyDisk()
{
    static auto* disk = new FaultyDisk;
    return *disk;
}

void beforeCallOn(const char* file)
{
    std::error_code ignored;
    faultyDisk().beforeCall(fs::weakly_canonical(file, ignored));
}

[[gnu::constructor]] void takeFaultsFromEnvironment()
{
    const auto number = [](const char* name) -> std::optional<std::uint64_t> {
        const char* text = std::getenv(name);
        return text ? std::optional(std::stoull(text)) : std::nullopt;
    };
    if (const char* folder = std::getenv("KIFOLIO_FAULT_FOLDER")) {
        setDiskFaults({folder, number("KIFOLIO_FAULT_SPARE"), number("KIFOLIO_FAULT_KILL")});
        std::atexit([] { faultyDisk().report(); });
    }
}

} // namespace

void setDiskFaults(const DiskFaults& faults)
{
    faultyDisk().set(faults);
}

} // namespace kifolio::test

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name)
#pragma GCC visibility push(default)
extern "C" {

ssize_t write(int descriptor, const void* bytes, size_t size)
{
    return kifolio::test::faultyDisk().write(descriptor, bytes, size, std::nullopt);
}

ssize_t pwrite64(int descriptor, const void* bytes, size_t size, off64_t offset)
{
    return kifolio::test::faultyDisk().write(descriptor, bytes, size, offset);
}

int ftruncate64(int descriptor, off64_t size) noexcept
{
    kifolio::test::faultyDisk().beforeCall(kifolio::test::FaultyDisk::pathOf(descriptor));
    return static_cast<int>(syscall(SYS_ftruncate, descriptor, size));
}

int fsync(int descriptor)
{
    kifolio::test::faultyDisk().beforeCall(kifolio::test::FaultyDisk::pathOf(descriptor));
    return static_cast<int>(syscall(SYS_fsync, descriptor));
}

int fdatasync(int descriptor)
{
    return fsync(descriptor);
}

int renameat2(int fromFolder, const char* from, int toFolder, const char* to, unsigned flags) noexcept
{
    kifolio::test::beforeCallOn(to);
    return static_cast<int>(syscall(SYS_renameat2, fromFolder, from, toFolder, to, flags));
}

int unlink(const char* file) noexcept
{
    kifolio::test::beforeCallOn(file);
    return static_cast<int>(syscall(SYS_unlinkat, AT_FDCWD, file, 0));
}
}
#pragma GCC visibility pop
// NOLINTEND(readability-inconsistent-declaration-parameter-name)
