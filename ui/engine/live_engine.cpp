#include "ui/engine/live_engine.h"

#include "ui/collection/display_text.h"
#include "ui/engine/engine_roster.h"

#include <QCoreApplication>
#include <QPointer>

#include <condition_variable>

namespace kifolio::ui {

/// Where the GUI thread leaves the latest request for the engine's thread.
struct LiveEngine::Desk {
    struct Order {
        std::uint64_t number = 0;
        SearchRequest request;
        std::stop_source stop;
    };
    std::mutex mutex;
    std::condition_variable_any ordered;
    Order latest;
    std::vector<std::string> buttons; ///< To be pressed before it.

    [[nodiscard]] std::optional<Order> waitForOneAfter(std::uint64_t number, const std::stop_token& end)
    {
        std::unique_lock lock(mutex);
        ordered.wait(lock, end, [&] { return latest.number > number; });
        return end.stop_requested() ? std::nullopt : std::optional(latest);
    }

    [[nodiscard]] std::vector<std::string> takeButtons()
    {
        const std::scoped_lock lock(mutex);
        return std::exchange(buttons, {});
    }
};

LiveEngine::LiveEngine(EngineSpec spec, QObject* parent) : QObject(parent), spec_(std::move(spec))
{
    connect(&EngineRoster::instance(), &EngineRoster::buttonPressed, this, &LiveEngine::press);
}

void LiveEngine::press(const std::string& engine, const std::string& button)
{
    if (!desk_ || engine != spec_.name)
        return;
    SearchRequest request;
    {
        const std::scoped_lock lock(desk_->mutex);
        desk_->buttons.push_back(button);
        request = desk_->latest.request;
    }
    ask(std::move(request), {});
}

void LiveEngine::ask(SearchRequest request, const EngineSettings& settings)
{
    if (!desk_) {
        desk_ = std::make_shared<Desk>();
        const auto tell = [self = QPointer(this)](Report report) {
            const auto deliver = [self, report = std::move(report)] {
                if (self)
                    self->take(report);
            };
            QMetaObject::invokeMethod(qApp, deliver, Qt::QueuedConnection);
        };
        thread_.start(
            [desk = desk_, spec = spec_, settings, tell](const Job& job) {
                work(*desk, spec, settings, job.stop, tell);
                return true;
            },
            [](bool) {});
    }
    {
        const std::scoped_lock lock(desk_->mutex);
        desk_->latest.stop.request_stop();
        desk_->latest = {++request_, std::move(request)};
    }
    desk_->ordered.notify_one();
    const bool isRunning = state_ == State::Thinking || state_ == State::Finished;
    take({.request = request_, .state = isRunning ? State::Thinking : State::Starting, .canExclude = canExclude_});
}

void LiveEngine::turnOff()
{
    thread_.abandon();
    desk_.reset();
    take({.request = ++request_, .state = State::Off});
}

void LiveEngine::work(Desk& desk, const EngineSpec& spec, const EngineSettings& settings, const std::stop_token& end,
                      const std::function<void(Report)>& tell)
{
    std::unique_ptr<Engine> engine;
    std::uint64_t number = 0;
    while (auto order = desk.waitForOneAfter(number, end)) {
        number = order->number;
        if (!engine) {
            // Moving on through the game must not make a slow start begin again.
            auto started = Engine::start(spec, settings, end);
            if (!started) {
                tell({.request = number, .state = State::Failed, .message = started.error().message});
                continue;
            }
            engine = std::move(*started);
        }
        // A failure is in the log, and the search starts the engine again.
        for (const std::string& button : desk.takeButtons())
            std::ignore = engine->press(button, end);
        const bool canExclude = engine->identity().canExclude;
        const auto onLines = [&](const std::vector<EngineLine>& lines) {
            tell({number, State::Thinking, {.evaluation = lines.front().evaluation, .lines = lines}, {}, canExclude});
        };
        tell({.request = number, .canExclude = canExclude});
        const std::stop_callback ender(end, [&] { order->stop.request_stop(); });
        if (const auto result = engine->search(order->request, {.cancel = order->stop.get_token(), .onLines = onLines}))
            tell({number, State::Finished, *result, {}, canExclude});
        else
            tell({.request = number, .state = State::Failed, .message = result.error().message});
    }
}

void LiveEngine::take(Report report)
{
    if (report.request != request_)
        return;
    state_ = report.state;
    lines_ = std::move(report.result.lines);
    evaluation_ = report.result.evaluation;
    message_ = fromUtf8(report.message);
    canExclude_ = report.canExclude;
    emit changed();
}

} // namespace kifolio::ui
