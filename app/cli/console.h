#pragma once

#include "app/cli/commands.h"
#include "core/base/job.h"
#include "core/formats/reading.h"
#include "core/slice/file_search.h"

// Results go to standard output; progress, warnings and errors to standard error.
namespace kifolio::cli {

void printLine(std::string_view text);
void warn(const std::string& text);
Exit fail(const Error& error, Exit status = Exit::Failed);
/// Names the command that helps, if the error tells of a corrupted library.
void adviseOn(const Error& error);

/// A file's text made safe for a terminal: control characters become spaces.
[[nodiscard]] std::string printable(std::string_view text);
/// "1 game", "2 games".
[[nodiscard]] std::string gamesText(std::uint64_t count);

/// Shows progress if standard error is a terminal. Ctrl+C stops the work, so that it can tidy up; a second one kills.
[[nodiscard]] Job consoleJob();
void clearProgress();

/// The error is the whole message for the user, with the mistake underlined.
[[nodiscard]] Result<Query> readQuery(const std::string& text);
/// Also refuses a query in which shapeSearchIn finds nothing.
[[nodiscard]] Result<Query> readShapeQuery(const std::string& text);

/// A search of a source that is not a library, which reports warnings as it goes.
[[nodiscard]] Result<FileSearch> searchOfFiles(const std::filesystem::path& source, const Reading& reading,
                                               Query query);

} // namespace kifolio::cli
