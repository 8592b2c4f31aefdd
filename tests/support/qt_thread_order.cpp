// Debian's Qt is not built for the thread sanitizer, which therefore cannot see Qt's own locks. The linker sends our
// calls that hand work between threads through here, where the order that Qt promises for them is told to it.
#include <QEvent>
#include <QThreadPool>

#include <sanitizer/tsan_interface.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <cstdarg>

namespace kifolio::test {

// clang-format off
void orderedPoolStart(QThreadPool* pool, std::function<void()> work, int priority)
    asm("__wrap__ZN11QThreadPool5startESt8functionIFvvEEi");
bool poolWait(QThreadPool* pool, int milliseconds) asm("__real__ZN11QThreadPool11waitForDoneEi");
bool orderedPoolWait(QThreadPool* pool, int milliseconds) asm("__wrap__ZN11QThreadPool11waitForDoneEi");
bool invoke(QObject* object, void* slot, Qt::ConnectionType type, void* result)
    asm("__real__ZN11QMetaObject16invokeMethodImplEP7QObjectPN9QtPrivate15QSlotObjectBaseEN2Qt14ConnectionTypeEPv");
bool orderedInvoke(QObject* object, void* slot, Qt::ConnectionType type, void* result)
    asm("__wrap__ZN11QMetaObject16invokeMethodImplEP7QObjectPN9QtPrivate15QSlotObjectBaseEN2Qt14ConnectionTypeEPv");
// clang-format on

namespace {

char eventQueue = 0;

bool noteDelivery(void** receiverAndEvent)
{
    if (static_cast<QEvent*>(receiverAndEvent[1])->type() == QEvent::MetaCall)
        __tsan_acquire(&eventQueue);
    return false;
}

class OrderedWork final : public QRunnable {
public:
    OrderedWork(QThreadPool* pool, std::function<void()> work) : pool_(pool), work_(std::move(work)) {}

    void run() override
    {
        __tsan_acquire(this);
        // A pool of one thread runs its work in turn, even if that thread expires and another takes its place.
        if (pool_->maxThreadCount() == 1)
            __tsan_acquire(pool_);
        std::exchange(work_, {})();
        __tsan_release(pool_);
    }

private:
    QThreadPool* pool_;
    std::function<void()> work_;
};

} // namespace

void orderedPoolStart(QThreadPool* pool, std::function<void()> work, int priority)
{
    auto* ordered = new OrderedWork(pool, std::move(work));
    __tsan_release(ordered);
    pool->start(ordered, priority);
}

bool orderedPoolWait(QThreadPool* pool, int milliseconds)
{
    const bool isDone = poolWait(pool, milliseconds);
    __tsan_acquire(pool);
    return isDone;
}

bool orderedInvoke(QObject* object, void* slot, Qt::ConnectionType type, void* result)
{
    [[maybe_unused]] static const bool isWatching =
        QInternal::registerCallback(QInternal::EventNotifyCallback, noteDelivery);
    __tsan_release(&eventQueue);
    return invoke(object, slot, type, result);
}

} // namespace kifolio::test

// QProcess clones with shared memory, which the sanitizer does not survive. It only needs a child and its descriptor.
extern "C" [[gnu::visibility("default")]] int clone(int (*run)(void*), void* /*stack*/, int /*flags*/, void* argument,
                                                    ...) noexcept
{
    va_list rest;
    va_start(rest, argument);
    int* descriptor = va_arg(rest, int*);
    va_end(rest);
    const pid_t child = fork();
    if (child == 0)
        _exit(run(argument));
    if (child > 0)
        *descriptor = static_cast<int>(syscall(SYS_pidfd_open, child, 0));
    return child;
}

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" const char* __tsan_default_options()
{
    return "ignore_noninstrumented_modules=1";
}
