#pragma once

#include "ui/collection/job_slot.h"
#include "ui/training/problem_set.h"

#include <QDialog>

namespace kifolio::ui {

/// Lists the problems of a set that cannot be solved, and those without marks among marked ones.
class ProblemCheck : public QDialog {
    Q_OBJECT

public:
    ProblemCheck(const std::shared_ptr<const ProblemSet>& set, QWidget* parent);

signals:
    void gameChosen(kifolio::db::GameId id);

private:
    JobSlot checking_;
};

} // namespace kifolio::ui
