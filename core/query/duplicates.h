#pragma once

#include "core/query/facts.h"

namespace kifolio {

/// The surname in "Kasparov, Garry", "Kasparov G." or "Garry Kasparov": folded, letters and digits only.
[[nodiscard]] std::string surnameOf(std::string_view name);

struct DuplicatePair {
    std::uint32_t copy;   ///< Can go.
    std::uint32_t keeper; ///< Stays.
    bool operator==(const DuplicatePair&) const = default;
};

/// What is compared of a game to find `is:duplicate`.
struct DuplicateCandidate {
    std::uint32_t number = 0; ///< Its place in the source.
    Key pairing = 0;          ///< The surnames, the variant and the start.
    Date date;
    std::uint32_t annotations = 0;
    std::string round;
    std::string steps;
};

/// `white` and `black` are from surnameOf.
[[nodiscard]] DuplicateCandidate duplicateCandidate(std::uint32_t number, const PackedGame& game,
                                                    std::string_view white, std::string_view black);

/// In the order of the copies' numbers.
[[nodiscard]] std::vector<DuplicatePair> findDuplicates(std::vector<DuplicateCandidate> games);

} // namespace kifolio
