#include "app/cli/console.h"
#include "app/cli/game_output.h"
#include "app/cli/matches.h"

#include <fmt/format.h>

namespace kifolio::cli {
namespace {

Result<> printCount(const Matches& matches)
{
    std::size_t count = matches.knownCount().value_or(0);
    const auto add = [&](const std::vector<FoundGame>& games) {
        count += games.size();
        return Result<>{};
    };
    Result<> read = matches.knownCount() ? Result<>{} : matches.read(add, consoleJob());
    if (read)
        printLine(std::to_string(count));
    return read;
}

Result<> printGames(const Matches& matches, bool json)
{
    const auto print = [&](const std::vector<FoundGame>& games) -> Result<> {
        for (const FoundGame& found : games) {
            const Result<std::string> line = json ? gameJson(found) : gameSummary(found);
            if (!line)
                return passOn(line);
            printLine(*line);
        }
        return {};
    };
    return matches.read(print, consoleJob());
}

Result<> saveMatches(const Matches& matches, const FindCommand& command, const Split& split)
{
    const IfExists ifExists = command.append ? IfExists::Append : command.force ? IfExists::Replace : IfExists::Refuse;
    if (std::error_code error; ifExists == IfExists::Refuse && !command.splitBy && exists(command.output, error))
        return failure("{} exists; add --append, or --force to replace it", command.output.string());
    const Job job = consoleJob();
    const auto report = db::saveGames([&](const GameSink& sink) { return matches.read(sink, job); },
                                      {command.output, ifExists, split, command.standardForm}, {}, job);
    if (!report)
        return passOn(report);
    if (command.output == "-")
        return {};
    if (command.count || command.json)
        printLine(command.json ? fmt::format("{{\"games\":{}}}", report->games) : std::to_string(report->games));
    else
        warn(fmt::format("Wrote {} to {}", gamesText(report->games),
                         report->files.size() == 1 ? report->files[0].string()
                                                   : fmt::format("{} files", report->files.size())));
    return {};
}

} // namespace

Exit run(const FindCommand& command)
{
    auto query = readQuery(fmt::format("{}", fmt::join(command.query, " ")));
    if (!query)
        return fail(query.error(), Exit::Usage);
    const auto order = parseSortOrder(command.sort);
    if (!order)
        return fail(order.error(), Exit::Usage);
    const auto split = command.splitBy ? parseSplit(*command.splitBy) : Split{};
    if (!split)
        return fail(split.error(), Exit::Usage);

    const Result<> done = Matches::in(command, std::move(*query), *order).and_then([&](const Matches& matches) {
        if (!command.output.empty())
            return saveMatches(matches, command, *split);
        return command.count ? printCount(matches) : printGames(matches, command.json);
    });
    return done ? Exit::Done : fail(done.error());
}

} // namespace kifolio::cli
