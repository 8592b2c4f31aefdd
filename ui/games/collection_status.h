#pragma once

#include "ui/collection/browser.h"

#include <QFrame>

class QLabel;
class QProgressBar;
class QPushButton;
class QToolButton;

namespace kifolio::ui {

/// One line that says what is being done to the collection, or what came of it, with the way out. Hidden otherwise.
class CollectionStatus : public QFrame {
    Q_OBJECT

public:
    explicit CollectionStatus(Browser& browser, QWidget* parent = nullptr);

    void refresh();

private:
    Browser& browser_;
    QLabel* text_;
    QProgressBar* progress_;
    QPushButton* cancel_;
    QPushButton* reload_;
    QPushButton* offer_;
    QToolButton* dismiss_;
};

} // namespace kifolio::ui
