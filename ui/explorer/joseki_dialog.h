#pragma once

#include "ui/collection/browser.h"

#include <QDialog>

class QLabel;
class QLineEdit;
class QSpinBox;

namespace kifolio::ui {

/// Asks how far to follow what the filter's games played from the board's pattern, and saves that as one tree.
class JosekiDialog : public QDialog {
    Q_OBJECT

public:
    /// `onSaved` hears the file's path once it has been written, which is after the dialog has gone.
    JosekiDialog(Browser& browser, std::function<void(QString)> onSaved, QWidget* parent);

    void accept() override;

private:
    Browser& browser_;
    std::function<void(QString)> onSaved_;
    QSpinBox* depth_;
    QSpinBox* leastGames_;
    QLineEdit* path_;
    QLabel* objection_;
    bool isWaiting_ = false; ///< To save, once the collection is free.
};

} // namespace kifolio::ui
