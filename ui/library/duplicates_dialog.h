#pragma once

#include "db/upkeep.h"
#include "ui/library/review_dialog.h"

class QPushButton;

namespace kifolio::ui {

class DuplicatesModel;

/// Shows each copy beside the game that stays, and removes the ticked copies from a library.
/// A copy with annotations of its own starts unticked.
class DuplicatesDialog : public ReviewDialog {
    Q_OBJECT

public:
    DuplicatesDialog(Browser& browser, QWidget* parent);

    void accept() override;

private:
    void showReview(db::DuplicateReview review);
    void showCount();

    DuplicatesModel* copies_ = nullptr;
    QPushButton* remove_;
};

} // namespace kifolio::ui
