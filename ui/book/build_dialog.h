#pragma once

#include "db/book_build.h"
#include "ui/collection/job_slot.h"

#include <QDialog>
#include <QTimer>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLabel;
class QProgressBar;
class QSpinBox;

namespace kifolio::ui {

class BookSession;
class Browser;
class TargetField;

/// The games that the list shows, as a recipe names them; nothing without a collection.
[[nodiscard]] std::optional<openings::GameSource> listedGames(const Browser& browser);

/// Builds a book from the listed games, or the session's book anew, and hands it to the session once it is saved.
/// The preview is the book itself, built again whenever an option changes.
class BuildDialog : public QDialog {
    Q_OBJECT

public:
    enum class Purpose : std::uint8_t { Create, Rebuild };

    BuildDialog(Purpose purpose, const Browser& browser, BookSession& session, QWidget* parent);

    void accept() override;

private:
    void addOptions(QFormLayout& form);
    [[nodiscard]] openings::Recipe recipe() const;
    void onOptionChanged();
    void build();
    void save();
    void showStatus(const QString& text, bool isProblem = false);

    const Browser& browser_;
    BookSession& session_;
    openings::Recipe base_;
    std::optional<openings::GameSource> listed_;
    QComboBox* games_ = nullptr;
    TargetField* target_ = nullptr;
    QLabel* sources_;
    QSpinBox* plies_;
    QSpinBox* leastGames_;
    QSpinBox* leastShare_;
    QSpinBox* leastScore_;
    QComboBox* side_;
    QComboBox* weighting_;
    QCheckBox* variations_;
    QWidget* fields_;
    QLabel* status_;
    QProgressBar* progress_;
    std::optional<std::pair<openings::Book, openings::BookSize>> built_;
    bool isWaiting_ = false; ///< For the collection to be read to its end.
    bool savesWhenBuilt_ = false;
    QTimer settling_;
    JobSlot work_;
};

} // namespace kifolio::ui
