#pragma once

#include "core/repertoire/departures.h"
#include "ui/book/report_dialog.h"
#include "ui/collection/browser.h"

class QComboBox;
class QSettings;

namespace kifolio::ui {

/// Who first left the user's repertoire in each of the games that the list showed when it opened, and where.
class DeparturesDialog : public ReportDialog {
    Q_OBJECT

public:
    DeparturesDialog(Browser& browser, const QSettings& settings, QWidget* parent);

private:
    void findDepartures();
    void list(Side side);
    void listGames(QTreeWidgetItem& item);
    void choose(QTreeWidgetItem* item);

    const QSettings& settings_;
    const Rules& rules_;
    std::shared_ptr<db::Library> library_;
    std::shared_ptr<const Listing> listing_;
    QComboBox* side_;
    QTreeWidget* table_;
    std::vector<repertoire::Departure> found_;
};

} // namespace kifolio::ui
