#pragma once

#include "core/engines/engine_spec.h"

namespace kifolio {

/// kifolio-engine, from beside the running program; absent if it is not there.
[[nodiscard]] std::optional<EngineSpec> builtInEngine();

/// The built-in engine, its other plugins, and the well-known engines in PATH and the games folders. None is started.
[[nodiscard]] std::vector<EngineSpec> findEngines();

/// The program that a command means: a path as it is, and a bare name from PATH or the games folders.
[[nodiscard]] std::optional<std::filesystem::path> findProgram(const std::filesystem::path& command);

/// How to run this program or plugin. A well-known one gets its name, protocol and arguments.
[[nodiscard]] EngineSpec engineAt(const std::filesystem::path& file);

/// Reads "builtin", the name of an engine in `known`, a plugin's file, or a command with its arguments, before which
/// "uci:", "cecp:" or "gtp:" may stand.
[[nodiscard]] Result<EngineSpec> resolveEngine(std::string_view text, std::span<const EngineSpec> known);
/// The same among the engines that the user has set up in the window, and those that are installed.
[[nodiscard]] Result<EngineSpec> resolveEngine(std::string_view text);

} // namespace kifolio
