#pragma once

#include "app/cli/commands.h"

namespace CLI {
class App;
}

namespace kifolio::cli {

void addSolve(CLI::App& app, Exit& status);

} // namespace kifolio::cli
