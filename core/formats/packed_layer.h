#pragma once

#include "core/formats/byte_stream.h"

namespace kifolio {

/// Holds what all the layers of one file unpack to, together, to the limit.
class Expansion {
public:
    explicit Expansion(const FileStream& file) : file_(file) {}
    [[nodiscard]] Result<> add(std::size_t bytes);
    [[nodiscard]] bool isExceeded() const { return unpacked_ > allowed_; }

private:
    const FileStream& file_;
    std::uint64_t unpacked_ = 0;
    std::uint64_t allowed_ = 0;
};

/// One layer of compression, which has one member, or one archive.
class PackedLayer {
public:
    /// The source must outlive it. Zip is more reliable, and 7z only possible, with a file to seek in.
    [[nodiscard]] static Result<std::unique_ptr<PackedLayer>> open(ByteStream& source, std::optional<int> seekable,
                                                                   Origin origin, Expansion& expansion);
    PackedLayer() = default;
    virtual ~PackedLayer() = default;
    PackedLayer(const PackedLayer&) = delete;
    PackedLayer& operator=(const PackedLayer&) = delete;

    /// Moves to the next file; nothing at the end. After an error, here or in a member, it goes on where it can.
    [[nodiscard]] virtual Result<std::optional<Origin>> nextMember() = 0;
    [[nodiscard]] virtual ByteStream& member() = 0;
};

} // namespace kifolio
