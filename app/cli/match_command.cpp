#include "app/cli/match_command.h"

#include "app/cli/console.h"
#include "core/base/ascii.h"
#include "core/engines/discovery.h"
#include "core/engines/engine_list.h"
#include "core/match/match.h"
#include "core/match/match_file.h"
#include "core/variants/registry.h"
#include "db/export.h"
#include "db/listing.h"

#include <nlohmann/json.hpp>

#include <random>

namespace kifolio::cli {
namespace {

Result<Entrant> matchEntrant(const std::string& text, const std::vector<std::string>& options,
                             const std::string& syzygyPath)
{
    Result<EngineSpec> spec = resolveEngine(text);
    if (!spec)
        return passOn(spec);
    if (!options.empty()) {
        // A misspelt option would be ignored, and the match would measure something else.
        const auto engine = Engine::start(*spec);
        if (!engine)
            return passOn(engine);
        for (const std::string_view option : options) {
            const std::size_t sign = option.find('=');
            const EngineOption* known = (*engine)->identity().option(trimmed(option.substr(0, sign)));
            if (!known || sign == std::string_view::npos)
                return failure("{} has no option for \"{}\"; write NAME=VALUE", spec->name, option);
            const std::string_view value = trimmed(option.substr(sign + 1));
            const auto number = toNumber<std::int64_t>(value);
            if (known->type == EngineOption::Type::Spin && (!number || *number < known->min || *number > known->max))
                return failure("{}: {} must be a number from {} to {}", spec->name, known->name, known->min,
                               known->max);
            spec->options[known->name] = value;
        }
    }
    return Entrant{std::move(*spec), {.syzygyPath = syzygyPath, .log = std::make_shared<EngineLog>()}};
}

/// The first game that both engines may play.
const Rules& commonRules(const std::array<Entrant, 2>& entrants)
{
    const auto found = std::ranges::find_if(knownRules(), [&](const Rules* rules) {
        return entrants[0].spec.mayPlay(*rules) && entrants[1].spec.mayPlay(*rules);
    });
    return found == knownRules().end() ? defaultRules() : **found;
}

Result<std::vector<Opening>> matchOpenings(const MatchCommand& command, const Rules& rules, const Query& query,
                                           const Job& job)
{
    const OpeningChoice choice{&rules, static_cast<std::size_t>(command.games + 1) / 2, command.plies,
                               command.seed.value_or(std::random_device()())};
    if (command.openings.empty())
        return usualOpenings(choice);
    if (!db::isLibraryPath(command.openings))
        return openingsFromFile(command.openings, choice, query, job);
    const auto library = db::Library::open(command.openings);
    const auto found = library.and_then([&](const auto& opened) { return db::search(*opened, query); });
    if (!found)
        return passOn(found);
    return openingsFromGames(
        [&](const GameSink& sink) { return db::readGames(**library, db::sorted(*found, {}), sink, job); }, choice);
}

/// Tells of the match as it goes and when it is over.
class MatchReport {
public:
    explicit MatchReport(const MatchCommand& command) : command_(command) {}

    void begin(const std::array<std::string, 2>& names) { names_ = names; }

    void add(const MatchGame& played, const Standings& standings, const MatchPlan& plan)
    {
        const GameInfo& info = played.game.info;
        const std::string line =
            fmt::format("Game {}: {} - {}  {} ({})  +{} ={} -{}", played.round, info.header(Header::White),
                        info.header(Header::Black), info.header(Header::Result), played.ending.reason, standings.wins,
                        standings.draws, standings.losses);
        command_.json ? warn(line) : tell(line);
        if (!played.culprit)
            return;
        const bool isLate = played.ending.cause == Ending::Cause::Time;
        if (++(isLate ? flagFalls_ : faults_)[*played.culprit] > 1 || isLate)
            return;
        const std::string log = plan.entrants[*played.culprit].settings.log->text();
        const std::vector<std::string_view> lines = split(trimmed(log), '\n');
        for (const std::string_view logged : std::span(lines).last(std::min<std::size_t>(lines.size(), 8)))
            warn(fmt::format("    {}", logged));
    }

