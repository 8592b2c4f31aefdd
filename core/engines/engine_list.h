#pragma once

#include "core/engines/engine_spec.h"

namespace kifolio {

/// The user's engines, as docs/engines.md describes their file.
struct EngineList {
    std::vector<EngineSpec> engines;    ///< Their names differ.
    std::vector<std::string> dismissed; ///< Names under which engines were found that are not to be added again.
    std::string syzygyPath;
    bool operator==(const EngineList&) const = default;

    /// Null if there is none of this name.
    [[nodiscard]] const EngineSpec* named(std::string_view name) const;
    /// The name, with a number after it if an engine has it.
    [[nodiscard]] std::string freeName(const std::string& name) const;
    /// Adds those that are new, and follows those whose program has moved.
    void adopt(std::span<const EngineSpec> found);
};

/// In the user's configuration folder.
[[nodiscard]] std::filesystem::path usualEngineListFile();
/// A file that does not exist is an empty list.
[[nodiscard]] Result<EngineList> readEngineList(const std::filesystem::path& file);
[[nodiscard]] Result<> writeEngineList(const EngineList& list, const std::filesystem::path& file);

} // namespace kifolio
