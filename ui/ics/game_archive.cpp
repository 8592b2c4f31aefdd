#include "ui/ics/game_archive.h"

#include "db/import.h"
#include "ui/collection/display_text.h"

#include <mutex>

namespace kifolio::ui {

struct GameArchive::Entry {
    std::filesystem::path library;
    Game game;
    std::once_flag once;
    Result<> outcome;

    /// Whichever thread comes first writes, and the other waits for it.
    Result<> write()
    {
        std::call_once(once, [this] {
            std::error_code ignored;
            std::filesystem::create_directories(library.parent_path(), ignored);
            const auto produce = [this](const GameSink& sink) { return sink({FoundGame{pack(game)}}); };
            const Result<db::ImportReport> added = db::Library::openOrCreate(library).and_then(
                [&](const std::shared_ptr<db::Library>& opened) { return db::importGames(*opened, produce); });
            if (!added)
                outcome = passOn(added);
        });
        return outcome;
    }
};

GameArchive::~GameArchive()
{
    for (const auto& [entry, done] : waiting_)
        std::ignore = entry->write();
}

void GameArchive::add(const QString& library, Game game, Done done)
{
    auto entry = std::make_shared<Entry>();
    entry->library = toPath(library);
    entry->game = std::move(game);
    waiting_.emplace_back(std::move(entry), std::move(done));
    if (waiting_.size() == 1)
        writeNext();
}

void GameArchive::writeNext()
{
    writing_.start([entry = waiting_.front().first](const Job&) { return entry->write(); },
                   [this](const Result<>& outcome) {
                       const Done done = waiting_.front().second;
                       waiting_.pop_front();
                       if (!waiting_.empty())
                           writeNext();
                       done(outcome);
                   });
}

} // namespace kifolio::ui
