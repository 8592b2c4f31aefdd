#pragma once

#include <string>
#include <string_view>

namespace kifolio {

/// Lower case without accents (also ø, ł, đ, ß, æ...), for matching. ASCII takes a fast path.
[[nodiscard]] std::string folded(std::string_view utf8);

} // namespace kifolio
