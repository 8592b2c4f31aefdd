#pragma once

#include "core/base/ordered_work.h"
#include "core/openings/book.h"
#include "core/openings/occurrences.h"

namespace kifolio::openings {

struct BuiltBook {
    Book book;
    std::uint64_t games = 0;
    std::uint64_t passedOver = 0; ///< Games of other rules or boards and, for a tree, those from another start.
};

/// Counts the moves of any number of games on all cores, in bounded memory: the counts wait on disk.
class BookBuilder {
public:
    static constexpr std::size_t usualMovesARun = std::size_t{1} << 18;

    BookBuilder(const Rules& rules, const BuildOptions& options, std::size_t movesARun = usualMovesARun);

    void add(BookGame game);
    /// Its progress is that of adding the counts up.
    [[nodiscard]] Result<BuiltBook> finish(const Job& job = {});

private:
    struct Run {
        std::vector<Tally> tallies;
        std::uint64_t games = 0;
        std::uint64_t passedOver = 0;
    };

    void startRun();

    const Rules& rules_;
    BuildOptions options_;
    std::size_t movesARun_;
    std::vector<BookGame> waiting_;
    std::size_t waitingMoves_ = 0;
    TallyRuns runs_;
    std::uint64_t games_ = 0;
    std::uint64_t passedOver_ = 0;
    Result<> outcome_;
    OrderedWork<Run> work_;
};

} // namespace kifolio::openings
