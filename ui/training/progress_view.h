#pragma once

#include <QWidget>

namespace kifolio::ui {

class ProgressKeeper;

/// What is due and what has been done, with a button for each way to train.
class ProgressView : public QWidget {
    Q_OBJECT

public:
    ProgressView(ProgressKeeper& progress, QAction& review, const QList<QAction*>& others, QWidget* parent = nullptr);
};

} // namespace kifolio::ui
