#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace kifolio::ics {

struct Line {
    std::string text;       ///< UTF-8, without prompt, control characters or the mark of a wrapped line.
    bool continues = false; ///< The server wrapped the line before, and this is more of it.
    bool operator==(const Line&) const = default;
};

/// Cuts a server's bytes into lines, however they are split into packets, and drops telnet's and terminals' codes.
class LineReader {
public:
    /// The rest of a longer line is dropped, and it ends in an ellipsis.
    static constexpr std::size_t longestLine = 8192;

    [[nodiscard]] std::vector<Line> read(std::string_view bytes);
    /// The line that has not ended, which may be a question.
    [[nodiscard]] std::string_view unfinished() const { return line_; }
    void dropUnfinished() { line_.clear(); }

private:
    enum class State : std::uint8_t { Text, Command, Option, Subnegotiation, SubnegotiationCommand, Escape, Sequence };

    /// Whether the byte is text.
    bool step(unsigned char byte);

    State state_ = State::Text;
    std::size_t skipped_ = 0;
    std::string line_;
    bool isCut_ = false;
};

} // namespace kifolio::ics
