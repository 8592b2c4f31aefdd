#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace kifolio {

/// The UTF-8 text in this encoding (an ICU name). Nothing if the encoding lacks one of its characters, or is unknown:
/// no character is ever replaced.
[[nodiscard]] std::optional<std::string> encodedIn(std::string_view text, const std::string& encoding);

/// The first character of the text that the encoding lacks; empty if there is none.
[[nodiscard]] std::string firstUnencodable(std::string_view text, const std::string& encoding);

} // namespace kifolio
