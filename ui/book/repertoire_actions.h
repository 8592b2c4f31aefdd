#pragma once

#include "core/repertoire/repertoire.h"
#include "ui/book/repertoire_marks.h"
#include "ui/collection/job_slot.h"
#include "ui/explorer/move_remark.h"

#include <QFileSystemWatcher>

class QTreeWidget;

namespace kifolio::ui {

class BookSession;
class Browser;

[[nodiscard]] std::vector<std::filesystem::path> repertoireFiles(const QSettings& settings, Side side);

/// Marks files as the user's repertoires, and keeps them read for the board's game. Its actions are
/// repertoire.manage, .departures and .prepare.
class RepertoireActions : public QObject {
    Q_OBJECT

public:
    RepertoireActions(Browser& browser, const BookSession& session, QSettings& settings, QWidget& window);

    /// What to say of a move from the board's position, if the side that makes it has it in its repertoire, or else if
    /// the other side's expects it.
    [[nodiscard]] std::optional<MoveRemark> remarkOn(const Move& move) const;

signals:
    /// Other files are marked, or they hold other moves.
    void changed();
    /// A window has been opened whose list of lines puts them on the board.
    void listOpened(QWidget& list);
    /// The board should be seen from this side.
    void sideTaken(kifolio::Side side);
    void preparationSaved(const QString& path);
    /// For the tree on the board.
    void drillRequested(kifolio::Side side);
    void printRequested(const std::vector<kifolio::Game>& lines, const QString& heading);

private:
    void load();
    void manage();
    void showReport(QWidget& report);
    void listMarks(QTreeWidget& table) const;

    Browser& browser_;
    const BookSession& session_;
    QSettings& settings_;
    QWidget& window_;
    const Rules* rules_ = nullptr;
    std::vector<repertoire::Repertoire> repertoires_;
    QMap<QString, QString> faults_; ///< By path.
    QFileSystemWatcher watcher_;
    JobSlot loading_;
};

} // namespace kifolio::ui
