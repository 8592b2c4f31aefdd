#pragma once

#include "core/formats/pgn_tokens.h"

namespace kifolio::pgn {

struct Fault {
    std::string_view where; ///< Inside the movetext.
    std::string reason;
};

struct BuiltTree {
    GameTree tree;
    std::vector<Fault> faults;
};

/// Plays the tokens from the start. A bad move ends its own line, and the lines around it go on.
/// Moves that fail with English piece letters are read in another language if that leaves no fault.
[[nodiscard]] BuiltTree buildTree(std::span<const Token> tokens, const Position& start);

} // namespace kifolio::pgn
