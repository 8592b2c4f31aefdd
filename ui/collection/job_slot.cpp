#include "ui/collection/job_slot.h"

#include <QCoreApplication>
#include <QElapsedTimer>
#include <QPointer>
#include <QThreadPool>

namespace kifolio::ui {
namespace {

QThreadPool& jobThreads()
{
    // A short job must never queue behind an import, however few cores there are.
    constexpr int mostThreads = 64;
    QThreadPool& pool = *QThreadPool::globalInstance();
    pool.setMaxThreadCount(mostThreads);
    return pool;
}

} // namespace

void JobSlot::abandon()
{
    stop_.request_stop();
    ++request_;
    setRunning(false);
}

void JobSlot::waitForAll()
{
    jobThreads().waitForDone();
}

void JobSlot::launch(std::function<std::function<void()>(const Job&)> work)
{
    stop_.request_stop();
    stop_ = {};
    // The slot is looked at on the GUI thread only, where it cannot be destroyed meanwhile.
    const auto deliver = [slot = QPointer(this), request = ++request_,
                          application = qApp](std::function<void(JobSlot&)> call) {
        const auto callIfWanted = [slot, request, call = std::move(call)] {
            if (slot && slot->request_ == request)
                call(*slot);
        };
        QMetaObject::invokeMethod(application, callIfWanted, Qt::QueuedConnection);
    };
    const auto report = [deliver, sinceLast = QElapsedTimer()](Progress progress) mutable {
        constexpr int intervalMilliseconds = 100;
        if (sinceLast.isValid() && !sinceLast.hasExpired(intervalMilliseconds))
            return;
        sinceLast.start();
        deliver([progress](JobSlot& slot) { emit slot.progressed(progress); });
    };
    jobThreads().start([task = std::move(work), deliver, job = Job{stop_.get_token(), report}] {
        deliver([finish = task(job)](JobSlot& slot) {
            const QPointer alive(&slot);
            slot.isRunning_ = false;
            finish();
            if (alive)
                emit slot.runningChanged();
        });
    });
    setRunning(true);
}

void JobSlot::setRunning(bool running)
{
    if (std::exchange(isRunning_, running) != running)
        emit runningChanged();
}

} // namespace kifolio::ui
