#pragma once

#include <string_view>

namespace kifolio {

constexpr std::string_view westernCodePage = "windows-1252";

/// The ICU name of the Windows code page that these words, separated by spaces, are written in.
/// It is the western one unless they give evidence of another.
[[nodiscard]] std::string_view guessCodePage(std::string_view sample);

} // namespace kifolio
