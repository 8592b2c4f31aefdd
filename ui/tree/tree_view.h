#pragma once

#include "core/study/problems/convention.h"
#include "ui/tree/tree_layout.h"

#include <QAbstractScrollArea>

namespace kifolio::ui {

class GameCursor;
struct NodeFace;

/// The cursor's game as a graph that grows to the right. A click goes to a node, a double click folds what follows it,
/// and a drag pans. It paints only what is visible, and lays nothing out while it is hidden.
class TreeView : public QAbstractScrollArea {
    Q_OBJECT

public:
    explicit TreeView(GameCursor& cursor, QWidget* parent = nullptr);

    /// Folds what follows the node, or unfolds it. The cursor leaves what is folded away.
    void toggleFold(NodeId node);
    /// Folds or unfolds every variation, but for those around the current move.
    void setAllFolded(bool folded);

    /// How answers are marked, for the lines that lead to Right. Nothing: detect it.
    void setConvention(std::optional<training::Convention> chosen);

    /// Where a node is in the viewport; null if it is folded away.
    [[nodiscard]] QRect rectOf(NodeId node) const;
    [[nodiscard]] QSize sizeHint() const override { return {380, 200}; }
    [[nodiscard]] QSize minimumSizeHint() const override { return {120, 56}; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    bool viewportEvent(QEvent* event) override;

private:
    using Cell = TreeLayout::Cell;
    struct Press {
        QPoint place;
        QPoint scrolled;
        bool pans = false;
    };

    void readTree();
    void layOut();
    void showCurrent();
    void scrollToCurrent();
    void fitScrollBars();
    [[nodiscard]] QPoint scrolled() const;
    [[nodiscard]] QPointF centreOf(Cell cell) const;
    [[nodiscard]] Cell cellAt(QPoint point) const;
    [[nodiscard]] std::optional<NodeId> foldAt(QPoint point) const;
    [[nodiscard]] bool isOnPath(NodeId node, int column) const;
    [[nodiscard]] NodeFace faceOf(NodeId node, Cell cell) const;
    [[nodiscard]] QString toolTipOf(NodeId node) const;
    void paintEdge(QPainter& painter, NodeId node) const;
    void paintEdges(QPainter& painter, Cell first, Cell last) const;

    GameCursor& cursor_;
    TreeLayout layout_;
    std::set<NodeId> folded_;
    std::vector<NodeId> path_; ///< Through the current node to the end of its line, by column.
    bool hasStones_ = false;
    std::vector<int> numbers_;       ///< On stones, by indexOf(node).
    std::vector<QString> labels_;    ///< On plates, likewise.
    std::vector<bool> leadsToRight_; ///< Likewise. Empty unless the game is a problem.
    std::optional<training::Convention> convention_;
    QSize cellSize_{1, 1};
    bool isStale_ = true;
    std::optional<NodeId> hovered_;
    std::optional<Press> press_;
    std::optional<NodeId> clicked_;
};

} // namespace kifolio::ui
