#pragma once

#include "core/rules/rules.h"

namespace kifolio::chess {

[[nodiscard]] const Rules& standardRules();
[[nodiscard]] const Rules& chess960Rules();

} // namespace kifolio::chess
