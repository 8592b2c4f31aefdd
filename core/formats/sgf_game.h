#pragma once

#include "core/formats/sgf_outline.h"

namespace kifolio::sgf {

/// Gives an outline its meaning, and replays it for warnings. `text` is what its places point into, and begins on
/// line `firstLine` of its file. A game that is not Go, or whose board is unknown, comes back without rules and with
/// its tags alone; the caller keeps its text.
[[nodiscard]] Game gameFrom(Outline outline, std::string_view text, std::uint64_t firstLine);

/// Reads SZ: "19", or "13:9" with the columns first.
[[nodiscard]] std::optional<BoardSize> parseSize(std::string_view text);
[[nodiscard]] std::string sizeText(BoardSize size);

/// Whether a property describes its node. On the root, all others are the game's tags.
[[nodiscard]] bool isNodeProperty(std::string_view name);

/// Whether the node has XF[clear].
[[nodiscard]] bool clearsBoard(const Annotations& annotations);

} // namespace kifolio::sgf
