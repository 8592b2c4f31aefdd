#pragma once

#include "core/formats/reading.h"

#include <CLI/CLI.hpp>

namespace kifolio::cli {

/// --encoding and --read-as.
void addReadingOptions(CLI::App& options, Reading& reading);

} // namespace kifolio::cli
