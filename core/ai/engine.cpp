#include "core/ai/engine.h"

#include "core/ai/hashing.h"
#include "core/ai/searcher.h"
#include "core/chess/movegen.h"
#include "core/tablebase/tablebase.h"

#include <unistd.h>

#include <random>
#include <thread>

namespace kifolio::ai {
namespace {

/// Keeps the search to the moves that hold the tables' result; among those it still picks the most promising.
void rankByTables(Task& task)
{
    using tablebase::Verdict;
    const std::vector<tablebase::RatedMove> ratings = tablebase::rateMoves(task.root);
    if (ratings.empty())
        return;
    // A win that the search has not brought home in a few moves is taken by the shortest way.
    const bool hurries = task.root.quietPlies() >= 6;
    for (RootMove& move : task.moves) {
        const auto rating =
            std::ranges::find(ratings, chess::toMove(move.line.front(), task.root.turn()), &tablebase::RatedMove::move);
        const int plies = rating->mates ? 0 : rating->pliesToZeroing.value_or(0);
        const bool isLong = plies + task.root.quietPlies() > 80;
        move.tier = 10'000 * static_cast<int>(rating->verdict);
        if (rating->verdict != Verdict::Draw && (hurries || isLong))
            move.tier += rating->verdict > Verdict::Draw ? -plies : plies;
        move.tableValue = rating->verdict == Verdict::Win    ? tableWinValue
                          : rating->verdict == Verdict::Loss ? -tableWinValue
                                                             : 0;
    }
    std::ranges::stable_sort(task.moves, std::greater{}, &RootMove::tier);
    task.tableHits = ratings.size();
    if (ratings.front().pliesToZeroing)
        task.tableMen = 0;
}

void weaken(Task& task, int skill)
{
    const int handicap = Engine::fullSkill - skill;
    task.depthLimit = std::min(task.depthLimit, 1 + skill / 2);
    task.noise = handicap * handicap;
}

} // namespace

Engine::Engine() : noiseSeed_(std::random_device()())
{
    setThreads(1);
}

Engine::~Engine() = default;

Result<> Engine::setTableSize(int megabytes)
{
    const long machineMegabytes = sysconf(_SC_PHYS_PAGES) * sysconf(_SC_PAGESIZE) >> 20;
    if (megabytes < 1 || megabytes > machineMegabytes * 3 / 4)
        return failure("a table of {} MB does not suit this machine's {} MB", megabytes, machineMegabytes);
    try {
        table_ = Transpositions(megabytes);
    } catch (const std::bad_alloc&) {
        return failure("there is no memory for a table of {} MB", megabytes);
    }
    return {};
}

void Engine::setThreads(int count)
{
    searchers_.resize(std::max(count, 1));
    for (auto& searcher : searchers_) {
        if (!searcher)
            searcher = std::make_unique<Searcher>();
    }
}

void Engine::setSkill(int skill)
{
    // The table holds the other level's misjudgements.
    if (std::exchange(skill_, std::clamp(skill, 0, fullSkill)) != skill)
        newGame();
}

void Engine::newGame()
{
    noiseSeed_ = scrambled(noiseSeed_);
    if (std::exchange(isFresh_, true))
        return;
    table_.clear();
    for (auto& searcher : searchers_)
        searcher = std::make_unique<Searcher>();
}

std::optional<ChessMove> Engine::search(const Request& request)
{
    Task task{.request = request,
              .table = table_,
              .root = request.start,
              .nodeLimit = request.nodes,
              .noiseSeed = noiseSeed_};
    for (const ChessMove move : request.played) {
        task.earlierKeys.push_back(searchKey(task.root));
        task.root.play(move);
    }
    for (const ChessMove move : chess::legalMoves(task.root)) {
        if (request.candidates.empty() || std::ranges::count(request.candidates, move) > 0)
            task.moves.push_back({{move}});
    }
    if (task.moves.empty())
        return std::nullopt;
    task.depthLimit = std::clamp(request.depth.value_or(maxPly), 1, task.depthLimit);
    if (skill_ < fullSkill) {
        weaken(task, skill_);
    } else {
        task.tableMen = tablebase::largest();
        rankByTables(task);
    }

    isFresh_ = false;
    table_.age();
    std::vector<std::jthread> helpers;
    helpers.reserve(searchers_.size());
    try {
        for (const auto& searcher : std::span(searchers_).subspan(1))
            helpers.emplace_back([&task, helper = searcher.get()] { helper->run(task, false); });
    } catch (const std::system_error&) {
        // The system gives no more threads, and those that started will do.
    }
    const ChessMove best = searchers_.front()->run(task, true);
    task.stopped = true;
    return best;
}

} // namespace kifolio::ai
