#pragma once

#include "core/formats/reading.h"
#include "db/change.h"
#include "db/file_cache.h"
#include "db/rescue.h"
#include "ui/collection/job_slot.h"

#include <QFileSystemWatcher>
#include <QTimer>

#include <deque>

namespace kifolio::ui {

/// A library, game file or folder that is open in the window, with the one long task that may be running on it.
class Collection : public QObject {
    Q_OBJECT

public:
    /// What the user should know about the collection, until dismissed.
    struct Notice {
        enum class Kind : std::uint8_t { Done, Problem, NeedsReload };
        /// A button beside the text, unless its name is empty.
        struct Offer {
            QString name;
            std::function<void()> accept;
        };
        Kind kind = Kind::Done;
        QString text;
        Offer offer;
    };
    /// Runs off the GUI thread, and returns what to tell the user.
    using Task = std::function<Result<QString>(const db::Library&, const Job&)>;

    using ChangeDone = std::function<void(const db::ChangeResult&)>;

    /// Starts opening at once.
    Collection(QString path, db::CacheOptions options);

    [[nodiscard]] const QString& path() const { return path_; }
    [[nodiscard]] QString title() const;
    [[nodiscard]] bool isLibrary() const { return isLibrary_; }
    [[nodiscard]] const Reading& reading() const { return options_.reading; }
    /// Null until it is open, and if it cannot be.
    [[nodiscard]] const std::shared_ptr<db::Library>& library() const { return library_; }
    /// Whether there are games that have not been read, so that counts are too low.
    [[nodiscard]] bool isPartial() const { return isPartial_; }
    /// The files and parts of files that held no game or could not be read.
    [[nodiscard]] const QStringList& fileProblems() const { return fileProblems_; }

    /// Opens the source again, reading only what has changed.
    void reload();
    void reopenAs(Reading reading);

    /// Whether a task can be run now.
    [[nodiscard]] bool isIdle() const { return library_ && !task_.isRunning(); }
    void run(const QString& activity, Task task, std::function<void()> onSuccess = {});
    /// As run, for a task that imports: its games can be browsed as they arrive.
    void runImport(const QString& activity, Task task);
    void cancelTask() { task_.requestStop(); }
    /// What is being done; empty if nothing is.
    [[nodiscard]] QString activity() const { return task_.isRunning() ? activity_ : QString(); }
    [[nodiscard]] Progress progress() const { return progress_; }

    /// Calls `start` once no task is running: at once if none is, and otherwise in the order of asking.
    void whenIdle(std::function<void()> start);
    /// Runs work(library, write options, job), which changes games and may fail with a db::ChangeError, as the task.
    /// Call it from whenIdle. Neither function may own a QObject, since they can be destroyed on any thread.
    template <typename Work, typename Done>
    void write(const QString& activity, Work work, Done done)
    {
        using Outcome = std::invoke_result_t<Work&, const db::Library&, db::WriteOptions, const Job&>;
        check_.abandon();
        begin(activity);
        task_.start(
            [library = library_, options = db::WriteOptions{reading()}, work, name = path_](const Job& job) -> Outcome {
                if (!library)
                    return tl::unexpected(db::ChangeError{{}, tr("%1 could not be opened").arg(name).toStdString()});
                return work(*library, options, job);
            },
            [this, done](const Outcome& outcome) {
                afterWriting();
                done(outcome);
            });
    }

    /// Changes these games in the background, when it is their turn, and tells the user how it went. It is all or
    /// nothing, and can be undone. Damaged games and those with unsaved changes are left out.
    void changeGames(const QString& name, db::GameSet games, db::GameChange change, ChangeDone done = {});
    /// Of the changeGames that can be undone, or redone; empty if there is none.
    [[nodiscard]] QString undoName() const;
    [[nodiscard]] QString redoName() const;
    void undoChange();
    void redoChange();

    [[nodiscard]] const db::GameSet& unsavedGames() const { return unsavedGames_; }
    void setUnsavedGames(db::GameSet games) { unsavedGames_ = std::move(games); }

    [[nodiscard]] const std::optional<Notice>& notice() const { return notice_; }
    void setNotice(std::optional<Notice> notice);
    /// Shows a failure. If it tells of corruption, a cache is made anew, and a library's repair or rescue is offered.
    void report(const Error& error, Notice::Kind kind = Notice::Kind::NeedsReload);
    /// Verifies a library, and makes its indexes anew if they are faulty.
    void checkAndRepair();

signals:
    /// Games may have come or gone, or library() is another.
    void gamesChanged();
    /// The activity, its progress or the notice is another.
    void statusChanged();
    /// The user wants to see a library that was made from this one.
    void openRequested(const QString& path);

private:
    struct WantedChange {
        QString name;
        db::GameSet games;
        db::GameChange change;
        ChangeDone done;
    };
    struct PastChange {
        QString name;
        std::shared_ptr<const db::ChangeLog> log;
    };

    void begin(const QString& activity);
    void openLibrary();
    void openCache();
    void index();
    void lookForOutsideChanges();
    void watchSource();
    void startWaiting();
    void afterWriting();
    void startChange(const WantedChange& wanted, bool allowsUtf8);
    void travel(std::vector<PastChange>& from, std::vector<PastChange>& to);
    void tellOfFailure(const db::ChangeError& error);
    void tellOfVanishing();
    void rescue();
    void makeCopy(const QString& activity, const QString& fresh, std::function<Result<QString>(const Job&)> copy);

    QString path_;
    db::CacheOptions options_;
    bool isLibrary_;
    std::shared_ptr<db::FileCache> cache_;
    std::shared_ptr<db::Library> library_;
    bool isPartial_ = false;
    db::Corruption worstCorruption_ = db::Corruption::None;
    bool isRecaching_ = false; ///< A corrupted cache has been thrown away, and the new one is not finished.
    QStringList fileProblems_;
    QString activity_;
    Progress progress_;
    std::optional<Notice> notice_;
    std::deque<std::function<void()>> waiting_;
    std::vector<PastChange> undos_;
    std::vector<PastChange> redos_;
    db::GameSet unsavedGames_;
    JobSlot task_;
    JobSlot check_;
    QFileSystemWatcher watcher_;
    QTimer settling_;
};

} // namespace kifolio::ui
