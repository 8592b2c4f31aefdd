#pragma once

#include "core/rules/rules.h"
#include "db/segment_format.h"

#include <span>

namespace kifolio::db {

struct IndexedPhase {
    ShortKey structure;
    Ply first;
};

/// What a segment indexes of one line's trace.
struct LineKeys {
    std::span<const IndexedPhase> phases;
    std::span<const Key> materials; ///< Salted, and without repeats in a row.
};

/// The keys of many lines, in a few allocations.
class LineKeyList {
public:
    /// For ordinary games with so many bytes of moves between them.
    void reserve(std::size_t bytes)
    {
        phases_.reserve(bytes / 2);
        materials_.reserve(bytes / 4);
    }

    void add(const Rules& rules, const LineTrace& trace)
    {
        const Key salt = familySalt(rules.family());
        const std::size_t known = materials_.size();
        phases_.resize(phases_.size() + trace.phases.size());
        materials_.resize(known + trace.phases.size());
        IndexedPhase* indexed = phases_.data() + phases_.size() - trace.phases.size();
        std::size_t end = known;
        Key material = 0;
        // Every phase writes its material, which is kept only if it is new: a branch would be mispredicted.
        for (const LineTrace::Phase& phase : trace.phases) {
            *indexed++ = {structureKey(phase.pawns + salt, phase.material), phase.first};
            materials_[end] = phase.material + salt;
            end +=
                static_cast<std::size_t>((std::exchange(material, phase.material) != phase.material) | (end == known));
        }
        materials_.resize(end);
        ends_.push_back({phases_.size(), end});
    }

    void add(LineKeys keys)
    {
        phases_.insert(phases_.end(), keys.phases.begin(), keys.phases.end());
        materials_.insert(materials_.end(), keys.materials.begin(), keys.materials.end());
        ends_.push_back({phases_.size(), materials_.size()});
    }

    [[nodiscard]] std::size_t size() const { return ends_.size() - 1; }
    [[nodiscard]] std::size_t phaseCount() const { return phases_.size(); }
    [[nodiscard]] LineKeys operator[](std::size_t line) const
    {
        const End first = ends_[line];
        const End end = ends_[line + 1];
        return {{phases_.data() + first.phases, end.phases - first.phases},
                {materials_.data() + first.materials, end.materials - first.materials}};
    }

private:
    struct End {
        std::size_t phases = 0;
        std::size_t materials = 0;
    };

    std::vector<IndexedPhase> phases_;
    std::vector<Key> materials_;
    std::vector<End> ends_ = std::vector<End>(1);
};

} // namespace kifolio::db
