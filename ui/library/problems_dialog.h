#pragma once

#include "db/problems.h"
#include "ui/library/review_dialog.h"

namespace kifolio::ui {

/// Lists what could not be read, with file, line and cause. Activating a row opens its game.
class ProblemsDialog : public ReviewDialog {
    Q_OBJECT

public:
    ProblemsDialog(Browser& browser, QWidget* parent);

private:
    void showProblems(const std::vector<db::Problem>& problems);
};

} // namespace kifolio::ui
