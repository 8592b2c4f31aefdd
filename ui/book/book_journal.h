#pragma once

#include <QThreadPool>
#include <QTimer>

class QLockFile;

namespace kifolio::ui {

class BookSession;

/// Keeps a copy of the session's book on disk while it has unsaved changes. The copy is in a folder of its own, which
/// a lock beside it marks as in use.
class BookJournal : public QObject {
    Q_OBJECT

public:
    BookJournal(QString root, BookSession& session, QObject* parent = nullptr);
    /// Removes the copy: by now the user has saved the changes or given them up.
    ~BookJournal() override;

    /// Gives the session the book that a crash left behind, if there is one.
    bool restore();

private:
    void write();

    QString root_;
    BookSession& session_;
    QString folder_;
    std::unique_ptr<QLockFile> lock_;
    QTimer delay_;
    QThreadPool thread_;
};

} // namespace kifolio::ui
