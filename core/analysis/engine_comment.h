#pragma once

#include "core/engines/evaluation.h"

#include <string_view>

namespace kifolio {

/// What XBoard and cutechess ("+0.26/9 1.5s") or TCEC ("d=15, mt=7280, wv=1.21,") write at the start of a comment.
struct EngineComment {
    std::optional<Evaluation> evaluation;
    std::optional<double> secondsUsed;
    std::optional<double> secondsLeft;
    std::size_t size = 0; ///< Of the text that says all this. What follows is for people.
};

/// Nothing for an ordinary comment. `prose` holds no [%commands].
[[nodiscard]] std::optional<EngineComment> readEngineComment(std::string_view prose, Side mover);

/// A finite number, which may have a plus sign.
[[nodiscard]] std::optional<double> decimalIn(std::string_view text);
/// Reads "1.5", "1.5s", "1:05" or "1:02:03".
[[nodiscard]] std::optional<double> secondsIn(std::string_view text);
/// Reads "-0.26" or "+M5", as told from this side. XBoard's "+1000.03" is a mate in three.
[[nodiscard]] std::optional<Evaluation> pawnsIn(std::string_view text, Side side);

} // namespace kifolio
