#include "app/cli/matches.h"
#include "core/analysis/game_analysis.h"
#include "core/engines/discovery.h"
#include "core/engines/engine_list.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <cmath>

namespace kifolio::cli {
namespace {

std::string accuracyLine(const FoundGame& found, const Game& game, bool asJson)
{
    const std::vector<CoursePoint> course = courseOf(game);
    nlohmann::ordered_json json{{"number", found.number + 1}};
    std::string text = fmt::format("{:>7}", found.number + 1);
    for (const Side side : {Side::White, Side::Black}) {
        const std::string_view name = game.info.header(side == Side::White ? Header::White : Header::Black);
        const char* colour = side == Side::White ? "white" : "black";
        text += fmt::format("  {:<20}", name.empty() ? colour : printable(name));
        const auto accuracy = accuracyOf(course, side);
        json[colour] = nullptr;
        if (!accuracy)
            continue;
        const auto [inaccuracies, mistakes, blunders] = accuracy->faults;
        text +=
            fmt::format(" {:>3.0f}% {:>2} ?! {:>2} ? {:>2} ??", accuracy->percentage, inaccuracies, mistakes, blunders);
        json[colour] = {{"accuracy", std::round(10 * accuracy->percentage) / 10},
                        {"moves", accuracy->moves},
                        {"inaccuracies", inaccuracies},
                        {"mistakes", mistakes},
                        {"blunders", blunders}};
    }
    return asJson ? json.dump() : text;
}

/// After an interruption or an engine's failure it lets the other games pass as they are, so that a later run finds
/// them all in the output.
class GameAnnotator {
public:
    GameAnnotator(const AnalyzeCommand& command, std::vector<EngineSpec> engines, const std::string& syzygyPath)
        : command_(command), options_{.marksFaults = !command.noMarks,
                                      .addsLines = !command.noLines,
                                      .startsOver = command.again}
    {
        if (command.depth)
            options_.limits = {.depth = command.depth};
        else if (command.moveTime)
            options_.limits = {.moveTime = Milliseconds(*command.moveTime)};
        for (EngineSpec& spec : engines)
            engines_.push_back(std::make_unique<Engine>(std::move(spec), EngineSettings{syzygyPath}));
    }

    void annotate(FoundGame& found)
    {
        if (!outcome_)
            return;
        Result<Game> game = unpack(found.game);
        const auto engine =
            std::ranges::find_if(engines_, [&](const auto& one) { return game && canAnalyze(*game, one->spec()); });
        if (engine == engines_.end()) {
            warn(fmt::format("Game {} is copied as it is: {}", found.number + 1,
                             !game || game->info.isDamaged() ? "it is damaged" : "there is no engine for it"));
            return;
        }
        GameEditor editor(*game);
        const auto apply = [&](const Finding& finding) {
            applyFinding(editor, finding);
            job_.report(analysed_, finding.index + 1, finding.line->steps.size());
        };
        outcome_ = analyzeGame(Game(*game), **engine, options_, apply, job_.stop);
        found.game = pack(*game);
        if (!outcome_)
            return;
        ++analysed_;
        const std::string line = accuracyLine(found, *game, command_.games.json);
        command_.games.output == "-" ? warn(line) : printLine(line);
    }

    [[nodiscard]] const Result<>& outcome() const { return outcome_; }
    [[nodiscard]] std::uint64_t analysed() const { return analysed_; }

private:
    const AnalyzeCommand& command_;
    AnalysisOptions options_;
    std::vector<std::unique_ptr<Engine>> engines_;
    Job job_ = consoleJob();
    Result<> outcome_;
    std::uint64_t analysed_ = 0;
};

Result<> writeAnnotated(const FindCommand& games, Query query, GameAnnotator& annotator)
{
    auto writer = SliceWriter::open(
        {.file = games.output, .ifExists = games.force ? IfExists::Replace : IfExists::Refuse, .standardForm = true});
    const auto matches = writer ? Matches::in(games, std::move(query), {}) : passOn(writer);
    if (!matches)
        return passOn(matches);
    // Standard output takes the format of its games.
    const bool isFile = games.output != "-";
    const auto format = formatForWriting(games.output);
    const auto write = [&](std::vector<FoundGame> batch) -> Result<> {
        for (FoundGame& found : batch) {
            // An output that cannot take a game is known before hours have passed.
            if (const auto text = isFile && format ? gameText(found.game, *format) : std::string(); !text)
                return failure("game {}: {}", found.number + 1, text.error().message);
            annotator.annotate(found);
            if (Result<> written = writer->write({std::move(found)}); !written)
                return written;
        }
        return {};
    };
    return matches->read(write, {}).and_then([&] { return writer->commit().map([](const auto&) {}); });
}

} // namespace

Exit run(const AnalyzeCommand& command)
{
    FindCommand games = command.games;
    std::error_code error;
    const bool outputExists = games.output != "-" && exists(games.output, error);
    if (outputExists && command.resume)
        games = {.source = games.output, .output = games.output, .force = true};
    auto query = readQuery(fmt::format("{}", fmt::join(games.query, " ")));
    if (!query)
        return fail(query.error(), Exit::Usage);
    if (outputExists && !games.force)
        return fail({fmt::format("{} exists; add --resume, or --force to replace it", games.output.string())});
    if (outputExists && (!games.query.empty() || games.limit) && equivalent(games.source, games.output, error))
        return fail({"the games that are not chosen would be lost; write to another file"}, Exit::Usage);

    EngineList list = readEngineList(usualEngineListFile()).value_or(EngineList());
    list.adopt(findEngines());
    if (!command.engine.empty()) {
        auto chosen = resolveEngine(command.engine);
        if (!chosen)
            return fail(chosen.error());
        list.engines = {std::move(*chosen)};
    }
    GameAnnotator annotator(command, std::move(list.engines), list.syzygyPath);
    if (const Result<> written = writeAnnotated(games, std::move(*query), annotator); !written)
        return fail(written.error());
    if (annotator.outcome())
        return Exit::Done;
    return fail({fmt::format("{}\n{} has all the games, {} of them analyzed; --resume goes on from there",
                             annotator.outcome().error().message, games.output.string(), annotator.analysed())});
}

} // namespace kifolio::cli
