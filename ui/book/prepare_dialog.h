#pragma once

#include "core/repertoire/preparation.h"
#include "ui/book/report_dialog.h"
#include "ui/collection/browser.h"

class QCheckBox;
class QComboBox;
class QLineEdit;
class QSettings;
class QTabWidget;

namespace kifolio::ui {

class LineTree;

/// A player's openings with one colour in the open collection, and the gaps that they find in the user's repertoire.
class PrepareDialog : public ReportDialog {
    Q_OBJECT

public:
    PrepareDialog(Browser& browser, const QSettings& settings, QWidget* parent);

signals:
    void saved(const QString& path);

private:
    struct Findings {
        repertoire::Preparation preparation;
        bool hasRepertoire = false;
        QStringList names; ///< The spellings that matched, the commonest first.
    };

    void makeControls();
    void makeTables();
    void offerNames();
    void prepare();
    void showFindings();
    void save();

    const QSettings& settings_;
    const Rules& rules_;
    std::shared_ptr<db::Library> library_;
    std::shared_ptr<const db::Selection> filter_;
    QLineEdit* name_;
    QComboBox* side_;
    QCheckBox* isFiltered_;
    QTabWidget* pages_;
    QTreeWidget* gaps_;
    QTreeWidget* openings_;
    LineTree* tree_;
    QPushButton* save_;
    std::shared_ptr<const Findings> findings_;
    JobSlot naming_;
    JobSlot saving_;
};

} // namespace kifolio::ui
