#include "ui/book/book_journal.h"

#include "core/openings/book_file.h"
#include "ui/book/book_session.h"
#include "ui/collection/display_text.h"

#include <QDir>
#include <QLockFile>
#include <QSettings>
#include <QUuid>

namespace kifolio::ui {
namespace {

constexpr int bookJournalVersion = 1;

QString originFile(const QString& folder)
{
    return folder + "/origin.ini";
}

/// Null if a running program has the folder.
std::unique_ptr<QLockFile> lockFolder(const QString& folder)
{
    auto lock = std::make_unique<QLockFile>(folder + ".lock");
    lock->setStaleLockTime(0);
    return lock->tryLock() ? std::move(lock) : nullptr;
}

Result<> writeCopy(const QString& folder, const openings::Book& book, const std::optional<openings::Recipe>& recipe,
                   const BookSession::Origin& origin)
{
    const QString name = "book" + fromUtf8(openings::usualEnding(book.rules()));
    if (Result<> saved = saveWithRecipe(book, recipe, toPath(folder + '/' + name), IfExists::Replace); !saved)
        return saved;
    QSettings notes(originFile(folder), QSettings::IniFormat);
    notes.setValue("version", bookJournalVersion);
    notes.setValue("copy", name);
    notes.setValue("path", origin.path);
    notes.setValue("written", origin.written.toUTC().toString(Qt::ISODateWithMs));
    notes.setValue("objection", origin.objection);
    notes.sync();
    return notes.status() == QSettings::NoError ? Result<>()
                                                : failure("{} cannot be written", notes.fileName().toStdString());
}

} // namespace

BookJournal::BookJournal(QString root, BookSession& session, QObject* parent)
    : QObject(parent), root_(std::move(root)), session_(session)
{
    thread_.setMaxThreadCount(1);
    delay_.setSingleShot(true);
    delay_.setInterval(500);
    connect(&delay_, &QTimer::timeout, this, &BookJournal::write);
    connect(&session, &BookSession::bookChanged, &delay_, qOverload<>(&QTimer::start));
    connect(&session, &BookSession::fileUsed, &delay_, qOverload<>(&QTimer::start));
}

BookJournal::~BookJournal()
{
    thread_.waitForDone();
    if (!folder_.isEmpty())
        QDir(folder_).removeRecursively();
}

bool BookJournal::restore()
{
    for (const QFileInfo& entry : QDir(root_).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Time)) {
        const QString folder = entry.filePath();
        const QSettings notes(originFile(folder), QSettings::IniFormat);
        if (notes.value("version").toInt() != bookJournalVersion)
            continue;
        lock_ = lockFolder(folder);
        if (!lock_)
            continue;
        const BookSession::Origin origin{notes.value("path").toString(),
                                         QDateTime::fromString(notes.value("written").toString(), Qt::ISODateWithMs),
                                         notes.value("objection").toString()};
        // A copy that cannot be read is left where it is.
        session_.restore(folder + '/' + notes.value("copy").toString(), origin, [this, folder] { folder_ = folder; });
        return true;
    }
    return false;
}

void BookJournal::write()
{
    thread_.clear();
    if (!session_.isModified()) {
        if (!folder_.isEmpty())
            thread_.start([folder = folder_] { QDir(folder).removeRecursively(); });
        return;
    }
    if (folder_.isEmpty()) {
        QDir().mkpath(root_);
        folder_ = root_ + '/' + QUuid::createUuid().toString(QUuid::WithoutBraces);
        lock_ = lockFolder(folder_);
    }
    const auto recipe = session_.recipe() ? std::optional(*session_.recipe()) : std::nullopt;
    thread_.start([this, folder = folder_, book = *session_.book(), recipe, origin = session_.origin()] {
        QDir().mkpath(folder);
        if (const Result<> written = writeCopy(folder, book, recipe, origin); !written) {
            QMetaObject::invokeMethod(this, [this, text = errorText(written.error())] {
                session_.setNotice({tr("These changes would not survive a crash: %1.").arg(text), true});
            });
        }
    });
}

} // namespace kifolio::ui
