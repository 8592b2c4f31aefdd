#pragma once

#include "core/engines/ruling.h"
#include "core/rules/position.h"

namespace kifolio {

struct Ending {
    enum class Cause : std::uint8_t {
        Rules,
        Count,
        Resignation,
        Agreement,
        Time,
        EngineFault,
        Tablebase,
        Length,
        Stopped,
    };
    Cause cause = Cause::Stopped;
    GameResult result = GameResult::Unknown;
    std::string reason;           ///< Such as "White mates".
    std::optional<double> margin; ///< In points, after a count.
};

[[nodiscard]] GameResult lossFor(Side side);

/// Draws that a player could claim count as claimed.
[[nodiscard]] std::optional<Ending> endingByRules(const Position& position);
/// The side to move is out of time.
[[nodiscard]] Ending endingByTime(const Position& position);
[[nodiscard]] Ending endingByCount(const Score& score);
[[nodiscard]] Ending endingByResignation(const Rules& rules, Side side);
[[nodiscard]] Ending endingByClaim(const ResultClaim& claim);
[[nodiscard]] Ending endingByAgreement();

} // namespace kifolio