    void finish(const Standings& standings) const
    {
        const std::optional<EloDifference> elo = standings.elo();
        if (command_.json) {
            nlohmann::ordered_json json{
                {"wins", standings.wins}, {"draws", standings.draws}, {"losses", standings.losses}, {"elo", nullptr},
                {"error", nullptr},       {"timeouts", flagFalls_},   {"faults", faults_}};
            if (elo) {
                json["elo"] = std::lround(elo->value);
                json["error"] = std::lround(elo->error);
            }
            return printLine(json.dump());
        }
        tell(fmt::format("{} - {}: {} - {} ({:.1f}%), +{} ={} -{}", names_[0], names_[1], standings.points(),
                         standings.games() - standings.points(), 100 * standings.share(), standings.wins,
                         standings.draws, standings.losses));
        tell(elo ? fmt::format("Elo difference: {} (95%); likelihood that {} is the stronger: {:.1f}%", eloText(*elo),
                               names_[0], 100 * standings.superiority())
                 : "Elo difference: unknown until both have scored");
        tell(fmt::format("Out of time: {} and {}; crashes, hangs and illegal moves: {} and {}", flagFalls_[0],
                         flagFalls_[1], faults_[0], faults_[1]));
    }

private:
    void tell(const std::string& line) const
    {
        command_.output == "-" ? warn(line) : printLine(printable(line));
        std::fflush(stdout);
    }

    const MatchCommand& command_;
    std::array<std::string, 2> names_;
    std::array<int, 2> flagFalls_{};
    std::array<int, 2> faults_{};
};

Result<> holdMatch(const MatchCommand& command, MatchPlan plan, const Rules* rules, const Query& query)
{
    plan.syzygyPath =
        command.syzygyPath.value_or(readEngineList(usualEngineListFile()).value_or(EngineList()).syzygyPath);
    if (command.drawDepth && plan.syzygyPath.empty())
        return failure("--draw-depth needs tablebases; add --syzygy FOLDER");
    for (const bool isFirst : {true, false}) {
        auto entrant = matchEntrant(isFirst ? command.first : command.second,
                                    isFirst ? command.firstOptions : command.secondOptions, plan.syzygyPath);
        if (!entrant)
            return passOn(entrant);
        plan.entrants[isFirst ? 0 : 1] = std::move(*entrant);
    }
    if (!rules && !command.variant.empty()) {
        const auto defined = Engine(plan.entrants[0].spec, {}).defineGame(command.variant);
        if (!defined)
            return failure("there is no variant {}, and {}", command.variant, defined.error().message);
        rules = *defined;
    }
    rules = rules ? rules : &commonRules(plan.entrants);

    std::optional<MatchFile> file;
    if (!command.output.empty()) {
        const IfExists ifExists = command.append  ? IfExists::Append
                                  : command.force ? IfExists::Replace
                                                  : IfExists::Refuse;
        if (std::error_code error; ifExists == IfExists::Refuse && exists(command.output, error))
            return failure("{} exists; add --append, or --force to replace it", command.output.string());
        auto opened = MatchFile::open(command.output, ifExists, *rules);
        if (!opened)
            return passOn(opened);
        file = std::move(*opened);
    }
    const Job job = consoleJob();
    auto openings = matchOpenings(command, *rules, query, job);
    if (!openings)
        return passOn(openings);
    plan.openings = std::move(*openings);
    if (!command.openings.empty() && 2 * std::ssize(plan.openings) < command.games)
        warn(fmt::format("The openings repeat after {}", gamesText(2 * plan.openings.size())));

    MatchReport report(command);
    const MatchWatch watch{.onStart = [&](const auto& names) { report.begin(names); },
                           .onGame =
                               [&](const MatchGame& played, const Standings& standings) {
                                   report.add(played, standings, plan);
                                   return file ? file->add(played.game) : Result<>();
                               }};
    const Result<Standings> standings = playMatch(plan, watch, job);
    if (!standings)
        return passOn(standings);
    report.finish(*standings);
    return standings->games() < command.games ? cancelled() : Result<>();
}

} // namespace

Exit run(const MatchCommand& command)
{
    const auto control =
        parseTimeControl(command.timeControl.value_or(command.depth || command.nodes ? "-" : "10+0.1"));
    if (!control)
        return fail(control.error(), Exit::Usage);
    if (control->isUnlimited() && !command.depth && !command.nodes)
        return fail({"a match without a clock needs --depth or --nodes"}, Exit::Usage);
    const Rules* rules = command.variant.empty() ? nullptr : findRules(command.variant);
    const Result<Query> query = readQuery(command.where);
    if (!query)
        return fail(query.error(), Exit::Usage);

    const GameTerms terms{*control,          command.depth, command.nodes,
                          command.mostMoves, command.komi,  {!command.playsToTheEnd, command.drawDepth}};
    const Result<> held = holdMatch(command, {.games = command.games, .terms = terms}, rules, *query);
    return held ? Exit::Done : fail(held.error());
}

} // namespace kifolio::cli
