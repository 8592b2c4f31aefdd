#pragma once

#include "core/query/query.h"

namespace kifolio {

struct QueryError {
    std::string message;
    std::size_t offset = 0; ///< In bytes.
    std::size_t length = 0;
};

/// The language is described in docs/queries.md. An empty text matches every game.
[[nodiscard]] tl::expected<Query, QueryError> parseQuery(std::string_view text);

/// The parts of a valid query that must all hold, each a valid query that can stand beside others.
[[nodiscard]] std::vector<std::string> queryParts(std::string_view text);

/// The message, then the query with the mistake underlined.
[[nodiscard]] std::string describe(const QueryError& error, std::string_view text);

} // namespace kifolio
