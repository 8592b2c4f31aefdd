#pragma once

#include "core/engines/engine.h"
#include "ui/collection/job_slot.h"

namespace kifolio::ui {

/// An engine that analyses whatever it was last asked, on a thread of its own. Its process ends with it.
class LiveEngine : public QObject {
    Q_OBJECT

public:
    enum class State : std::uint8_t { Off, Starting, Thinking, Finished, Failed };

    explicit LiveEngine(EngineSpec spec, QObject* parent = nullptr);

    /// Starts the engine if it is not running. What it says of earlier requests is dropped.
    void ask(SearchRequest request, const EngineSettings& settings);
    /// Ends the process.
    void turnOff();

    [[nodiscard]] const EngineSpec& spec() const { return spec_; }
    [[nodiscard]] State state() const { return state_; }
    /// For the last request, the best first.
    [[nodiscard]] const std::vector<EngineLine>& lines() const { return lines_; }
    [[nodiscard]] const std::optional<Evaluation>& evaluation() const { return evaluation_; }
    /// Why it failed.
    [[nodiscard]] const QString& message() const { return message_; }
    [[nodiscard]] bool canExclude() const { return canExclude_; }

signals:
    void changed();

private:
    struct Desk;
    struct Report {
        std::uint64_t request = 0;
        State state = State::Thinking;
        SearchResult result;
        std::string message;
        bool canExclude = true;
    };

    static void work(Desk& desk, const EngineSpec& spec, const EngineSettings& settings, const std::stop_token& end,
                     const std::function<void(Report)>& tell);
    void take(Report report);
    void press(const std::string& engine, const std::string& button);

    EngineSpec spec_;
    State state_ = State::Off;
    std::vector<EngineLine> lines_;
    std::optional<Evaluation> evaluation_;
    QString message_;
    bool canExclude_ = true;
    std::uint64_t request_ = 0;
    std::shared_ptr<Desk> desk_;
    JobSlot thread_;
};

} // namespace kifolio::ui
