#pragma once

#include "core/study/drills/card.h"
#include "core/study/drills/schedule.h"

#include <filesystem>
#include <map>
#include <set>

namespace kifolio::db {

class Connection;

/// The user's cards and reviews, in a file of their own. One thread at a time may use it. See docs/training.md.
class ProgressFile {
public:
    using Day = training::Day;

    struct DayCounts {
        int right = 0;
        int missed = 0;
        int due = 0; ///< What is overdue counts for today.
    };
    struct Summary {
        int cards = 0;
        int dueNow = 0; ///< Within the daily limit.
        std::map<Day, DayCounts> days;
    };

    /// Creates it if need be. It refuses another program's file, and one from a later version.
    [[nodiscard]] static Result<std::unique_ptr<ProgressFile>> open(const std::filesystem::path& file);
    ProgressFile(std::filesystem::path file, std::unique_ptr<Connection> connection);
    ~ProgressFile();

    /// Stores the card as it is now, and returns when it is due next.
    [[nodiscard]] Result<Day> record(const training::Card& card, training::Grade grade, Day today);

    enum class Known : std::uint8_t { KeepSchedule, BecomeDue };
    /// New cards are due today. Returns how many are new.
    [[nodiscard]] Result<int> add(std::span<const training::Card> cards, Day today, Known known);
    /// Renews what these cards ask, as far as they are stored, and leaves their schedules.
    [[nodiscard]] Result<> refresh(std::span<const training::Card> cards);
    /// These are all the cards that the source has now. Its others leave the queue until they are stored again.
    [[nodiscard]] Result<> refreshSource(std::string_view source, std::span<const training::Card> cards);
    /// Takes the card out of the queue until it is answered or added again.
    [[nodiscard]] Result<> retire(Key key);

    /// Of the cards in the queue, each once.
    [[nodiscard]] Result<std::vector<std::string>> sources();
    /// Gives a source's cards to another, if that has enough of them to be the same under a new name. Says whether it
    /// did.
    [[nodiscard]] Result<bool> moveSource(std::string_view from, std::string_view to, const std::set<Key>& keysThere);
    /// Of every card, the retired included.
    [[nodiscard]] Result<std::map<Key, Day>> dueDays();
    /// The longest overdue first, as many as the limit leaves for today.
    [[nodiscard]] Result<std::vector<training::Card>> dueCards(Day today, int dailyLimit);
    [[nodiscard]] Result<Summary> summary(Day today, int dailyLimit);

private:
    void renew(const training::Card& card);
    bool store(const training::Card& card, Day today);
    [[nodiscard]] std::vector<Key> queue(Day today, int dailyLimit);

    std::filesystem::path file_;
    std::unique_ptr<Connection> connection_;
};

} // namespace kifolio::db
