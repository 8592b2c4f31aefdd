#pragma once

#include "core/engines/search.h"
#include "ui/board/board_tool.h"

#include <QObject>

namespace kifolio::ui {

class LiveAnalysis;

/// The analysis on the board: best moves and candidates, walking a line, and the gestures that exclude moves.
class AnalysisTool : public QObject, public BoardTool {
    Q_OBJECT

public:
    AnalysisTool(LiveAnalysis& analysis, BoardView& board, QObject* parent = nullptr);

    void setShowsMoves(bool shows);
    /// Shows the position after these moves from the cursor's; with none, the cursor's own again.
    void walk(const std::vector<Move>& moves);

    bool press(const BoardPointer& pointer) override;
    bool doubleClick(const BoardPointer& pointer) override;
    void move(const BoardPointer& pointer) override;
    void release(const BoardPointer& pointer) override;
    void paint(const BoardCanvas& canvas) override;

private:
    struct Walk {
        std::vector<Move> line;
        QPointF start;
    };
    struct Ghost {
        std::optional<Square> from;
        QPointF at;
    };

    [[nodiscard]] bool isActive() const;
    bool liftGhost(const BoardPointer& pointer);
    /// The leg by which the board shows the move; none for a pass.
    [[nodiscard]] std::optional<Leg> legOf(const Move& shown) const;
    void paintLines(const BoardCanvas& canvas) const;
    void paintCandidate(const BoardCanvas& canvas, Square square, const EngineLine& line, bool isBest) const;
    void paintWalkedStones(const BoardCanvas& canvas) const;

    LiveAnalysis& analysis_;
    BoardView& board_;
    bool showsMoves_ = true;
    std::vector<Move> walked_;
    std::optional<Walk> walk_;
    std::optional<Ghost> ghost_;
};

} // namespace kifolio::ui
