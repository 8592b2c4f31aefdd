#pragma once

#include "core/rules/line.h"

namespace kifolio::chess {

/// A short cut for traceSteps from the usual start, on which an import would spend a third of its time. It follows
/// only where each man stands, so it takes castling to be safe from checks. False if the line has en passant, a null
/// move or a code that makes no sense: `trace` is then as it was.
[[nodiscard]] bool traceQuickly(std::string_view steps, LineTrace& trace);

} // namespace kifolio::chess
