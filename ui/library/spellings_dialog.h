#pragma once

#include "ui/library/review_dialog.h"

class QLineEdit;
class QPushButton;
class QStandardItemModel;

namespace kifolio::ui {

/// Joins several spellings of a name into one player, and parts them again. The games' own tags never change.
class SpellingsDialog : public ReviewDialog {
    Q_OBJECT

public:
    SpellingsDialog(Browser& browser, QWidget* parent);

    void accept() override;

private:
    void listSpellings();
    [[nodiscard]] std::vector<std::string> chosenSpellings() const;
    void join();
    void separate();
    void showChoice();

    std::vector<db::NameCount> names_;
    db::Aliases aliases_;
    QLineEdit* filter_;
    QStandardItemModel* rows_;
    QLineEdit* player_;
    QPushButton* join_;
    QPushButton* separate_;
};

} // namespace kifolio::ui
