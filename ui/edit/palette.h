#pragma once

#include <QFrame>

class QToolButton;

namespace kifolio::ui {

/// Small buttons for actions, in groups that wrap to the width. A hidden action takes no room.
class Palette : public QFrame {
    Q_OBJECT

public:
    explicit Palette(QWidget* parent = nullptr);

    /// An action with a menu opens it.
    void addGroup(const QList<QAction*>& actions);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void arrange();

    std::vector<std::vector<QToolButton*>> groups_;
};

} // namespace kifolio::ui
