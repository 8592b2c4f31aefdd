#pragma once

#include <cstdint>
#include <string>
#include <string_view>

// The encodings of Go records, which are often East Asian, and often other than they claim.
namespace kifolio {

constexpr std::string_view utf8Charset = "UTF-8";

/// The ICU name of the encoding to read the bytes in. `declared` is what the file says, and counts unless the bytes
/// contradict it; a narrow set is widened (GB2312 to GB18030). `chosen` is the user's word for what is not UTF-8.
[[nodiscard]] std::string chooseCharset(std::string_view bytes, std::string_view declared, const std::string& chosen);

/// The encoding that a declared name is read as. Empty for a name that ICU does not know, or that a file which could
/// be read as ASCII cannot be in.
[[nodiscard]] std::string widenedCharset(std::string_view declared);

/// Always gives valid UTF-8. Each damaged character becomes U+FFFD.
[[nodiscard]] std::string decodeCharset(std::string_view bytes, const std::string& charset);

/// Whether the bytes read the same in any encoding that chooseCharset may pick.
[[nodiscard]] bool isPlainAscii(std::string_view bytes);

/// How an encoding puts bytes that look like ASCII inside its characters.
enum class TrailBytes : std::uint8_t { None, DoubleByte, ShiftJis, Iso2022 };

[[nodiscard]] TrailBytes trailBytesOf(const std::string& charset);

/// How many bytes at the front belong together: a character, or a whole shifted stretch of ISO 2022. At least 1.
[[nodiscard]] std::size_t characterLength(std::string_view bytes, TrailBytes trails);

} // namespace kifolio
