#pragma once

#include "core/rules/rules.h"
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
    void add(GameId id, const Rules& rules, Line line);
    [[nodiscard]] Segment build(std::uint32_t endGame) const;

private:
    struct Entry {
        std::uint16_t game; ///< Counted from the first.
        const Rules* rules;
        std::size_t offset;
        std::size_t startSize;
        std::size_t stepsSize;
    };

    [[nodiscard]] Line lineOf(const Entry& entry) const;

    std::uint32_t firstGame_;
    std::vector<Entry> entries_;
    std::string bytes_;
};

} // namespace kifolio::db
