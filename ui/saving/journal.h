#pragma once

#include "ui/collection/drafts.h"

#include <QThreadPool>

class QLockFile;

namespace kifolio::ui {

/// Keeps a copy of each unsaved game on disk, in a folder of this window's own that a lock beside it marks as alive.
class Journal : public QObject {
    Q_OBJECT

public:
    Journal(const QString& root, Drafts& drafts, QObject* parent = nullptr);
    /// Waits for the disk. What is still unsaved stays there, to be offered back.
    ~Journal() override;

    /// Calls back once all that is unsaved now has been written, or has failed to be.
    void flush(std::function<void(bool isWritten)> then = {});

signals:
    /// After each write. The text is empty if all went well.
    void problemChanged(const QString& text);

private:
    struct Written {
        QString file;
        GameDocument::Revision revision{};
        std::optional<db::Bookmark> bookmark;
        bool isAddition = false;
    };

    Drafts& drafts_;
    QString folder_;
    std::shared_ptr<QLockFile> lock_;
    std::map<std::weak_ptr<Draft>, Written, std::owner_less<>> written_;
    int filesNamed_ = 0;
    bool hasFailed_ = false;
    QTimer delay_;
    QThreadPool thread_;
};

/// The lock that goes with a window's folder. It can be taken only if that window is gone.
[[nodiscard]] std::shared_ptr<QLockFile> journalLock(const QString& folder);

} // namespace kifolio::ui
