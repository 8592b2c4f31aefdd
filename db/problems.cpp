#include "db/problems.h"

#include "db/snapshot.h"

namespace kifolio::db {

Result<std::vector<Problem>> listProblems(const Library& library, std::size_t limit, const Job& job)
{
    return readFrom(library, [&](Snapshot& snapshot) {
        std::vector<Problem> problems;
        Statement ids = snapshot.connection.prepare("SELECT id FROM games WHERE length(remarks) > 0 ORDER BY id");
        while (limit > 0 && ids.step()) {
            stopIfAsked(job);
            const auto id = ids.number<GameId>(0);
            if (!snapshot.catalog->games().contains(id))
                continue;
            snapshot.rows.forEachGame({&id, 1}, [&](const FoundGame& found, const GameNames&) {
                const GameInfo& info = found.game.info;
                const std::string file = found.location.origin ? found.location.origin->name() : "";
                for (const Warning& warning : info.warnings)
                    problems.push_back({id, info.isDamaged(), file, warning.line, warning.reason});
                limit -= info.warnings.empty() ? 0 : 1;
            });
        }
        return problems;
    });
}

} // namespace kifolio::db
