#pragma once

#include "core/engines/engine_spec.h"
#include "core/engines/question.h"

namespace kifolio {

/// The names and values in what follows "feature".
[[nodiscard]] std::vector<std::pair<std::string, std::string>> readCecpFeatures(std::string_view text);

/// Reads the value of an option feature, such as "Resign -check 0".
[[nodiscard]] std::optional<EngineOption> readCecpOption(std::string_view text);

/// What an "Illegal move" line names, in any of its spellings; empty if it names nothing. Nothing for another line.
[[nodiscard]] std::optional<std::string_view> readCecpRefusal(std::string_view line);

/// "resign" or a result, for such a line or for an older engine's "White resigns". Nothing for another line.
[[nodiscard]] std::optional<std::string_view> readCecpResult(std::string_view line);

/// Reads "depth score time nodes [seldepth [speed]] [tbhits]<TAB>moves"; nothing for any other line.
[[nodiscard]] std::optional<EngineLine> readCecpThinking(std::string_view text, const Question& question);

/// The commands that set up a position for an engine without setboard. They cannot say castling and en passant rights.
[[nodiscard]] std::vector<std::string> cecpEditCommands(const Setup& setup, const Rules& rules);

} // namespace kifolio
