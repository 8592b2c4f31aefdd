#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace kifolio {

struct Comment {
    /// AfterVariations is for a comment that follows the alternatives to a line's last move.
    enum class Place : std::uint8_t { BeforeMove, AfterMove, AfterVariations };
    Place place = Place::AfterMove;
    std::string text; ///< UTF-8 with "\n" line ends, trimmed, its [%...] commands included.
    bool operator==(const Comment&) const = default;
};

/// An embedded command such as [%clk 0:03:00]. The views point into the comment's text.
struct CommentCommand {
    std::string_view name;
    std::string_view value;
};

[[nodiscard]] std::vector<CommentCommand> commandsIn(std::string_view text);

/// What a reader sees of a comment: its text without commands, trimmed.
[[nodiscard]] std::string proseOf(std::string_view text);

} // namespace kifolio
