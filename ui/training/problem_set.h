#pragma once

#include "core/study/problems/problem.h"
#include "ui/collection/browser.h"

#include <mutex>

namespace kifolio::ui {

/// The listed games as they were at one moment, the one on the board with its unsaved changes. It is made on the GUI
/// thread, and read on any other.
class ProblemSet {
public:
    enum class Scope : std::uint8_t {
        Board,
        List,
        Saved, ///< The list, without the board's changes.
    };

    /// Without a list, it is the game on the board in any case. `chosen` is the user's word on the marks.
    ProblemSet(const Browser& browser, Scope scope, std::optional<training::Convention> chosen);

    [[nodiscard]] const QString& title() const { return title_; }
    [[nodiscard]] const std::string& path() const { return path_; }
    [[nodiscard]] const std::shared_ptr<db::Library>& library() const { return library_; }
    [[nodiscard]] std::size_t size() const { return listing_ ? listing_->games.size() : 1; }
    [[nodiscard]] std::optional<std::size_t> indexOf(std::optional<db::GameId> id) const;
    /// Of the game on the board, or else 0.
    [[nodiscard]] std::size_t currentIndex() const { return indexOf(currentId_).value_or(0); }
    /// Nothing for a game that is not from the collection.
    [[nodiscard]] std::optional<db::GameId> id(std::size_t index) const;

    /// Whether the cursor still shows the game that it did then. For the GUI thread.
    [[nodiscard]] bool isOn(const GameCursor& cursor) const;

    [[nodiscard]] Result<Game> game(std::size_t index) const;
    [[nodiscard]] Result<Game> savedGame(db::GameId id) const;
    /// Calls visit(index, game) for each in turn, until that fails.
    [[nodiscard]] Result<> forEach(const std::function<Result<>(std::size_t, const Game&)>& visit,
                                   const Job& job) const;
    /// Judged by the first few games.
    [[nodiscard]] std::optional<training::Convention> convention() const;
    [[nodiscard]] std::optional<training::Convention> chosenConvention() const { return chosen_; }
    [[nodiscard]] Result<training::Problem> problemOf(const Game& game) const
    {
        return training::readProblem(game, chosen_, convention());
    }

private:
    QString title_;
    std::string path_;
    std::shared_ptr<db::Library> library_;
    std::shared_ptr<const Listing> listing_;
    std::optional<db::GameId> currentId_;
    Game current_;
    std::weak_ptr<const QObject> document_;
    std::optional<training::Convention> chosen_;
    mutable std::once_flag sampled_;
    mutable std::optional<training::Convention> convention_;
};

} // namespace kifolio::ui
