#pragma once

#include "db/segment_builder.h"
#include "db/sqlite.h"

#include <functional>

// The part of a segment for games whose rules have shapes: each game's digest, in the order of the games, so that a
// search streams through them without touching the rows. docs/go-search.md gives the bytes.
namespace kifolio::db {

class DigestBlockWriter {
public:
    explicit DigestBlockWriter(Segment& segment) : segment_(segment) {}

    /// Games ascend, counted from the segment's first.
    void add(std::uint16_t game, const Rules& rules, Line line);
    void flush();

private:
    Segment& segment_;
    std::string block_;
    std::string digest_;
    std::uint16_t lastGame_ = 0;
    const Rules* lastRules_ = nullptr;
};

[[nodiscard]] bool hasDigests(Connection& connection, GameRange segment);

/// Visits, in order, those of these ascending games of one segment that have a digest. It is valid during the call.
void forEachDigest(Connection& connection, GameRange segment, std::span<const GameId> games,
                   const std::function<void(GameId, const Rules&, std::string_view)>& visit);

} // namespace kifolio::db
