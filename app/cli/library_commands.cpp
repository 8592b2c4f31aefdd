#include "app/cli/console.h"
#include "core/formats/game_files.h"
#include "db/import.h"
#include "db/verify.h"

#include <nlohmann/json.hpp>

namespace kifolio::cli {

Exit run(const ImportCommand& command)
{
    // A forgotten first argument must not turn a game file's name into a library.
    if ((command.library == "-" || formatByName(command.library)) && !db::isLibraryPath(command.library))
        return fail({fmt::format("{} is not a library; name one first, as in: import games.kifolio {}",
                                 command.library.string(), command.library.string())},
                    Exit::Usage);
    for (const std::filesystem::path& input : command.inputs) {
        if (std::error_code error; input != "-" && !exists(input, error))
            return fail({fmt::format("{}: there is no such file or folder", input.string())});
    }
    const auto library = db::Library::openOrCreate(command.library);
    if (!library)
        return fail(library.error());
    const auto report = db::importFiles(**library, command.inputs,
                                        {command.skipDuplicates, command.encoding, warn, warn}, consoleJob());
    if (!report)
        return fail({report.error().message + "\nNothing was imported."});
    if (command.json) {
        printLine(fmt::format(R"({{"games":{},"damaged":{},"duplicates":{}}})", report->games, report->damaged,
                              report->duplicates));
    } else {
        printLine(
            fmt::format("Imported {}, {} damaged{}", gamesText(report->games), report->damaged,
                        command.skipDuplicates ? fmt::format("; duplicates left out: {}", report->duplicates) : ""));
    }
    return Exit::Done;
}

Exit run(const VerifyCommand& command)
{
    const auto library = db::Library::open(command.library);
    if (!library)
        return fail(library.error());
    const Job job = consoleJob();
    const auto verdict = (command.rebuild ? db::rebuildIndexes(**library, job) : Result<>{}).and_then([&] {
        return db::verify(**library, job);
    });
    if (!verdict)
        return fail(verdict.error());
    for (const std::string& problem : verdict->problems)
        warn(fmt::format("{}: {}", command.library.string(), problem));
    if (command.json)
        printLine(nlohmann::ordered_json{{"games", verdict->games}, {"problems", verdict->problems}}.dump());
    else if (verdict->problems.empty())
        printLine(fmt::format("{}, no problems", gamesText(verdict->games)));
    else if (!command.rebuild)
        warn("verify --rebuild makes the indexes anew.");
    return verdict->problems.empty() ? Exit::Done : Exit::Failed;
}

} // namespace kifolio::cli
