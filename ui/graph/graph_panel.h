#pragma once

#include "ui/graph/graph_view.h"

class QLabel;
class QSettings;

namespace kifolio::ui {

class GameCursor;

/// The graph of the cursor's main line, with a line of text about it. It hides while there is nothing to draw.
/// Its actions() are graph.show, .blunders, .clocks, .zoomIn, .zoomOut, .previousFault and .nextFault.
class GraphPanel : public QWidget {
    Q_OBJECT

public:
    GraphPanel(GameCursor& cursor, QSettings& settings, QWidget& parent);

    [[nodiscard]] QSize sizeHint() const override;

private:
    QAction* addSwitch(const QString& id, const QString& text, bool isOn);
    void zoom(double steps);
    void goToFault(int direction);
    void showGame();
    void showPosition();
    void showText();
    /// The place in the course of the cursor's node, or of the node that its variation branches from.
    [[nodiscard]] std::size_t currentIndex() const;

    GameCursor& cursor_;
    QSettings& settings_;
    GraphView* view_;
    QLabel* text_;
    QLabel* title_;
    QAction* show_;
    QAction* blunders_;
    QAction* clocks_;
    double zoom_;
    std::optional<std::size_t> hovered_;
};

} // namespace kifolio::ui
