#pragma once

#include <span>
#include <string>
#include <string_view>

namespace kifolio {

/// A field of the query language, as help and completion present it.
struct QueryField {
    enum class Values : std::uint8_t { Other, Players, Events, Sites };
    std::string_view name;
    std::string_view example;
    std::string_view meaning;
    Values values = Values::Other;
    std::string_view choices; ///< All its values, separated by spaces, if they are few.
};

[[nodiscard]] std::span<const QueryField> queryFields();
[[nodiscard]] const QueryField* findQueryField(std::string_view name);

/// The field that a mistaken name most likely meant.
[[nodiscard]] std::string_view nearestField(std::string_view name);

/// A value as it must be written in a query: in quotes if it has spaces, brackets or quotes.
[[nodiscard]] std::string quotedValue(std::string_view value);

} // namespace kifolio
