#pragma once

#include "db/game_set.h"

#include <cstdio>
#include <memory>
#include <string>

namespace kifolio::db {

/// What each game was before a change. It is kept in a nameless temporary file, since it can be a whole collection.
class ChangeLog {
public:
    struct Entry {
        std::string before;
        std::uint64_t hashAfter = 0;

        [[nodiscard]] bool ledTo(std::string_view content) const;
    };

    /// Ids ascend.
    void add(GameId id, std::string_view before, std::string_view after);
    /// Makes the entries readable, by any thread.
    void finish();

    [[nodiscard]] const GameSet& games() const { return games_; }
    /// The entry at this place, which moves on to the next. The first is at 0.
    [[nodiscard]] Entry read(std::uint64_t& place) const;

private:
    GameSet games_;
    std::unique_ptr<std::FILE, int (*)(std::FILE*)> file_{nullptr, std::fclose};
};

} // namespace kifolio::db
