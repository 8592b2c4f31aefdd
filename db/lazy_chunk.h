#pragma once

#include "db/header_chunk.h"

#include <atomic>
#include <mutex>

namespace kifolio::db {

/// A stored header chunk that is unpacked by the first thread to need it, so that a large store opens at once.
class LazyChunk {
public:
    LazyChunk(std::int64_t revision, std::string_view stored)
        : revision_(revision), outline_(ChunkOutline::of(stored)), stored_(stored)
    {
    }

    [[nodiscard]] std::int64_t revision() const { return revision_; }
    [[nodiscard]] const ChunkOutline& outline() const { return outline_; }

    const HeaderChunk& unpacked() const
    {
        if (!isUnpacked_.load(std::memory_order_acquire)) [[unlikely]]
            unpack();
        return *chunk_;
    }

private:
    [[gnu::noinline]] void unpack() const
    {
        const std::scoped_lock lock(mutex_);
        if (chunk_)
            return;
        chunk_ = HeaderChunk::decode(stored_);
        std::string().swap(stored_);
        isUnpacked_.store(true, std::memory_order_release);
    }

    mutable std::atomic<bool> isUnpacked_ = false;
    mutable std::optional<HeaderChunk> chunk_;
    std::int64_t revision_;
    ChunkOutline outline_;
    mutable std::mutex mutex_;
    mutable std::string stored_;
};

} // namespace kifolio::db
