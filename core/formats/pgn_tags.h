#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace kifolio::pgn {

/// No decision about a text depends on more of it than this, so a tag can be no longer.
constexpr std::size_t lookahead = std::size_t{64} << 10;

/// Whether the text starts with a bracket, a name and a quote.
[[nodiscard]] bool startsTag(std::string_view text);

/// A tag, or a line of other text that stands among the tags.
struct HeaderItem {
    std::string_view name;  ///< Empty for other text.
    std::string_view value; ///< With its escapes.
    std::size_t end = 0;
    bool followsEmptyLine = false;
    bool isLiteral = false; ///< The value is known to have no escape or line end.
};

/// The item that follows the one that ended at the start of the text; nothing where the tags are over.
[[nodiscard]] std::optional<HeaderItem> nextHeaderItem(std::string_view text);

/// A bit for each of the seven tags that a game has only once, and 0 for any other.
constexpr unsigned rosterBit(std::string_view name)
{
    using namespace std::string_view_literals;
    return name == "Event"sv    ? 1
           : name == "Site"sv   ? 2
           : name == "Date"sv   ? 4
           : name == "Round"sv  ? 8
           : name == "White"sv  ? 16
           : name == "Black"sv  ? 32
           : name == "Result"sv ? 64
                                : 0;
}

/// A backslash before anything but a quote or a backslash stands for itself, as in a Windows path.
[[nodiscard]] std::string unescaped(std::string_view value);

} // namespace kifolio::pgn
