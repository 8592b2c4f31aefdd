#include "db/change.h"

#include "db/change_log.h"
#include "db/change_target.h"

namespace kifolio::db {
namespace {

using ChangeStep = std::function<void(const FoundGame&, ChangeTarget&, ChangeLog&, ChangeReport&)>;

ChangeResult changeEach(const Library& library, const GameSet& games, const WriteOptions& options, const Job& job,
                        const ChangeStep& step)
{
    const auto log = std::make_shared<ChangeLog>();
    ChangeReport report;
    const auto work = [&](Snapshot& snapshot, ChangeTarget& target) {
        constexpr std::size_t gamesABatch = 256;
        const std::vector<GameId> ids = games.ids();
        for (std::size_t first = 0; first < ids.size(); first += gamesABatch) {
            std::vector<FoundGame> batch;
            snapshot.rows.forEachGame(std::span(ids).subspan(first, std::min(gamesABatch, ids.size() - first)),
                                      [&](FoundGame found, const GameNames&) { batch.push_back(std::move(found)); });
            for (std::size_t done = first; const FoundGame& found : batch) {
                stopIfAsked(job);
                step(found, target, *log, report);
                ++done;
                job.report(done, done, ids.size());
            }
        }
        log->finish();
    };
    return changeStore(library, options, {job.stop}, {}, work).map([&] {
        return ChangeReport{log->games(), report.leftOut, log};
    });
}

} // namespace

ChangeResult changeGames(const Library& library, const GameSet& games, const GameChange& change,
                         const WriteOptions& options, const Job& job)
{
    const auto step = [&](const FoundGame& found, ChangeTarget& target, ChangeLog& log, ChangeReport& report) {
        if (found.game.info.isDamaged()) {
            ++report.leftOut;
            return;
        }
        const GameId id{found.number};
        Game game = valueOrAbandon(unpack(found.game));
        GameEditor editor(game);
        if (const Result<> edited = change(id, editor); !edited)
            throw Abandoned{{fmt::format("game {}: {}", found.number + 1, edited.error().message)}};
        if (editor.takeInverse().empty())
            return;
        const std::string before = target.take(found);
        const std::string after = target.contentOf(pack(std::move(game)), before);
        target.put(found, after);
        log.add(id, before, after);
    };
    return changeEach(library, games, options, job, step);
}

ChangeResult undoChange(const Library& library, const ChangeLog& log, const WriteOptions& options, const Job& job)
{
    const std::vector<GameId> logged = log.games().ids();
    auto next = logged.begin();
    std::uint64_t place = 0;
    const auto step = [&](const FoundGame& found, ChangeTarget& target, ChangeLog& redo, ChangeReport& report) {
        // A library's game may have been deleted since.
        ChangeLog::Entry entry = log.read(place);
        while (numberOf(*next++) < found.number)
            entry = log.read(place);
        const std::string now = target.take(found);
        const bool isAsLeft = entry.ledTo(now);
        target.put(found, isAsLeft ? entry.before : now);
        if (isAsLeft)
            redo.add(GameId{found.number}, now, entry.before);
        else
            ++report.leftOut;
    };
    return changeEach(library, log.games(), options, job, step);
}

} // namespace kifolio::db
