#pragma once

#include <QTreeWidget>

namespace kifolio::ui {

/// Rows of moves. A click or Enter chooses one.
class MoveTable : public QTreeWidget {
    Q_OBJECT

public:
    /// The stretched column takes the width that the others leave.
    MoveTable(const QStringList& headings, int stretched);

signals:
    void rowChosen(int row);
    /// Nothing once the pointer has left the rows.
    void rowHovered(std::optional<int> row);

protected:
    bool viewportEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
};

} // namespace kifolio::ui
