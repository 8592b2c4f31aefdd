#pragma once

#include "core/tree/game.h"

namespace kifolio {

/// A whole game in the compact form that libraries store and bulk work reads. See docs/library-format.md.
struct PackedGame {
    GameInfo info;
    std::string steps; ///< The main line, from Rules::packLine.
    std::string notes; ///< Annotations and variations; empty if there are none.
    bool operator==(const PackedGame&) const = default;

    [[nodiscard]] Line line() const { return {info.start, steps}; }
};

[[nodiscard]] PackedGame pack(Game game);
[[nodiscard]] Result<Game> unpack(const PackedGame& packed);

/// What a game's notes hold, found without building its tree.
struct NotesSummary {
    std::uint32_t variationNodes = 0;
    std::uint32_t nags = 0;
    std::uint32_t comments = 0; ///< Those with prose: a bare clock or evaluation is not counted.

    [[nodiscard]] std::uint32_t total() const { return variationNodes + nags + comments; }
};

[[nodiscard]] NotesSummary summarize(std::string_view notes);

/// The prose of the comments in the notes, in no promised order.
[[nodiscard]] std::vector<std::string> proseInNotes(std::string_view notes);

} // namespace kifolio
