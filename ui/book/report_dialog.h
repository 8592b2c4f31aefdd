#pragma once

#include "core/openings/way.h"
#include "core/query/move_tally.h"
#include "ui/collection/job_slot.h"

#include <QDialog>

class QBoxLayout;
class QDialogButtonBox;
class QLabel;
class QProgressBar;
class QTreeWidget;
class QTreeWidgetItem;

namespace kifolio::ui {

class Browser;

/// "37%", with a decimal below 10%.
[[nodiscard]] QString shareText(double share);
/// The side's points as a percentage; empty without results.
[[nodiscard]] QString scoreText(const GameTally& games, Side side);

/// Its first column is for a line, and takes the spare room. The last `numbers` columns are aligned to the right.
void setUpLineTable(QTreeWidget& table, const char* name, const QString& purpose, const QStringList& headings,
                    int numbers);
QTreeWidgetItem* makeLineRow(const QTreeWidget& table, const QStringList& cells);

/// Lines to look through, in a window that leaves the board in use: choosing one puts it there. It deletes itself
/// when closed.
class ReportDialog : public QDialog {
    Q_OBJECT

public:
    ReportDialog(Browser& browser, const QString& title, QWidget* parent);

    [[nodiscard]] Browser& browser() const { return browser_; }
    /// Above the summary, and below it.
    [[nodiscard]] QBoxLayout& controls() const { return *controls_; }
    [[nodiscard]] QBoxLayout& body() const { return *body_; }
    [[nodiscard]] QDialogButtonBox& buttons() const { return *buttons_; }
    [[nodiscard]] JobSlot& work() { return work_; }
    void setSummary(const QString& text, bool isProblem = false);
    void showOnBoard(const Rules& rules, const openings::Way& way);

private:
    Browser& browser_;
    QBoxLayout* controls_;
    QLabel* summary_;
    QBoxLayout* body_;
    QDialogButtonBox* buttons_;
    JobSlot work_;
};

} // namespace kifolio::ui
