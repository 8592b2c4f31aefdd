#include "core/text/lines.h"

#include "core/base/byte_masks.h"

namespace kifolio {

std::uint64_t countLineEnds(std::string_view text)
{
    std::uint64_t count = 0;
    std::string_view rest = text;
    while (rest.size() >= vectorBytes) {
        ByteVector counts{};
        for (int round = 0; round < UINT8_MAX && rest.size() >= vectorBytes; ++round, rest.remove_prefix(vectorBytes))
            counts += reinterpret_cast<ByteVector>(loadBytes(rest.data()) == '\n') & 1;
        for (std::size_t i = 0; i < vectorBytes; ++i)
            count += counts[i];
    }
    for (const char c : rest)
        count += c == '\n' ? 1 : 0;
    for (std::size_t at = 0; (at = text.find('\r', at)) != std::string_view::npos; ++at)
        count += lineEndLength(text.substr(at)) == 1 ? 1 : 0;
    return count;
}

std::string withLineFeeds(std::string_view text)
{
    std::string result;
    for (std::size_t at = 0; (at = text.find('\r')) != std::string_view::npos;) {
        result.append(text.substr(0, at)).push_back('\n');
        text.remove_prefix(at + lineEndLength(text.substr(at)));
    }
    result.append(text);
    return result;
}

} // namespace kifolio
