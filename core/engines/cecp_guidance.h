#pragma once

#include "core/engines/ruling.h"

namespace kifolio {

/// Adds what a "highlight", "choice" or "click" command says. False for any other command. What does not fit the
/// board or its pieces is left out.
bool readCecpGuidance(std::string_view command, std::string_view argument, const Rules& rules, Guidance& guidance);

/// Adds what a "setup" or "piece" command says. False for any other command.
bool readCecpDescription(std::string_view command, std::string_view argument, GameDescription& description);

} // namespace kifolio
