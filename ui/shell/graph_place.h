#pragma once

#include <QWidget>

class QAction;

namespace kifolio::ui {

class BoardPanel;
class RecordPanel;

/// Holds the graph under the board while the board can spare the height, and otherwise under the notation.
/// It takes no room while all that it holds is hidden.
class GraphPlace : public QWidget {
public:
    /// The board can spare nothing while `editing` is checked.
    GraphPlace(BoardPanel& board, RecordPanel& record, const QAction& editing);

    void add(QWidget* widget);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void settle();

    BoardPanel& board_;
    const QAction& editing_;
    QWidget* underBoard_;
    QWidget* underNotation_;
};

} // namespace kifolio::ui
