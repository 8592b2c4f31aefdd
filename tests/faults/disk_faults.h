#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>

// Stands between a program and the system calls that change one folder, so it needs no privileges. Link it in, or
// preload it with KIFOLIO_FAULT_FOLDER and perhaps KIFOLIO_FAULT_SPARE or KIFOLIO_FAULT_KILL set. When preloaded, it
// ends by printing "disk: CALLS GROWTH" to standard error.
namespace kifolio::test {

struct DiskFaults {
    std::filesystem::path folder; ///< Empty for no faults.
    /// The bytes by which the folder may grow. Then writes fail as on a full disk.
    std::optional<std::uint64_t> spare;
    /// The call, counted from 1, at which the program is killed. A write is half made first.
    std::optional<std::uint64_t> killingCall;
};

void setDiskFaults(const DiskFaults& faults);

} // namespace kifolio::test
