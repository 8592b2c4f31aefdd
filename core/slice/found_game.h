#pragma once

#include "core/formats/record.h"

#include <functional>

namespace kifolio {

/// Where a game was first read: as in Record.
struct Location {
    std::shared_ptr<const Origin> origin;
    std::uint64_t line = 0;
    std::uint64_t offset = 0;
    std::uint64_t size = 0;
};

[[nodiscard]] inline Location locationOf(const Record& record, const RecordBatch& batch)
{
    return {batch.origin, record.line, record.offset, record.text.size()};
}

/// Whether offsets are those of the file itself.
[[nodiscard]] inline bool isSeekable(const Origin& origin)
{
    return !origin.isCompressed && origin.member.empty() && origin.storage == Origin::Storage::Plain;
}

/// A game that a search hands over, from a file or from a store.
struct FoundGame {
    PackedGame game;
    std::uint32_t number = 0; ///< Its place in the source, from 0.
    Location location;
    std::string bytes; ///< Its record exactly as the file has it; empty for a game from a library.
};

/// Takes found games in order, some hundreds at a time. An error stops the search.
using GameSink = std::function<Result<>(std::vector<FoundGame>)>;

} // namespace kifolio
