#include "core/engines/discovery.h"

#include "core/base/ascii.h"
#include "core/engines/engine_list.h"

#include <unistd.h>

namespace kifolio {
namespace {

struct WellKnownEngine {
    std::string_view program;
    std::string_view name;
    Protocol protocol;
    std::string_view variants; ///< Those of our games that it is known to play, until it is asked.
    std::string_view arguments;
    bool needsSetUp = false; ///< It does not run until the user has given it a network.
};

constexpr WellKnownEngine wellKnownEngines[] = {
    {"stockfish", "Stockfish", Protocol::Uci, "chess chess960"},
    {"lc0", "Leela Chess Zero", Protocol::Uci, "chess chess960"},
    {"ethereal-chess", "Ethereal", Protocol::Uci, "chess chess960"},
    {"fairy-stockfish", "Fairy-Stockfish", Protocol::Uci,
     "chess chess960 3check antichess asean capablanca caparandom crazyhouse giveaway horde "
     "kingofthehill makruk racingkings seirawan shatranj shogi xiangqi"},
    {"toga2", "Toga II", Protocol::Uci, "chess chess960"},
    {"glaurung", "Glaurung", Protocol::Uci, "chess chess960"},
    {"fruit", "Fruit", Protocol::Uci, "chess chess960"},
    {"gnuchess", "GNU Chess", Protocol::Uci, "chess chess960", "--uci"},
    {"crafty", "Crafty", Protocol::Cecp, "chess"},
    {"phalanx", "Phalanx", Protocol::Cecp, "chess"},
    {"sjeng", "Sjeng", Protocol::Cecp, "chess crazyhouse giveaway"},
    {"sjaakii", "Sjaak II", Protocol::Cecp,
     "chess chess960 3check asean capablanca caparandom crazyhouse elven kingofthehill lion makruk "
     "seirawan shatranj shogi xiangqi"},
    {"hoichess", "HoiChess", Protocol::Cecp, "chess"},
    {"fairymax", "Fairy-Max", Protocol::Cecp, "chess asean capablanca kingofthehill makruk seirawan shatranj"},
    {"hachu", "HaChu", Protocol::Cecp, "chu dai lion makruk shatranj"},
    {"maxqi", "MaxQi", Protocol::Cecp, "xiangqi"},
    {"katago", "KataGo", Protocol::Gtp, "", "gtp", true},
    {"leelaz", "Leela Zero", Protocol::Gtp, "", "--gtp --noponder", true},
    {"pachi", "Pachi", Protocol::Gtp, ""},
    {"gnugo", "GNU Go", Protocol::Gtp, "", "--mode gtp"},
};

bool isProgramFile(const std::filesystem::path& file)
{
    std::error_code ignored;
    return is_regular_file(file, ignored) && access(file.c_str(), X_OK) == 0;
}

EngineSpec pluginEngine(const std::filesystem::path& plugin)
{
    std::string name = plugin.stem().string();
    for (const std::string_view prefix : {"lib", "kifolio-", "kifolio_"}) {
        if (name.starts_with(prefix) && name.size() > prefix.size())
            name.erase(0, prefix.size());
    }
    return {.name = name + " (plugin)",
            .command = builtInEngine().value_or(EngineSpec{.command = "kifolio-engine"}).command,
            .arguments = {"--plugin", absolute(plugin).lexically_normal().string()},
            .protocol = Protocol::Uci,
            .variants = {"chess", "chess960"}};
}

std::vector<std::filesystem::path> pluginsBeside(const std::filesystem::path& program)
{
    std::vector<std::filesystem::path> plugins;
    for (const char* folder : {"plugins", "../lib/kifolio/plugins"}) {
        std::error_code ignored;
        for (const auto& entry : std::filesystem::directory_iterator(program.parent_path() / folder, ignored)) {
            if (entry.path().extension() == ".so" && entry.path().stem().string().find("builtin") == std::string::npos)
                plugins.push_back(entry.path());
        }
    }
    std::ranges::sort(plugins);
    return plugins;
}

} // namespace

std::optional<EngineSpec> builtInEngine()
{
    std::error_code ignored;
    const std::filesystem::path folder = std::filesystem::read_symlink("/proc/self/exe", ignored).parent_path();
    for (const auto& program : {folder / "kifolio-engine", folder.parent_path() / "bin/kifolio-engine"}) {
        if (isProgramFile(program))
            return EngineSpec{
                .name = "Kifolio", .command = program, .protocol = Protocol::Uci, .variants = {"chess", "chess960"}};
    }
    return std::nullopt;
}

std::optional<std::filesystem::path> findProgram(const std::filesystem::path& command)
{
    if (command.has_parent_path())
        return isProgramFile(command) ? std::optional(absolute(command).lexically_normal()) : std::nullopt;
    const char* path = std::getenv("PATH");
    const std::string folders = std::string(path ? path : "") + ":/usr/local/games:/usr/games";
    for (const std::filesystem::path folder : split(folders, ':')) {
        if (folder.is_absolute() && isProgramFile(folder / command))
            return folder / command;
    }
    return std::nullopt;
}

std::vector<EngineSpec> findEngines()
{
    std::vector<EngineSpec> found;
    for (const WellKnownEngine& known : wellKnownEngines) {
        if (const auto program = known.needsSetUp ? std::nullopt : findProgram(known.program))
            found.push_back(engineAt(*program));
    }
    if (const auto builtIn = builtInEngine()) {
        // Stockfish is the stronger, and the first engine that suits a game is the one that is offered.
        found.insert(found.begin() + (!found.empty() && found.front().name == "Stockfish" ? 1 : 0), *builtIn);
        for (const std::filesystem::path& plugin : pluginsBeside(builtIn->command))
            found.push_back(pluginEngine(plugin));
    }
    return found;
}

EngineSpec engineAt(const std::filesystem::path& file)
{
    if (file.extension() == ".so")
        return pluginEngine(file);
    const std::string program = file.filename().string();
    const auto* known = std::ranges::find(wellKnownEngines, program, &WellKnownEngine::program);
    if (known == std::end(wellKnownEngines))
        return {.name = program, .command = file};
    return {.name = std::string(known->name),
            .command = file,
            .arguments = splitArguments(known->arguments),
            .protocol = known->protocol,
            .variants = splitArguments(known->variants)};
}

Result<EngineSpec> resolveEngine(std::string_view text, std::span<const EngineSpec> known)
{
    text = trimmed(text);
    if (lowered(text) == "builtin") {
        const auto builtIn = builtInEngine();
        return builtIn ? Result<EngineSpec>(*builtIn) : failure("kifolio-engine is not beside this program");
    }
    for (const EngineSpec& spec : known) {
        if (lowered(spec.name) == lowered(text) || lowered(spec.name) == lowered(text) + " (plugin)")
            return spec;
    }
    const std::size_t colon = text.find(':');
    const auto protocol = colon == std::string_view::npos ? std::nullopt : protocolNamed(text.substr(0, colon));
    text.remove_prefix(protocol ? colon + 1 : 0);

    std::error_code ignored;
    const bool isOneFile = std::filesystem::is_regular_file(text, ignored);
    const std::vector<std::string> command = isOneFile ? std::vector{std::string(text)} : splitArguments(text);
    if (command.empty())
        return failure("no engine was named");
    const std::filesystem::path first = command.front();
    if (first.extension() == ".so" && is_regular_file(first, ignored))
        return pluginEngine(first);
    const auto program = findProgram(first);
    if (!program) {
        std::string names = "builtin";
        for (const EngineSpec& spec : known)
            names += ", " + spec.name;
        return failure("{} is neither a program, a plugin nor one of these engines: {}", first.string(), names);
    }
    EngineSpec spec = engineAt(*program);
    if (command.size() > 1) {
        spec.arguments.assign(command.begin() + 1, command.end());
        spec.folder = std::filesystem::current_path(ignored);
    }
    spec.protocol = protocol ? protocol : spec.protocol;
    return spec;
}

Result<EngineSpec> resolveEngine(std::string_view text)
{
    const auto stored = readEngineList(usualEngineListFile());
    EngineList list = stored.value_or(EngineList{});
    list.adopt(findEngines());
    auto resolved = resolveEngine(text, list.engines);
    return resolved || stored ? resolved : failure("{}\n{}", resolved.error().message, stored.error().message);
}

} // namespace kifolio
