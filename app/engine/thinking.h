#pragma once

#include "app/engine/plugin.h"
#include "app/engine/uci_input.h"

#include <atomic>
#include <functional>
#include <future>

namespace kifolio::host {

/// Writes one line to the program at the other end. Any thread may call it.
using Say = std::function<void(const std::string&)>;

/// The move as UCI writes it.
[[nodiscard]] std::string uciText(const chess::Board& board, chess::ChessMove move, bool chess960);

/// One `go`: the plugin's search on a thread of its own, which ends with one `bestmove`.
class Thinking {
public:
    struct Question {
        GameSoFar game;
        Limits limits;
        int lines = 1;
        bool chess960 = false;
    };

    Thinking(Plugin& plugin, Question question, Say say);
    /// Stops the search and waits for it. If the plugin will not stop, the program ends.
    ~Thinking();

private:
    void stop();
    void think();
    [[nodiscard]] std::string askPlugin();
    [[nodiscard]] bool shouldStop() const;
    void report(const KifolioLine& line);

    Plugin& plugin_;
    const Question question_;
    const Say say_;
    const std::chrono::steady_clock::time_point started_ = std::chrono::steady_clock::now();
    std::atomic<bool> isStopped_ = false;
    std::future<void> done_;
};

} // namespace kifolio::host
