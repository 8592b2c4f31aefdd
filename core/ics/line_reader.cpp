#include "core/ics/line_reader.h"

#include "core/base/ascii.h"
#include "core/text/unicode.h"

#include <utility>

namespace kifolio::ics {
namespace {

constexpr unsigned char telnetCommand = 255;
constexpr unsigned char firstWithOption = 251;
constexpr unsigned char subnegotiationStart = 250;
constexpr unsigned char subnegotiationEnd = 240;

/// Drops "fics% " and its like, with or without the time of day, as often as they stand at the start.
std::string_view withoutPrompts(std::string_view line)
{
    for (;;) {
        const std::size_t end = line.substr(0, 24).find("% ");
        const auto isOfPrompt = [](char c) { return isLetter(c) || isDigit(c) || c == ':' || c == '_'; };
        if (end == 0 || end == line.npos || !isLetter(line[end - 1]) ||
            !std::ranges::all_of(line.substr(0, end), isOfPrompt))
            return line;
        line.remove_prefix(end + 2);
    }
}

/// Servers pass on whatever bytes their users send: UTF-8 from some, Latin-1 from others.
std::string asUtf8(std::string_view bytes)
{
    if (isUtf8(bytes))
        return std::string(bytes);
    std::string text;
    for (const unsigned char byte : bytes) {
        if (byte >= 0x80)
            text.push_back(static_cast<char>(0xC0 | byte >> 6));
        text.push_back(static_cast<char>(byte >= 0x80 ? 0x80 | (byte & 0x3F) : byte));
    }
    return text;
}

} // namespace

std::vector<Line> LineReader::read(std::string_view bytes)
{
    std::vector<Line> lines;
    for (const char byte : bytes) {
        if (!step(static_cast<unsigned char>(byte)))
            continue;
        if (byte != '\n') {
            isCut_ = isCut_ || line_.size() == longestLine;
            if (!isCut_)
                line_.push_back(byte == '\t' ? ' ' : byte);
            continue;
        }
        constexpr std::string_view wrapMark = "\\   ";
        const bool continues = line_.starts_with(wrapMark);
        const std::string_view text =
            continues ? std::string_view(line_).substr(wrapMark.size()) : withoutPrompts(line_);
        lines.push_back({asUtf8(text) + (std::exchange(isCut_, false) ? "…" : ""), continues});
        line_.clear();
    }
    return lines;
}

bool LineReader::step(unsigned char byte)
{
    // A code that never ends must not swallow the whole session.
    constexpr std::size_t longestCode = 256;
    skipped_ = state_ == State::Text ? 0 : skipped_ + 1;
    switch (std::exchange(state_, State::Text)) {
    case State::Text:
        state_ = byte == telnetCommand ? State::Command : byte == '\x1B' ? State::Escape : State::Text;
        return state_ == State::Text && byte != 0x7F && (byte >= ' ' || byte == '\n' || byte == '\t');
    case State::Command:
        if (byte != telnetCommand && byte >= subnegotiationStart)
            state_ = byte >= firstWithOption ? State::Option : State::Subnegotiation;
        return byte == telnetCommand;
    case State::Option: break;
    case State::Subnegotiation:
        if (skipped_ < longestCode)
            state_ = byte == telnetCommand ? State::SubnegotiationCommand : State::Subnegotiation;
        break;
    case State::SubnegotiationCommand: state_ = byte == subnegotiationEnd ? State::Text : State::Subnegotiation; break;
    case State::Escape: state_ = byte == '[' ? State::Sequence : State::Text; return byte == '\n';
    case State::Sequence:
        state_ = byte >= ' ' && byte < '@' && skipped_ < longestCode ? State::Sequence : State::Text;
        return byte == '\n';
    }
    return false;
}

} // namespace kifolio::ics
