#pragma once

#include "core/chess/line_codec.h"
#include "core/rules/line.h"
#include "core/rules/rules.h"

#include <memory>

// The allocation-free forms of Rules' bulk work.
namespace kifolio::chess {

/// The same as keys::position(board.setup()).
[[nodiscard]] Key keyOf(const Board& board);

[[nodiscard]] std::optional<std::string> packMoves(LineCodec& codec, std::span<const std::string_view> moves);
void writeSteps(LineCodec& codec, std::string_view steps, WrittenLine& written);
void traceSteps(LineCodec& codec, std::string_view steps, LineTrace& trace);
void appendKeys(LineCodec& codec, std::string_view steps, std::size_t count, std::vector<Key>& keys);
} // namespace kifolio::chess
