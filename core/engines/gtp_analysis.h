#pragma once

#include "core/engines/question.h"

namespace kifolio {

struct GtpCandidates {
    std::vector<EngineLine> lines; ///< The best first, and no more than were asked for.
    std::uint64_t visits = 0;      ///< Of all candidates together.
};

/// Reads one report of lz-analyze or kata-analyze. The first counts win rates in ten-thousandths, the second from 0
/// to 1.
[[nodiscard]] GtpCandidates readGtpReport(std::string_view text, bool hasFractions, const Question& question);

/// Makes lines of GNU Go's answers to top_moves_black or top_moves_white, and to estimate_score.
[[nodiscard]] std::vector<EngineLine> readGnuGoEstimates(std::string_view topMoves, std::string_view score,
                                                         const Question& question);

} // namespace kifolio
