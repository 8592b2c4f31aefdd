#pragma once

#include "core/engines/child_process.h"
#include "core/engines/engine_log.h"
#include "core/engines/engine_spec.h"

namespace kifolio {

/// Carries lines to and from an engine's process, and logs them. Its errors follow the engine's name in a sentence.
class EngineDriver {
public:
    using Clock = std::chrono::steady_clock;

    [[nodiscard]] static Result<std::unique_ptr<EngineDriver>> start(const EngineSpec& spec,
                                                                     std::shared_ptr<EngineLog> log);
    EngineDriver(std::unique_ptr<ChildProcess> process, std::shared_ptr<EngineLog> log);

    /// Never waits: what the engine does not take now goes out during receive.
    void send(const std::vector<std::string>& lines);
    /// Returns when the engine has written something, at the deadline, or on wake. Fails if it has ended or floods.
    [[nodiscard]] Result<std::vector<std::string>> receive(Clock::time_point deadline);
    /// From any thread.
    void wake();
    /// Says "quit", which all three protocols understand, and gives the engine a moment.
    void quit();

private:
    void flush();
    [[nodiscard]] std::vector<std::string> readLines(Descriptor& stream, std::string& unfinished,
                                                     EngineLog::Source source);
    void readErrors();
    [[nodiscard]] tl::unexpected<Error> ended();

    std::unique_ptr<ChildProcess> process_;
    std::shared_ptr<EngineLog> log_;
    Descriptor alarm_;
    std::string unsent_;
    std::string unfinishedOutput_;
    std::string unfinishedErrors_;
    std::string lastComplaint_;
    Clock::time_point countedSince_;
    std::size_t countedLines_ = 0;
    std::size_t countedBytes_ = 0;
};

} // namespace kifolio
