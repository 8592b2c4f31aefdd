#pragma once

#include <QDialog>

namespace kifolio::ui {

/// The pages of docs/, which the program carries as resources, beside the README's list of them.
class Manual : public QDialog {
    Q_OBJECT

public:
    explicit Manual(QWidget* parent);
};

} // namespace kifolio::ui
