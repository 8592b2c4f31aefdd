#pragma once

#include "core/query/fields.h"
#include "core/query/query.h"

namespace kifolio {

struct WrittenTerm {
    const QueryField* field = nullptr; ///< Null for a bare word.
    std::string value;
    bool isWhole = false;
};

/// What `in:` and `colours:` say. They apply to every position term, wherever they stand.
struct QueryModifiers {
    bool inVariations = false;
    bool anyColours = false;
};

void applyModifier(const WrittenTerm& term, QueryModifiers& modifiers);

[[nodiscard]] Result<Query> parseTerm(const WrittenTerm& term, const QueryModifiers& modifiers);

} // namespace kifolio
