#pragma once

#include <QFrame>

namespace kifolio::ui {

/// What the window shows while nothing is open: where to drop a file, and a button for each of these actions. One
/// with a menu stands for the samples.
class Welcome : public QFrame {
    Q_OBJECT

public:
    explicit Welcome(const QList<QAction*>& choices, QWidget* parent = nullptr);
};

} // namespace kifolio::ui
