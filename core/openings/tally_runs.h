#pragma once

#include "core/base/job.h"
#include "core/openings/place.h"
#include "core/openings/scratch_file.h"

namespace kifolio::openings {

/// How one move fared in one position.
struct Tally {
    Key key;
    MoveCode code;
    std::uint32_t visits : 31;
    bool isOwn : 1; ///< Whether it is a move of the side that the book is for.
    std::uint32_t halfPoints;
    float mass; ///< Its visits, weighted by rating or by date.
};

/// Sorts by position and move, and adds up those that are of the same. So many top bits are alike in all keys.
[[nodiscard]] std::vector<Tally> sortedRun(std::span<const Tally> tallies, int sharedBits = 0);

/// Sorted runs of tallies, kept on disk and added up as they are read back.
class TallyRuns {
public:
    [[nodiscard]] Result<> add(std::span<const Tally> run);
    /// Calls visit(a position's tallies) in the order of the keys.
    [[nodiscard]] Result<> merge(const Job& job, const std::function<void(std::span<const Tally>)>& visit) const;

private:
    std::unique_ptr<ScratchFile> file_;
    std::vector<std::uint64_t> ends_; ///< In tallies.
};

} // namespace kifolio::openings
