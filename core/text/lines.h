#pragma once

#include <cstdint>
#include <string>
#include <string_view>

// A line ends in LF, CR LF or CR; or in CR CR LF, which is what converting a file twice leaves.
namespace kifolio {

constexpr bool isLineEnd(char c)
{
    return c == '\n' || c == '\r';
}

/// The length of the line end that the text starts with, or 0.
constexpr std::size_t lineEndLength(std::string_view text)
{
    if (text.empty() || text.front() != '\r')
        return text.starts_with('\n') ? 1 : 0;
    return text.starts_with("\r\n") ? 2 : text.starts_with("\r\r\n") ? 3 : 1;
}

/// Without its line end.
constexpr std::string_view firstLine(std::string_view text)
{
    std::size_t size = 0;
    while (size < text.size() && !isLineEnd(text[size]))
        ++size;
    return text.substr(0, size);
}

constexpr std::string_view afterFirstLine(std::string_view text)
{
    text.remove_prefix(firstLine(text).size());
    return text.substr(lineEndLength(text));
}

/// The end of the first line, or `otherwise` if it has none.
constexpr std::string_view firstLineEnd(std::string_view text, std::string_view otherwise = "\n")
{
    text.remove_prefix(firstLine(text).size());
    return text.empty() ? otherwise : text.substr(0, lineEndLength(text));
}

[[nodiscard]] std::uint64_t countLineEnds(std::string_view text);

/// The text with every line end as "\n".
[[nodiscard]] std::string withLineFeeds(std::string_view text);

} // namespace kifolio
