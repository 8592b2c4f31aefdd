#include "ui/training/problem_set.h"

#include "db/export.h"
#include "ui/collection/collection.h"
#include "ui/collection/display_text.h"
#include "ui/collection/drafts.h"
#include "ui/document/game_cursor.h"

namespace kifolio::ui {

ProblemSet::ProblemSet(const Browser& browser, Scope scope, std::optional<training::Convention> chosen)
    : library_(browser.library()), currentId_(browser.state().game), document_(browser.cursor().document()),
      chosen_(chosen)
{
    if (scope != Scope::Saved)
        current_ = browser.cursor().game();
    // A game that has been chosen may still be on its way to the board.
    if (const DraftPtr shown = browser.drafts().shown(); !shown || shown->game() != currentId_ || scope == Scope::Saved)
        currentId_.reset();
    if (const Collection* collection = browser.collection()) {
        title_ = collection->title();
        path_ = collection->path().toStdString();
    }
    if (scope != Scope::Board && library_ && !browser.listing()->games.empty())
        listing_ = browser.listing();
    else
        title_ = gameTitle(current_.info, title_.isEmpty() ? QObject::tr("This game") : title_);
}

std::optional<std::size_t> ProblemSet::indexOf(std::optional<db::GameId> id) const
{
    if (!listing_)
        return std::nullopt;
    const auto found = std::ranges::find(listing_->games, id);
    return found == listing_->games.end() ? std::nullopt : std::optional(found - listing_->games.begin());
}

std::optional<db::GameId> ProblemSet::id(std::size_t index) const
{
    return listing_ ? listing_->games[index] : currentId_;
}

bool ProblemSet::isOn(const GameCursor& cursor) const
{
    return document_.lock() == cursor.document();
}

Result<Game> ProblemSet::game(std::size_t index) const
{
    const std::optional<db::GameId> wanted = id(index);
    if (!wanted || wanted == currentId_)
        return current_;
    return savedGame(*wanted);
}

Result<Game> ProblemSet::savedGame(db::GameId id) const
{
    return db::readGame(*library_, id).and_then([](const FoundGame& found) { return unpack(found.game); });
}

Result<> ProblemSet::forEach(const std::function<Result<>(std::size_t, const Game&)>& visit, const Job& job) const
{
    for (std::size_t index = 0; index < size(); ++index) {
        if (job.isStopped())
            return cancelled();
        if (Result<> visited = game(index).and_then([&](const Game& read) { return visit(index, read); }); !visited)
            return visited;
        constexpr std::size_t gamesAReport = 256;
        if (index % gamesAReport == 0)
            job.report(index, index, size());
    }
    return {};
}

std::optional<training::Convention> ProblemSet::convention() const
{
    std::call_once(sampled_, [this] {
        constexpr std::size_t sampleSize = 50;
        std::vector<Game> sample;
        for (std::size_t index = 0; index < std::min(size(), sampleSize); ++index)
            sample.push_back(game(index).value_or(Game{}));
        convention_ = training::conventionOfSet(sample);
    });
    return convention_;
}

} // namespace kifolio::ui
