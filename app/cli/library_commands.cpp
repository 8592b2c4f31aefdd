#include "app/cli/console.h"
#include "core/base/ascii.h"
#include "core/formats/game_files.h"
#include "db/compaction.h"
#include "db/import.h"
#include "db/rescue.h"
#include "db/search.h"
#include "db/upkeep.h"
#include "db/verify.h"

#include <fmt/format.h>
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
    const auto report =
        db::importFiles(**library, command.inputs, {command.skipDuplicates, command.reading, warn, warn}, consoleJob());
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
    if (report->unreadable.empty())
        return Exit::Done;
    return fail({fmt::format("{}\nEverything else was imported. Add --skip-duplicates when you import these again.",
                             fmt::join(report->unreadable, "\n"))});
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
        printLine(nlohmann::ordered_json{{"games", verdict->games}, {"problems", verdict->problems}}.dump(
            -1, ' ', false, nlohmann::json::error_handler_t::replace));
    else if (verdict->problems.empty())
        printLine(fmt::format("{}, no problems", gamesText(verdict->games)));
    else
        adviseOn({verdict->problems.front()});
    return verdict->problems.empty() ? Exit::Done : Exit::Failed;
}

Exit run(const DeleteCommand& command)
{
    const std::string text = fmt::format("{}", fmt::join(command.query, " "));
    if (words(text).empty())
        return fail({"an empty query would delete every game; say which to delete"}, Exit::Usage);
    const auto query = readQuery(text);
    if (!query)
        return fail(query.error(), Exit::Usage);
    const auto library = db::Library::open(command.library);
    const auto found = library.and_then([&](const auto& opened) { return db::search(*opened, *query); });
    if (!found)
        return fail(found.error());
    if (const Result<> deleted = db::deleteGames(**library, found->games, consoleJob()); !deleted)
        return fail({deleted.error().message + "\nNothing was deleted."});
    const std::size_t count = found->games.size();
    printLine(command.json ? nlohmann::json{{"games", count}}.dump() : "Deleted " + gamesText(count));
    return Exit::Done;
}

Exit run(const CompactCommand& command)
{
    const auto report = db::Library::open(command.library).and_then([](const auto& library) {
        return db::compact(*library, consoleJob());
    });
    if (!report)
        return fail(report.error());
    const auto megabytes = [](std::uint64_t bytes) { return static_cast<double>(bytes) / 1e6; };
    printLine(command.json ? fmt::format(R"({{"before":{},"after":{}}})", report->bytesBefore, report->bytesAfter)
                           : fmt::format("Compacted from {:.1f} MB to {:.1f} MB", megabytes(report->bytesBefore),
                                         megabytes(report->bytesAfter)));
    return Exit::Done;
}

Exit run(const RescueCommand& command)
{
    const auto report = db::rescue(command.library, command.output, consoleJob());
    if (!report)
        return fail(report.error());
    for (const db::GameId id : report->altered)
        warn(fmt::format("{}: game {} is not quite as it was stored", command.output.string(), db::numberOf(id) + 1));
    if (command.json) {
        printLine(fmt::format(R"({{"games":{},"altered":{},"lost":{}}})", report->games, report->altered.size(),
                              report->lost ? std::to_string(*report->lost) : "null"));
    } else {
        printLine(fmt::format("Rescued {}, {} altered; lost: {}", gamesText(report->games), report->altered.size(),
                              !report->lost        ? "unknown"
                              : *report->lost == 0 ? "none"
                                                   : fmt::format("up to {}", *report->lost)));
    }
    return Exit::Done;
}

} // namespace kifolio::cli
