#pragma once

#include "ui/engine/line_text.h"

#include <QTreeWidget>

namespace kifolio::ui {

/// One engine's lines, a row each. Pressing on a line and moving along it walks it, and the rows stand still meanwhile.
class LinesView : public QTreeWidget {
    Q_OBJECT

public:
    explicit LinesView(const GameCursor& cursor, QWidget* parent = nullptr);

    /// The rows share the height as if there were `expected` of them.
    void setLines(std::vector<EngineLine> lines, int expected);
    /// Ends a walk without playing, and lets the columns narrow again.
    void forgetPosition();
    void showFigure(LineColumn column, bool isShown);
    /// Whether letting go plays as far as was walked from the first move.
    void setAutoExtends(bool extends) { autoExtends_ = extends; }

    /// The moves of the row at this point of the viewport; none beside the rows.
    [[nodiscard]] std::vector<Move> lineAt(QPoint point) const;
    /// Those of the row that the keys have reached.
    [[nodiscard]] std::vector<Move> currentLine() const;
    /// Where in the viewport the moves of a row are, as many as fit.
    [[nodiscard]] QList<QRect> moveRects(int row) const;

signals:
    /// With no moves when the walk is over.
    void walked(const std::vector<kifolio::Move>& moves);
    void played(const std::vector<kifolio::Move>& moves);

protected:
    void drawRow(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    struct Row {
        std::vector<Move> moves;
        QStringList texts;
    };
    struct Walk {
        int row = 0;
        int last = 0; ///< The index of the last move that is shown.
        bool beganOnFirst = false;
        bool hasLeftFirst = false;
    };

    void showLines();
    void fitRows();
    [[nodiscard]] int textHeight() const { return fontMetrics().height() + 2; }
    [[nodiscard]] int nearestMove(int row, QPoint point) const;
    void walkTo(int index);
    void endWalk();

    const GameCursor& cursor_;
    std::vector<EngineLine> lines_;
    int expected_ = 1;
    std::vector<Row> rows_;
    std::optional<Walk> walk_;
    bool autoExtends_ = false;
    bool mayNarrow_ = true;
    bool isStacked_ = false; ///< The figures leave no room beside them, so the moves stand under them.
};

} // namespace kifolio::ui
