#pragma once

#include "core/rules/rules.h"
#include "db/line_keys.h"
#include "db/segment_format.h"

namespace kifolio::db {

struct SegmentBlock {
    std::int64_t id;
    std::string data;
};

struct Segment {
    GameRange games;
    std::vector<SegmentBlock> blocks; ///< By id.
};

/// Collects lines in ascending order, then builds their segment on any thread.
class SegmentBuilder {
public:
    explicit SegmentBuilder(std::uint32_t firstGame) : firstGame_(firstGame) {}

    [[nodiscard]] std::uint32_t firstGame() const { return firstGame_; }
    /// The keys spare tracing the line again.
    void add(GameId id, const Rules& rules, Line line, std::optional<LineKeys> keys = std::nullopt);
    [[nodiscard]] Segment build(std::uint32_t endGame) &&;

private:
    struct Entry {
        std::uint16_t game; ///< Counted from the first.
        const Rules* rules;
        std::size_t offset;
        std::size_t startSize;
        std::size_t stepsSize;
    };

    void traceTheRest();
    [[nodiscard]] Line lineOf(const Entry& entry) const;

    std::uint32_t firstGame_;
    std::vector<Entry> entries_;
    std::string bytes_;
    LineKeyList keys_; ///< Of the first entries; build() makes the others.
};

} // namespace kifolio::db
