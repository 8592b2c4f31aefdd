#pragma once

#include "core/fairy/variant.h"

// Meta-FENs, in which "<...>" encloses the back ranks to shuffle, and each "?" stands for a piece from the hand.
namespace kifolio::fairy {

struct Deal {
    Setup setup;
    std::uint64_t count = 1; ///< How many starts there are.
    bool isFischer = false;  ///< The king and the rooks were shuffled too.
};

/// Each number below the count gives a start of its own, and those of Chess960 are the usual ones. With `isFischer`
/// the king and the rooks that castle are shuffled wherever they are written.
[[nodiscard]] Result<Deal> dealMetaFen(const Variant& variant, std::string_view text, std::uint64_t number,
                                       bool isFischer = false);

/// The pieces as they are written, and the first of the hand for each "?".
[[nodiscard]] std::string plainFen(std::string_view text);

} // namespace kifolio::fairy
