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
    PrepareDialog(Browser& browser, QSettings& settings, QWidget* parent);

signals:
    void saved(const QString& path);
    /// A gap is on the board, and the user has this side in it.
    void sideTaken(kifolio::Side side);
    /// A line has been written to a file of the repertoire, which may be a new one.
    void lineAdded();
    /// The lines that were added are on the board, to be drilled as this side.
    void drillRequested(kifolio::Side side);
    void printRequested(const std::vector<kifolio::Game>& lines, const QString& heading);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Findings {
        repertoire::Preparation preparation;
        bool hasRepertoire = false;
        QStringList names; ///< The spellings that matched, the commonest first.
    };

    void makeControls();
    void makeTables();
    void waitForIndex();

    void prepare();
    void showFindings();
    void save();
    void makeGapButtons();
    [[nodiscard]] bool hasLineToAdd() const;
    void addLine();
    void enableLineButtons();
    [[nodiscard]] QString title() const;

    QSettings& settings_;
    const Rules& rules_;
    QString collectionTitle_;
    std::shared_ptr<db::Library> library_;
    std::shared_ptr<const db::Selection> filter_;
    bool isWaiting_ = false; ///< For the collection to be read to its end.
    QLineEdit* name_;
    QComboBox* side_;
    QCheckBox* isFiltered_;
    QTabWidget* pages_;
    QTreeWidget* gaps_;
    QTreeWidget* openings_;
    LineTree* tree_;
    QPushButton* save_;
    QPushButton* add_ = nullptr;
    QPushButton* drill_ = nullptr;
    QPushButton* print_ = nullptr;
    std::weak_ptr<const QObject> gapBoard_; ///< The document on which the chosen gap was shown.
    std::vector<Game> added_; ///< The lines that were added against this opponent, with notes for the page.
    std::shared_ptr<const Findings> findings_;

    JobSlot saving_;
};

} // namespace kifolio::ui
