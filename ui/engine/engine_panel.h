#pragma once

#include "core/rules/move.h"

#include <QFrame>

class QBoxLayout;
class QLabel;
class QMenu;
class QSettings;
class QToolButton;

namespace kifolio::ui {

class AnalysisTool;
class BoardPanel;
class EngineSection;
class EvaluationBar;
class GameCursor;
class LiveAnalysis;

/// Live analysis of the cursor's position, here and on the board. The ids of its actions are engine.toggle, .play,
/// .addLine, .exclude, .includeAll, .another, .log and .manage, and that of its menu of options is engine.options.
class EnginePanel : public QFrame {
    Q_OBJECT

public:
    EnginePanel(GameCursor& cursor, BoardPanel& board, QSettings& settings, QWidget* parent = nullptr);

    [[nodiscard]] LiveAnalysis& analysis() const { return analysis_; }

signals:
    /// The analysis was turned on, and should be seen.
    void started();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void makeActions();
    void makeOptions();
    QAction* addSwitch(QMenu& menu, const QString& id, const QString& text, bool byDefault);
    [[nodiscard]] QAction* action(const QString& id) const;
    void addSection();
    void matchSections();
    void arrangeSections();
    void applyOptions();
    void showAnalysis();
    void showExcluded();
    void showLineMenu(const std::vector<Move>& line, QPoint where);
    /// The line that the keys have reached, or else the best.
    [[nodiscard]] std::vector<Move> chosenLine() const;
    void play(const std::vector<Move>& moves);
    void addVariation(const std::vector<Move>& moves);

    QSettings& settings_;
    LiveAnalysis& analysis_;
    AnalysisTool* tool_;
    EvaluationBar* bar_;
    QBoxLayout* layout_;
    QLabel* excluded_;
    QMenu* options_;
    QMenu* columns_;
    QList<EngineSection*> sections_;
};

} // namespace kifolio::ui
