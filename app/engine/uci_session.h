#pragma once

#include "app/engine/thinking.h"
#include "core/book/polyglot_book.h"

namespace kifolio::host {

/// Speaks UCI for a plugin. The rules, the clock and the opening book are handled here, for every plugin alike.
class UciSession {
public:
    UciSession(Plugin plugin, Say say) : plugin_(std::move(plugin)), say_(std::move(say)) {}

    /// Returns false for `quit`. A mistake is answered with `info string`.
    bool obey(std::string_view line);

private:
    void introduce();
    Result<> setOption(Words arguments);
    Result<> setOwnOption(std::string_view name, const std::string& value);
    void go(Words arguments);
    std::optional<chess::ChessMove> bookMove(const Limits& limits);

    Plugin plugin_;
    Say say_;
    Result<GameSoFar> game_ = GameSoFar{};
    int lines_ = 1;
    bool chess960_ = false;
    bool usesBook_ = true;
    milliseconds overhead_{30};
    std::optional<book::PolyglotBook> book_;
    std::mt19937_64 random_{std::random_device()()};
    std::optional<Thinking> thinking_;
};

} // namespace kifolio::host
