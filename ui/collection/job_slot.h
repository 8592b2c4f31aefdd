#pragma once

#include "core/base/job.h"

#include <QObject>

#include <memory>

namespace kifolio::ui {

/// Runs one piece of work at a time off the GUI thread. Starting another stops the last and drops its result, and so
/// does destroying the slot. Nothing waits, so the work must own whatever it uses.
class JobSlot : public QObject {
    Q_OBJECT

public:
    explicit JobSlot(QObject* parent = nullptr) : QObject(parent) {}
    ~JobSlot() override { stop_.request_stop(); }

    /// Calls work(job) on another thread, then done(its result) on this one.
    template <typename Work, typename Done>
    void start(Work work, Done done)
    {
        launch([task = std::move(work), finish = std::move(done)](const Job& job) mutable -> std::function<void()> {
            return [result = std::make_shared<decltype(task(job))>(task(job)), finish] { finish(std::move(*result)); };
        });
    }

    /// Asks the work to stop. Its result still arrives, and says whether it did.
    void requestStop() { stop_.request_stop(); }
    /// Stops the work and drops its result.
    void abandon();
    [[nodiscard]] bool isRunning() const { return isRunning_; }
    [[nodiscard]] bool isStopping() const { return stop_.stop_requested(); }

    /// For the end of the program, once every slot is gone: waits until their work has tidied up.
    static void waitForAll();

signals:
    void progressed(kifolio::Progress progress);
    void runningChanged();

private:
    void launch(std::function<std::function<void()>(const Job&)> work);
    void setRunning(bool running);

    std::stop_source stop_;
    std::uint64_t request_ = 0;
    bool isRunning_ = false;
};

} // namespace kifolio::ui
