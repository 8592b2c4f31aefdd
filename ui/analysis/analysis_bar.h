#pragma once

#include "ui/analysis/analysis_choice.h"
#include "ui/analysis/analyzer.h"
#include "ui/collection/browser.h"

#include <QWidget>

class QLabel;
class QProgressBar;
class QToolButton;

namespace kifolio::ui {

/// Starts analyses, and shows how one goes and how it ended. It is hidden while it has nothing to say.
/// Its actions() are analysis.game, .games, .stop and .report.
class AnalysisBar : public QWidget {
    Q_OBJECT

public:
    using Selected = std::function<std::vector<db::GameId>()>;

    AnalysisBar(Browser& browser, Selected selected, QSettings& settings, QWidget& parent);

    [[nodiscard]] QSize sizeHint() const override;

private:
    void makeActions();
    void askAndAnalyze();
    void analyzeShownGame(const AnalysisChoice& choice);
    [[nodiscard]] AnalysisOrder orderFor(const AnalysisChoice& choice);
    void showReport();
    void showProgress();
    void showOutcome();
    /// With a button, if there is something for it to do.
    void tell(const QString& text, bool isProblem, const QString& button = {}, std::function<void()> onClick = {});
    void updateActions();

    Browser& browser_;
    Selected selected_;
    QSettings& settings_;
    Analyzer analyzer_;
    QLabel* text_;
    QProgressBar* progress_;
    QToolButton* button_;
    QToolButton* close_;
    std::function<void()> onClick_;
    std::string engineName_;
    QPointer<QWidget> report_;
};

} // namespace kifolio::ui
