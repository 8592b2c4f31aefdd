#include "ui/collection/collection.h"

#include "ui/collection/display_text.h"

#include <QFileInfo>
#include <QGuiApplication>
#include <QTemporaryDir>

namespace kifolio::ui {

namespace {

/// Where the cache's folder is read-only or full, a temporary one serves until the program ends.
Result<db::FileCache> openCacheOf(const std::filesystem::path& file, db::CacheOptions options)
{
    Result<db::FileCache> cache = db::FileCache::open(file, options);
    if (std::error_code error; cache || !exists(file, error))
        return cache;
    static const QTemporaryDir spare;
    options.folder = toPath(spare.path());
    Result<db::FileCache> second = spare.isValid() ? db::FileCache::open(file, options) : cache;
    return second ? second : cache;
}

} // namespace

Collection::Collection(QString path, db::CacheOptions options)
    : path_(std::move(path)), options_(std::move(options)), isLibrary_(db::isLibraryPath(toPath(path_)))
{
    connect(&task_, &JobSlot::runningChanged, this, &Collection::statusChanged);
    connect(&task_, &JobSlot::runningChanged, this, &Collection::startWaiting, Qt::QueuedConnection);
    connect(&task_, &JobSlot::progressed, this, [this](Progress progress) {
        progress_ = progress;
        emit statusChanged();
        if (isPartial_)
            emit gamesChanged();
    });
    settling_.setSingleShot(true);
    settling_.setInterval(300);
    connect(&settling_, &QTimer::timeout, this, &Collection::lookForOutsideChanges);
    connect(&watcher_, &QFileSystemWatcher::fileChanged, &settling_, qOverload<>(&QTimer::start));
    connect(&watcher_, &QFileSystemWatcher::directoryChanged, &settling_, qOverload<>(&QTimer::start));
    connect(qApp, &QGuiApplication::applicationStateChanged, this, [this](Qt::ApplicationState state) {
        if (state == Qt::ApplicationActive)
            settling_.start();
    });
    reload();
}

QString Collection::title() const
{
    return isLibrary_ ? QFileInfo(path_).completeBaseName() : QFileInfo(path_).fileName();
}

void Collection::reload()
{
    check_.abandon();
    begin(tr("Opening"));
    if (isLibrary_)
        openLibrary();
    else
        openCache();
}

void Collection::reopenAs(Reading reading)
{
    options_.reading = std::move(reading);
    reload();
}

void Collection::run(const QString& activity, Task task, std::function<void()> onSuccess)
{
    if (!isIdle())
        return;
    begin(activity);
    task_.start([library = library_, work = std::move(task)](const Job& job) { return work(*library, job); },
                [this, next = std::move(onSuccess)](const Result<QString>& outcome) {
                    if (isLibrary_) {
                        library_->showUnpublished(false);
                        isPartial_ = false;
                        emit gamesChanged();
                    }
                    if (outcome)
                        setNotice(Notice{Notice::Kind::Done, *outcome});
                    else if (task_.isStopping())
                        setNotice(Notice{Notice::Kind::Done, tr("Cancelled. Nothing was changed.")});
                    else
                        report(outcome.error(), Notice::Kind::Problem);
                    if (!outcome)
                        settling_.start();
                    else if (next)
                        next();
                });
}

void Collection::runImport(const QString& activity, Task task)
{
    if (!isIdle())
        return;
    library_->showUnpublished(true);
    isPartial_ = true;
    run(activity, std::move(task));
}

void Collection::setNotice(std::optional<Notice> notice)
{
    notice_ = std::move(notice);
    emit statusChanged();
}

void Collection::begin(const QString& activity)
{
    activity_ = activity;
    progress_ = {};
    setNotice(std::nullopt);
}

void Collection::openLibrary()
{
    task_.start([file = toPath(path_)](const Job&) { return db::Library::open(file); },
                [this](const Result<std::shared_ptr<db::Library>>& opened) {
                    // What is still open of a library that has vanished is all there is of it.
                    if (!opened && library_ && library_->hasVanished())
                        return tellOfVanishing();
                    library_ = opened.value_or(nullptr);
                    watchSource();
                    emit gamesChanged();
                    if (!opened)
                        report(opened.error());
                });
}

void Collection::openCache()
{
    task_.start([file = toPath(path_), options = options_](const Job&) { return openCacheOf(file, options); },
                [this](Result<db::FileCache> opened) {
                    if (!opened && library_ && !QFileInfo::exists(path_))
                        return tellOfVanishing();
                    if (!opened)
                        return setNotice(Notice{Notice::Kind::NeedsReload, errorText(opened.error())});
                    cache_ = std::make_shared<db::FileCache>(std::move(*opened));
                    if (library_ && library_->file() != cache_->library()->file())
                        undos_ = redos_ = {};
                    library_ = cache_->library();
                    isPartial_ = !cache_->isComplete();
                    watchSource();
                    index();
                    emit gamesChanged();
                });
}

void Collection::index()
{
    begin(isPartial_ ? tr("Indexing") : tr("Opening"));
    task_.start(
        [cache = cache_](const Job& job) { return cache->index(job).and_then([&] { return cache->notices(); }); },
        [this](const Result<std::vector<std::string>>& notices) {
            isPartial_ = !notices;
            const bool wasRecached = std::exchange(isRecaching_, false);
            fileProblems_.clear();
            for (const std::string& text : notices.value_or(std::vector<std::string>{}))
                fileProblems_ += fromUtf8(text).split('\n');
            emit gamesChanged();
            if (!notices) {
                const QString stopped = tr("Indexing was stopped. Only the games read so far are listed.");
                setNotice(Notice{Notice::Kind::NeedsReload, task_.isStopping() ? stopped : errorText(notices.error())});
            } else if (!fileProblems_.isEmpty()) {
                setNotice(Notice{Notice::Kind::Problem, fileProblems_.last()});
            } else if (wasRecached) {
                setNotice(Notice{Notice::Kind::Done,
                                 tr("The index of %1 was corrupted, so the file has been read again.").arg(title())});
            }
            settling_.start();
        });
}

void Collection::watchSource()
{
    // Saving by renaming replaces the file, which ends its watch.
    watcher_.removePath(path_);
    watcher_.addPath(path_);
}

void Collection::lookForOutsideChanges()
{
    if (!isIdle())
        return;
    if (isLibrary_)
        emit gamesChanged();
    const auto look = [library = library_, cache = cache_](const Job&) {
        return cache ? cache->isOutdated() : library->hasVanished();
    };
    check_.start(look, [this](bool isOutdated) {
        if (!isOutdated)
            return;
        if (isLibrary_ || !QFileInfo::exists(path_))
            tellOfVanishing();
        else
            setNotice(Notice{Notice::Kind::NeedsReload, tr("%1 has changed on disk.").arg(title())});
    });
}

} // namespace kifolio::ui
