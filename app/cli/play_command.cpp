#include "app/cli/play_command.h"

#include "app/cli/console.h"
#include "app/cli/terminal_game.h"
#include "core/base/ascii.h"
#include "core/engines/discovery.h"
#include "core/engines/engine_list.h"
#include "core/formats/record.h"
#include "core/play/saved_clocks.h"
#include "core/variants/registry.h"

#include <unistd.h>

#include <fstream>

namespace kifolio::cli {
namespace {

Result<Game> unfinishedGameIn(const std::filesystem::path& file)
{
    constexpr std::size_t largest = 16 << 20;
    std::error_code error;
    const auto size = std::filesystem::file_size(file, error);
    if (error || size > largest)
        return failure("{}: {}", file.string(), error ? error.message() : "this is too large to be one game");
    std::string text(size, '\0');
    if (!std::ifstream(file, std::ios::binary).read(text.data(), std::ssize(text)))
        return failure("{}: cannot be read", file.string());
    std::vector<Game> games = readGames(text);
    if (games.size() != 1)
        return failure("{}: holds {}, and must hold one; find -o takes one out", file.string(),
                       gamesText(games.size()));
    const GameInfo& info = games.front().info;
    if (info.isDamaged() || !info.rules) {
        const Warning fault = info.warnings.empty() ? Warning{1, "the game is damaged"} : info.warnings.back();
        return failure("{}:{}: {}", file.string(), fault.line, fault.reason);
    }
    if (info.result != GameResult::Unknown)
        return failure("{}: this game is finished", file.string());
    return std::move(games.front());
}

Result<Game> openingOf(const PositionOptions& options)
{
    const Rules* rules = detectRules(options.variant, options.fen);
    if (!rules)
        return failure("there is no variant \"{}\"", options.variant);
    auto position = rules->startPosition(options.fen);
    if (!position)
        return passOn(position);
    Game game = newGame(*rules, options.fen.empty() ? "" : rules->setupText((*position)->setup()));
    NodeId last = rootNode;
    for (std::string_view text : words(options.moves)) {
        text.remove_prefix(text.rfind('.') + 1);
        if (text.empty())
            continue;
        const Result<Move> move = (*position)->parseMove(text);
        if (!move)
            return passOn(move);
        (*position)->play(*move);
        last = game.tree.addChild(last, {*move});
    }
    return game;
}

/// Whoever the options name; or else whom a resumed game names; or else a person who moves first, and an engine.
Result<Contestant> contestantFor(Side side, const PlayCommand& command, const Game& game)
{
    EngineList list = readEngineList(usualEngineListFile()).value_or(EngineList{});
    list.adopt(findEngines());
    const auto isPerson = [](const std::string& text) { return text == "person" || text == "human"; };
    const auto& given = side == Side::White ? command.white : command.black;
    const auto& other = side == Side::White ? command.black : command.white;
    const Rules& rules = *game.info.rules;
    std::string name(game.info.header(side == Side::White ? Header::White : Header::Black));
    std::optional<EngineSpec> engine;
    if (given && !isPerson(*given)) {
        const Result<EngineSpec> resolved = resolveEngine(*given, list.engines);
        if (!resolved)
            return passOn(resolved);
        engine = *resolved;
    } else if (!given && !command.resume.empty()) {
        engine = engineOfRecord(game.info, side, list.engines);
    } else if (!given && (other ? isPerson(*other) : side != rules.initialSetup().turn)) {
        const auto found =
            std::ranges::find_if(list.engines, [&](const EngineSpec& one) { return one.mayPlay(rules); });
        if (found == list.engines.end())
            return failure("no engine for {} is installed; name one, or give --white person --black person",
                           rules.variant());
        engine = *found;
    }
    if (engine || name.empty())
        name = engine ? engine->name : "Player";
    return Contestant{name, engine, command.strength};
}

Result<PlayTerms> termsFor(const PlayCommand& command, const Game& game)
{
    PlayTerms terms{.handicap = command.handicap, .komi = command.komi};
    if (command.timeControl) {
        const Result<TimeControl> control = parseTimeControl(*command.timeControl);
        if (!control)
            return passOn(control);
        terms.control = *control;
    } else if (const auto clocks = savedClocks(game)) {
        terms.control = clocks->control(Side::White);
    }
    for (const Side side : {Side::White, Side::Black}) {
        const Result<Contestant> contestant = contestantFor(side, command, game);
        if (!contestant)
            return passOn(contestant);
        terms.of(side) = *contestant;
    }
    return terms;
}

} // namespace

Exit run(const PlayCommand& command)
{
    const bool resumes = !command.resume.empty();
    const Result<Game> given = resumes ? unfinishedGameIn(command.resume) : openingOf(command.position);
    if (!given)
        return fail(given.error(), resumes ? Exit::Failed : Exit::Usage);
    const Result<PlayTerms> terms = termsFor(command, *given);
    const auto fresh = terms.and_then(
        [&](const PlayTerms& agreed) { return gameToPlay(*given, given->tree.mainLine().back(), agreed); });
    if (!fresh)
        return fail(fresh.error(), Exit::Usage);

    const bool hasColours = !command.ascii && isatty(STDOUT_FILENO) != 0 && !std::getenv("NO_COLOR");
    TerminalGame game(resumes ? *given : *fresh, *terms, {.hasColours = hasColours});
    Result<> done;
    if (!command.output.empty())
        done = game.saveTo(command.output, command.force ? IfExists::Replace : IfExists::Refuse);
    else if (resumes)
        done = game.saveTo(command.resume, IfExists::Replace);
    done = done.and_then([&] { return game.run(); });
    return done ? Exit::Done : fail(done.error());
}

} // namespace kifolio::cli
