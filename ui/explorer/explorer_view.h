#pragma once

#include "ui/collection/browser.h"
#include "ui/explorer/move_remark.h"

#include <QFrame>

class QLabel;
class QSettings;

class QTreeWidgetItem;

namespace kifolio::ui {

class MoveTable;
class TablebaseView;

/// The moves that the filter's games played from the board's position. A click or Enter plays one.
/// Where the board has a region, they are the next moves inside it. Its action explorer.follow makes the list follow
/// the board, and explorer.joseki saves the moves as a tree. In an ending, the tablebases' results come first.
class ExplorerView : public QFrame {
    Q_OBJECT

public:
    ExplorerView(Browser& browser, QSettings& settings, QWidget* parent = nullptr);

    /// Moves come in the game's own squares.
    using Remarks = std::function<std::optional<MoveRemark>(const Move&)>;
    void setRemarks(Remarks remarks);

signals:
    void moveHovered(const std::optional<kifolio::Move>& move);
    /// The points of the rows that have a letter.
    void lettersChanged(const std::vector<std::pair<kifolio::Square, QString>>& letters);
    void treeSaved(const QString& path);

private:
    void setUpTable();
    void makeJosekiAction();
    void addMoveRows();
    void addRemarks();
    void explore();
    void showTally(MoveTally tally);
    void fitColumns();
    void shareRoom();
    void showMessage(const QString& text);
    QTreeWidgetItem* addRow(const QString& label, const GameTally& games);
    /// In the game's own squares.
    [[nodiscard]] std::optional<Move> moveAt(int row) const;
    void play(int row);

    Browser& browser_;
    MoveTable* table_;
    QLabel* message_;
    TablebaseView* tablebase_;
    MoveTally tally_;
    Remarks remarks_;
    bool isOfShape_ = false;
    bool isStale_ = false;
    JobSlot exploring_;
};

} // namespace kifolio::ui
