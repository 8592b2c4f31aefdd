#pragma once

#include "core/engines/engine.h"
#include "core/openings/book.h"
#include "core/play/sitting.h"

#include <mutex>

namespace kifolio {

/// An engine as one side of a game, at a chosen strength. It is started by its first question. Every call waits; calls
/// from several threads take turns.
class EnginePlayer {
public:
    EnginePlayer(Contestant contestant, EngineSettings settings);

    /// Without a clock it thinks for a second or two.
    [[nodiscard]] Result<SearchResult> move(const EnginePosition& position, const GameClock& clock, Side side,
                                            const SearchWatch& watch = {});
    [[nodiscard]] Result<std::vector<Square>> deadStones(const EnginePosition& position,
                                                         const std::stop_token& cancel = {});

    /// See Engine::follow and Engine::guide.
    [[nodiscard]] Result<Ruling> follow(const EnginePosition& position, const std::stop_token& cancel = {});
    [[nodiscard]] Result<Guidance> guide(const EnginePosition& position, Gesture gesture,
                                         const std::stop_token& cancel = {});

private:
    [[nodiscard]] Result<> makeReady(const std::stop_token& cancel);
    [[nodiscard]] Result<std::optional<Move>> bookMove(const EnginePosition& position, const std::stop_token& cancel);

    Contestant contestant_;
    std::optional<openings::Book> book_;
    std::mt19937_64 random_{std::random_device{}()};
    EngineSettings settings_;
    std::mutex mutex_;
    std::unique_ptr<Engine> engine_;
};

/// Whether an engine that last thought this of its position takes a draw: when it is worse, or level after move 30.
[[nodiscard]] bool acceptsDraw(const std::optional<Evaluation>& evaluation, Side side, const Position& position);

} // namespace kifolio
