#include "ui/saving/recovery.h"

#include "ui/collection/display_text.h"
#include "ui/commands/question.h"
#include "ui/saving/journal.h"
#include "ui/saving/journal_entry.h"

#include <QCoreApplication>
#include <QDir>
#include <QLockFile>

namespace kifolio::ui {
namespace {

struct RecoveryText {
    Q_DECLARE_TR_FUNCTIONS(Recovery)
};

/// While this lives, no other window offers the same games.
struct Remains {
    std::vector<std::shared_ptr<QLockFile>> locks;
    std::vector<JournalEntry> entries;
    QStringList files; ///< Of the entries.
    QStringList unreadable;
    QStringList problems;

    void read(const QString& path)
    {
        QFile file(path);
        auto entry = file.open(QIODevice::ReadOnly) ? parseJournalEntry(file.readAll().toStdString())
                                                    : failure("{}", file.errorString().toStdString());
        (entry ? files : unreadable) += path;
        if (entry)
            entries.push_back(std::move(*entry));
        else
            problems += RecoveryText::tr("%1 cannot be restored: %2.").arg(path, fromUtf8(entry.error().message));
    }
};

void removeJournalFiles(const QStringList& files)
{
    for (const QString& file : files) {
        QFile::remove(file);
        QDir().rmdir(QFileInfo(file).path());
    }
}

std::shared_ptr<Remains> findRemains(const QString& root)
{
    auto remains = std::make_shared<Remains>();
    for (const QFileInfo& found : QDir(root).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        const auto lock = journalLock(found.filePath());
        if (!lock->tryLock())
            continue;
        remains->locks.push_back(lock);
        const QDir folder(found.filePath());
        for (const QFileInfo& file : folder.entryInfoList(QDir::Files | QDir::Hidden, QDir::Time | QDir::Reversed)) {
            if (file.suffix() == "game")
                remains->read(file.filePath());
            else if (file.suffix() == "tmp")
                QFile::remove(file.filePath());
        }
        QDir().rmdir(folder.path());
    }
    return remains;
}

DraftPtr restoreEntry(const JournalEntry& entry, Drafts& drafts, Desk& desk)
{
    Draft draft{std::make_shared<GameDocument>(entry.game)};
    // No state that undoing can reach is the saved one.
    draft.document->markSaved(GameDocument::Revision{UINT64_MAX});
    if (const QString path = fromUtf8(entry.collection); !path.isEmpty() && QFileInfo::exists(path)) {
        draft.collection = desk.openBehind(path, entry.reading);
        draft.bookmark = entry.bookmark;
        draft.isAddition = entry.isAddition;
    }
    DraftPtr restored = drafts.add(std::move(draft));
    if (entry.editedFile)
        restored->document->editFileInfo({RecoveryText::tr("File Properties")}, *entry.editedFile);
    return restored;
}

} // namespace

void offerRecovery(const QString& root, Drafts& drafts, Journal& journal, Desk& desk, QWidget& window)
{
    const auto ask = [&](const std::shared_ptr<Remains>& remains) {
        if (remains->files.isEmpty() && remains->unreadable.isEmpty())
            return;
        QStringList names;
        for (const JournalEntry& entry : remains->entries)
            names += gameInCollection(entry.game.info, QFileInfo(fromUtf8(entry.collection)).fileName());
        auto* question = new Question(RecoveryText::tr("Unsaved Work"),
                                      RecoveryText::tr("Kifolio stopped before these changes were saved."),
                                      names + remains->problems, window);
        if (!remains->entries.empty()) {
            question->offer("restore", RecoveryText::tr("&Restore"), QMessageBox::AcceptRole, [&, remains] {
                DraftPtr last;
                for (const JournalEntry& entry : remains->entries)
                    last = restoreEntry(entry, drafts, desk);
                desk.showDraft(last, std::nullopt);
                journal.flush(
                    [remains](bool isWritten) { removeJournalFiles(isWritten ? remains->files : QStringList()); });
            });
        }
        question->offer("discard", RecoveryText::tr("&Discard"), QMessageBox::DestructiveRole,
                        [remains] { removeJournalFiles(remains->files + remains->unreadable); });
        question->button(QMessageBox::Cancel)->setText(RecoveryText::tr("Ask &Next Time"));
        question->open();
    };
    (new JobSlot(&journal))->start([root](const Job&) { return findRemains(root); }, ask);
}

} // namespace kifolio::ui
