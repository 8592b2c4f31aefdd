#pragma once

#include <string>
#include <string_view>

namespace kifolio {

/// Whether ICU has a converter of this name.
[[nodiscard]] bool isKnownEncoding(const std::string& name);

/// Always gives valid UTF-8. What is UTF-8 already stays, even beside other bytes; those are read in `encoding`, or
/// without one in the Windows code page that they give evidence of. Safe on any thread.
[[nodiscard]] std::string toUtf8(std::string_view bytes, const std::string& encoding = {});

/// The code page that toUtf8 would guess for these bytes.
[[nodiscard]] std::string legacyEncodingOf(std::string_view bytes);

/// Reads all the bytes in this encoding, whatever they look like. Empty if the encoding is unknown.
[[nodiscard]] std::string convertedToUtf8(std::string_view bytes, const std::string& encoding);

} // namespace kifolio
