#pragma once

#include "core/engines/engine_log.h"
#include "core/engines/engine_spec.h"
#include "core/engines/search.h"

#include <functional>
#include <stop_token>

namespace kifolio {

class Dialogue;
class EngineDriver;
struct Question;

struct EngineTimeouts {
    Milliseconds start{60'000};  ///< For loading a network or tablebases.
    Milliseconds answer{10'000}; ///< For what needs no thought, and for a move after its time is up.
    Milliseconds think{600'000}; ///< After this a search by depth or nodes is told to stop.
};

/// What all engines are told, each in its own way, if it has a use for it. An EngineSpec's options come first.
struct EngineSettings {
    std::string syzygyPath;
    EngineTimeouts timeouts;
    std::shared_ptr<EngineLog> log; ///< Pass one to read it after a start that failed. Made if null.
};

struct SearchWatch {
    std::stop_token cancel;  ///< The search returns at once, and fails with cancelled().
    std::stop_token moveNow; ///< The engine is asked for its best so far, and the search succeeds.
    /// All current lines, the best first. Called on the searching thread, at most about ten times a second.
    std::function<void(const std::vector<EngineLine>&)> onLines;
};

/// A running engine of any protocol. Every call waits, so none belongs on the GUI thread; one thread at a time may use
/// it, not always the same one.
///
/// An engine that crashes, hangs, floods or plays illegally is killed, and the call fails with a message that names it.
/// The next search starts it again. No engine outlives this object or the program.
class Engine {
public:
    [[nodiscard]] static Result<std::unique_ptr<Engine>> start(EngineSpec spec, EngineSettings settings = {},
                                                               const std::stop_token& cancel = {});
    /// Does not start it; the first search will.
    Engine(EngineSpec spec, EngineSettings settings);
    /// Asks it to quit, and kills it after a quarter of a second.
    ~Engine();
    Engine(const Engine&) = delete;
    Engine& operator=(const Engine&) = delete;

    [[nodiscard]] const EngineSpec& spec() const { return spec_; }
    [[nodiscard]] const EngineIdentity& identity() const { return identity_; }
    [[nodiscard]] const std::shared_ptr<EngineLog>& log() const { return settings_.log; }

    /// Takes effect before the next search. An option that the engine does not have is ignored.
    void setOption(const std::string& name, const std::string& value);
    /// Has the engine forget what it has learned before the next search. Any position may follow any other without it.
    void newGame() { isNewGame_ = true; }

    [[nodiscard]] Result<SearchResult> search(const SearchRequest& request, const SearchWatch& watch = {});
    /// The stones that a Go engine takes for dead, sorted.
    [[nodiscard]] Result<std::vector<Square>> deadStones(const EnginePosition& position,
                                                         const std::stop_token& cancel = {});

    /// Has the engine spell out one of its variants that we have no rules for.
    [[nodiscard]] Result<const Rules*> defineGame(const std::string& variant, const std::stop_token& cancel = {});
    /// Gives it the position, and asks what it makes of the last move.
    [[nodiscard]] Result<Ruling> follow(const EnginePosition& position, const std::stop_token& cancel = {});
    /// The guidance is empty if the engine gives none.
    [[nodiscard]] Result<Guidance> guide(const EnginePosition& position, Gesture gesture,
                                         const std::stop_token& cancel = {});
    /// Presses an option that is a button. Returns what the engine has to say to that, if anything.
    [[nodiscard]] Result<std::string> press(const std::string& button, const std::stop_token& cancel = {});

private:
    /// Starts it, or waits for the end of what was cancelled. With `needsCecp`, one that can speak that too is made to.
    [[nodiscard]] Result<> makeIdle(bool needsCecp, const std::stop_token& cancel);
    /// Waits until it has dealt with what was just said. One that cannot tell is given this long.
    [[nodiscard]] Result<> awaitAnswer(Milliseconds unconfirmed, const std::stop_token& cancel);
    [[nodiscard]] Result<> setUp(const EnginePosition& position, const std::stop_token& cancel);
    void applyOwnOptions();
    [[nodiscard]] Result<> launch(const std::stop_token& cancel);
    [[nodiscard]] Result<> greet(Protocol protocol, bool isGuess, const std::stop_token& cancel);
    [[nodiscard]] Result<> prepare(const Question& question, const std::stop_token& cancel);
    void applyOptions(const Question& question);
    [[nodiscard]] Result<> think(const Question& question, const SearchWatch& watch);
    /// Passes lines both ways until some arrive or the time is over. Returns whether any did.
    [[nodiscard]] Result<bool> exchange(std::chrono::steady_clock::time_point until);
    [[nodiscard]] Result<> awaitIdle(Milliseconds patience, const std::stop_token& cancel);
    /// Unless the work was only cancelled, kills the engine and puts its name to the message.
    [[nodiscard]] tl::unexpected<Error> giveUp(const Error& error, const std::stop_token& cancel);

    EngineSpec spec_;
    EngineSettings settings_;
    EngineIdentity identity_;
    std::unique_ptr<EngineDriver> driver_;
    std::unique_ptr<Dialogue> dialogue_;
    bool isNewGame_ = true;
};

} // namespace kifolio
