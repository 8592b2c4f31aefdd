#pragma once

#include "core/base/result.h"

#include <filesystem>
#include <memory>
#include <string_view>

namespace kifolio::book {

/// A regular file's bytes, mapped for reading. Copies share the mapping. Replace such a file; never shorten it.
class MappedFile {
public:
    [[nodiscard]] static Result<MappedFile> open(const std::filesystem::path& path);
    /// The first bytes of an open file, which may be closed afterwards.
    [[nodiscard]] static Result<MappedFile> of(int descriptor, std::size_t size);

    [[nodiscard]] std::string_view bytes() const { return {static_cast<const char*>(mapping_.get()), size_}; }

private:
    std::shared_ptr<void> mapping_;
    std::size_t size_ = 0;
};

} // namespace kifolio::book
