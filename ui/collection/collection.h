#pragma once

#include "db/file_cache.h"
#include "ui/collection/job_slot.h"

#include <QFileSystemWatcher>
#include <QTimer>

namespace kifolio::ui {

/// A library, game file or folder that is open in the window, with the one long task that may be running on it.
class Collection : public QObject {
    Q_OBJECT

public:
    /// What the user should know about the collection, until dismissed.
    struct Notice {
        enum class Kind : std::uint8_t { Done, Problem, NeedsReload };
        Kind kind = Kind::Done;
        QString text;
    };
    /// Runs off the GUI thread, and returns what to tell the user.
    using Task = std::function<Result<QString>(const db::Library&, const Job&)>;

    /// Starts opening at once.
    Collection(QString path, db::CacheOptions options);

    [[nodiscard]] const QString& path() const { return path_; }
    [[nodiscard]] QString title() const;
    [[nodiscard]] bool isLibrary() const { return isLibrary_; }
    [[nodiscard]] const std::string& encoding() const { return options_.encoding; }
    /// Null until it is open, and if it cannot be.
    [[nodiscard]] const std::shared_ptr<db::Library>& library() const { return library_; }
    /// Whether there are games that have not been read, so that counts are too low.
    [[nodiscard]] bool isPartial() const { return isPartial_; }
    /// The files and parts of files that held no game or could not be read.
    [[nodiscard]] const QStringList& fileProblems() const { return fileProblems_; }

    /// Opens the source again, reading only what has changed.
    void reload();
    void reopenWithEncoding(std::string encoding);

    /// Whether a task can be run now.
    [[nodiscard]] bool isIdle() const { return library_ && !task_.isRunning(); }
    void run(const QString& activity, Task task, std::function<void()> onSuccess = {});
    /// As run, for a task that imports: its games can be browsed as they arrive.
    void runImport(const QString& activity, Task task);
    void cancelTask() { task_.requestStop(); }
    /// What is being done; empty if nothing is.
    [[nodiscard]] QString activity() const { return task_.isRunning() ? activity_ : QString(); }
    [[nodiscard]] Progress progress() const { return progress_; }

    [[nodiscard]] const std::optional<Notice>& notice() const { return notice_; }
    void setNotice(std::optional<Notice> notice);

signals:
    /// Games may have come or gone, or library() is another.
    void gamesChanged();
    /// The activity, its progress or the notice is another.
    void statusChanged();

private:
    void begin(const QString& activity);
    void openLibrary();
    void openCache();
    void index();
    void lookForOutsideChanges();

    QString path_;
    db::CacheOptions options_;
    bool isLibrary_;
    std::shared_ptr<db::FileCache> cache_;
    std::shared_ptr<db::Library> library_;
    bool isPartial_ = false;
    QStringList fileProblems_;
    QString activity_;
    Progress progress_;
    std::optional<Notice> notice_;
    JobSlot task_;
    JobSlot check_;
    QFileSystemWatcher watcher_;
    QTimer settling_;
};

} // namespace kifolio::ui
