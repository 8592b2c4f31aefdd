#pragma once

#include "ui/collection/browser.h"

class QAction;
class QWidget;

namespace kifolio::ui {

class GameTable;

/// The upkeep of the browser's collection. The actions are this object's children, with the ids library.addFiles,
/// .addFolder, .skipDuplicates, .delete, .duplicates, .spellings, .problems, .compact and .verify.
class LibraryActions : public QObject {
    Q_OBJECT

public:
    LibraryActions(Browser& browser, GameTable& table, QWidget& window);

    /// Imports files or folders into the library.
    void addFiles(const QStringList& paths);

private:
    void confirmDeletion();
    void compact();
    void enableActions();

    Browser& browser_;
    GameTable& table_;
    QWidget& window_;
    QAction* skipDuplicates_;
    QAction* delete_ = nullptr;
    QList<QAction*> forLibraries_;
    QList<QAction*> forAnyCollection_;
};

} // namespace kifolio::ui
