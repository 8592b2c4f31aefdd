#pragma once

#include "core/query/fields.h"
#include "core/query/query.h"

namespace kifolio {

struct WrittenTerm {
    const QueryField* field = nullptr; ///< Null for a bare word.
    std::string value;
    bool isWhole = false;
};

/// What `in:`, `colours:`, `size:` and `variant:` say. They apply to every position term, wherever they stand.
struct QueryModifiers {
    bool inVariations = false;
    std::optional<bool> anyColours;     ///< Unless told, only corner:, side: and pattern: take either colour.
    std::optional<BoardSize> board;     ///< From a size: of one board, which moves: are then played on.
    std::vector<const Rules*> variants; ///< From each variant:; null for an unknown one.
};

void applyModifier(const WrittenTerm& term, QueryModifiers& modifiers);

[[nodiscard]] Result<Query> parseTerm(const WrittenTerm& term, const QueryModifiers& modifiers);

} // namespace kifolio
