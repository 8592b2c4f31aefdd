#include "ui/saving/journal.h"

#include "core/formats/output_file.h"
#include "ui/collection/display_text.h"
#include "ui/saving/journal_entry.h"

#include <QDir>
#include <QLockFile>
#include <QUuid>

namespace kifolio::ui {
namespace {

JournalEntry entryOf(const Draft& draft)
{
    return {draft.document->game(),
            draft.editedFile(),
            draft.collection ? draft.collection->path().toStdString() : "",
            draft.collection ? draft.collection->reading() : Reading{},
            draft.bookmark,
            draft.isAddition};
}

Result<> writeEntry(const QString& file, const JournalEntry& entry)
{
    return OutputFile::open(toPath(file), IfExists::Replace).and_then([&](const std::unique_ptr<OutputFile>& output) {
        return output->write(journalBytes(entry)).and_then([&] { return output->commit(); });
    });
}

} // namespace

Journal::Journal(const QString& root, Drafts& drafts, QObject* parent)
    : QObject(parent), drafts_(drafts), folder_(root + '/' + QUuid::createUuid().toString(QUuid::Id128)),
      lock_(journalLock(folder_))
{
    thread_.setMaxThreadCount(1);
    delay_.setSingleShot(true);
    delay_.setInterval(300);
    // The timer is not put off by further edits, or steady typing would never be written.
    const auto schedule = [this] {
        if (!delay_.isActive())
            delay_.start();
    };
    connect(&drafts, &Drafts::changed, this, schedule);
    connect(&drafts, &Drafts::edited, this, schedule);
    connect(&delay_, &QTimer::timeout, this, [this] { flush(); });
}

Journal::~Journal()
{
    flush();
    thread_.waitForDone();
    QDir().rmdir(folder_);
}

void Journal::flush(std::function<void(bool)> then)
{
    delay_.stop();
    std::vector<std::pair<QString, JournalEntry>> writes;
    auto stale = std::exchange(written_, {});
    for (const DraftPtr& draft : drafts_.unsaved()) {
        const auto known = stale.extract(draft);
        const Written* last = known ? &known.mapped() : nullptr;
        const Written& now =
            written_[draft] = {last ? last->file : QString("%1/%2.game").arg(folder_, QString::number(++filesNamed_)),
                               draft->document->revision(), draft->bookmark, draft->isAddition};
        if (hasFailed_ || !last || last->revision != now.revision || last->bookmark != now.bookmark ||
            last->isAddition != now.isAddition)
            writes.emplace_back(now.file, entryOf(*draft));
    }
    QStringList removals;
    for (const auto& [draft, old] : stale)
        removals += old.file;
    if (writes.empty() && removals.isEmpty() && !then)
        return;

    // The destructor waits for this, and a call that is still queued then is dropped.
    thread_.start([this, entries = std::move(writes), removals, next = std::move(then)] {
        QString problem;
        if (!entries.empty() && QDir().mkpath(QFileInfo(folder_).path()) && (lock_->isLocked() || lock_->tryLock()))
            QDir().mkpath(folder_);
        for (const auto& [file, entry] : entries) {
            if (const Result<> written = writeEntry(file, entry); !written)
                problem = errorText(written.error());
        }
        for (const QString& file : removals)
            QFile::remove(file);
        QMetaObject::invokeMethod(this, [this, problem, next] {
            hasFailed_ = !problem.isEmpty();
            emit problemChanged(problem);
            if (next)
                next(problem.isEmpty());
        });
    });
}

std::shared_ptr<QLockFile> journalLock(const QString& folder)
{
    auto lock = std::make_shared<QLockFile>(folder + ".lock");
    lock->setStaleLockTime(0);
    return lock;
}

} // namespace kifolio::ui
