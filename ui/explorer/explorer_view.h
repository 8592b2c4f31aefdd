#pragma once

#include "ui/collection/browser.h"

#include <QFrame>

class QLabel;
class QSettings;
class QTreeWidget;

namespace kifolio::ui {

/// The moves that the filter's games played from the board's position. A click or Enter plays one.
/// Its action explorer.follow makes the list follow the board.
class ExplorerView : public QFrame {
    Q_OBJECT

public:
    ExplorerView(Browser& browser, QSettings& settings, QWidget* parent = nullptr);

signals:
    void moveHovered(const std::optional<kifolio::Move>& move);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void setUpTable();
    void explore();
    void showTally(MoveTally tally);
    void fitColumns();
    void showMessage(const QString& text);
    void addRow(const QString& label, const GameTally& games);
    [[nodiscard]] std::optional<Move> moveAt(int row) const;
    void play(int row);

    Browser& browser_;
    QTreeWidget* table_;
    QLabel* message_;
    MoveTally tally_;
    bool isStale_ = false;
    JobSlot exploring_;
};

} // namespace kifolio::ui
