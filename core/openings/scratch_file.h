#pragma once

#include "core/base/result.h"

#include <filesystem>
#include <memory>
#include <span>

namespace kifolio::openings {

/// A file in the temporary folder that has no name, so that nothing is left of it however the program ends.
class ScratchFile {
public:
    [[nodiscard]] static Result<std::unique_ptr<ScratchFile>> create();
    explicit ScratchFile(int descriptor) : descriptor_(descriptor) {}
    ~ScratchFile();
    ScratchFile(const ScratchFile&) = delete;
    ScratchFile& operator=(const ScratchFile&) = delete;

    [[nodiscard]] int descriptor() const { return descriptor_; }
    [[nodiscard]] std::uint64_t size() const { return size_; }
    [[nodiscard]] Result<> append(std::span<const std::byte> bytes);
    [[nodiscard]] Result<> read(std::uint64_t offset, std::span<std::byte> bytes) const;

private:
    int descriptor_;
    std::uint64_t size_ = 0;
};

} // namespace kifolio::openings
