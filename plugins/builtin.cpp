// The built-in engine behind the plugin interface.
#include "core/ai/coordinates.h"
#include "core/ai/engine.h"
#include "core/base/ascii.h"
#include "core/chess/fen.h"
#include "core/tablebase/tablebase.h"
#include "plugins/kifolio_plugin.h"

namespace kifolio::ai {
namespace {

struct Instance {
    Engine engine;
    std::string complaint;
};

constexpr std::array<KifolioOption, 4> options{{
    {"Threads", KifolioNumber, "1", 1, 256},
    {"Hash", KifolioNumber, "32", 1, 65536},
    {"Skill Level", KifolioNumber, "20", 0, Engine::fullSkill},
    {"SyzygyPath", KifolioText, ""},
}};

Result<> applyOption(Engine& engine, std::string_view name, const char* value)
{
    const int number = toNumber(value).value_or(0);
    if (name == "Hash")
        return engine.setTableSize(number);
    if (name == "SyzygyPath")
        return tablebase::open(value).map([&](int) { engine.newGame(); });
    if (name == "Threads")
        engine.setThreads(number);
    if (name == "Skill Level")
        engine.setSkill(number);
    return {};
}

const char* setOption(void* state, const char* name, const char* value)
{
    auto& instance = *static_cast<Instance*>(state);
    const Result<> applied = applyOption(instance.engine, name, value);
    instance.complaint = applied ? "" : applied.error().message;
    return applied ? nullptr : instance.complaint.c_str();
}

void tell(const KifolioHost& host, const Report& report)
{
    std::string moves;
    for (const ChessMove move : report.moves)
        moves += coordinates(move) + ' ';
    const int movesToMate = isMate(report.value) ? (mateValue - std::abs(report.value) + 1) / 2 : 0;
    const KifolioLine line{report.place,
                           report.depth,
                           report.selectiveDepth,
                           report.value,
                           report.value > 0 ? movesToMate : -movesToMate,
                           report.nodes,
                           report.tableHits,
                           moves.c_str()};
    host.report(host.context, &line);
}

std::int32_t search(void* state, const KifolioRequest* asked, const KifolioHost* host)
{
    Request request{.start = Board(chess::parseFen(asked->fen, chess::Castling::Chess960).value().setup),
                    .lines = asked->lines,
                    .shouldStop = [host] { return host->shouldStop(host->context) != 0; },
                    .onReport = [host](const Report& report) { tell(*host, report); }};
    Board board = request.start;
    for (const char* text : std::span(asked->moves, asked->moveCount)) {
        request.played.push_back(parseCoordinates(board, text).value());
        board.play(request.played.back());
    }
    for (const char* text : std::span(asked->candidates, asked->candidateCount))
        request.candidates.push_back(parseCoordinates(board, text).value());
    if (asked->depth > 0)
        request.depth = asked->depth;
    if (asked->nodes > 0)
        request.nodes = asked->nodes;
    if (asked->targetMilliseconds > 0)
        request.target = std::chrono::milliseconds(asked->targetMilliseconds);

    const ChessMove best = static_cast<Instance*>(state)->engine.search(request).value();
    return static_cast<std::int32_t>(std::ranges::find(request.candidates, best) - request.candidates.begin());
}

constexpr KifolioPlugin plugin{
    .version = KIFOLIO_PLUGIN_VERSION,
    .name = "Kifolio",
    .author = "the Kifolio project",
    .options = options.data(),
    .optionCount = options.size(),
    .create = []() -> void* { return new Instance; },
    .destroy = [](void* state) { delete static_cast<Instance*>(state); },
    .setOption = setOption,
    .newGame = [](void* state) { static_cast<Instance*>(state)->engine.newGame(); },
    .search = search,
};

} // namespace
} // namespace kifolio::ai

const KifolioPlugin* kifolioPlugin()
{
    return &kifolio::ai::plugin;
}
