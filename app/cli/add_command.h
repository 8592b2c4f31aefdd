#pragma once

#include "app/cli/commands.h"

#include <CLI/CLI.hpp>

namespace kifolio::cli {

/// Adds a subcommand whose options fill in the returned command, and which runs it.
template <typename Command>
std::pair<CLI::App*, Command&> addCommand(CLI::App& app, Exit& status, const char* name, const char* purpose,
                                          const std::string& examples)
{
    const auto command = std::make_shared<Command>();
    CLI::App* options = app.add_subcommand(name, purpose)->footer("Examples:\n" + examples);
    options->callback([command, &status] { status = run(*command); });
    return {options, *command};
}

} // namespace kifolio::cli
