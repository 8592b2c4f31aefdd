#pragma once

#include "ui/collection/drafts.h"

#include <QDialog>

class QComboBox;
class QDialogButtonBox;
class QLabel;
class QLineEdit;

namespace kifolio::ui {

/// Asks where one game should go: into an open collection, or a file. A file that exists is added to, never replaced.
class SaveAsDialog : public QDialog {
    Q_OBJECT

public:
    SaveAsDialog(const Draft& draft, const std::vector<std::shared_ptr<Collection>>& open, QWidget* parent);

    [[nodiscard]] QString path() const;

private:
    void showHint();

    Format format_;
    QString ending_;
    QComboBox* place_;
    QLineEdit* path_;
    QLabel* hint_;
    QDialogButtonBox* buttons_;
};

} // namespace kifolio::ui
