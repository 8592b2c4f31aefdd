#pragma once

#include <QDialog>

namespace kifolio::ui {

/// Every term of the query language, by example.
class QueryHelp : public QDialog {
    Q_OBJECT

public:
    explicit QueryHelp(QWidget* parent);
};

} // namespace kifolio::ui
