#pragma once

#include "core/fairy/definition.h"

namespace kifolio::fairy {

/// The game that an engine spells out. `men` are its "piece" commands as XBoard records them, "P:fW;+P:WfF;K:K".
///
/// With all of its "setup" command, the parent gives the remaining rules. They are a guess at the engine's, so any move
/// is accepted. XBoard's own records have only the FEN: a game with "+" pieces is then taken to be like shogi, and any
/// other like chess.
[[nodiscard]] Result<Variant> variantOfMen(std::string_view men, std::string_view setup, const FindDefinition& find);

/// Whether this is more than a FEN.
[[nodiscard]] inline bool isWholeSetup(std::string_view setup)
{
    return setup.starts_with('(');
}

} // namespace kifolio::fairy
