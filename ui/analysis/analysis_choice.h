#pragma once

#include "core/analysis/game_analysis.h"

class QSettings;

namespace kifolio::ui {

/// How the user likes games of one family analysed.
struct AnalysisChoice {
    std::optional<EngineSpec> engine; ///< Nothing if none in the list plays them.
    AnalysisOptions options;
};

constexpr int deepestAnalysis = 99;
constexpr Milliseconds shortestAnalysis{10};
constexpr Milliseconds longestAnalysis{600'000};

/// The last choice, or else the preferred engine with the usual options. It never starts over.
[[nodiscard]] AnalysisChoice savedAnalysisChoice(const QSettings& settings, const Rules& rules);
void saveAnalysisChoice(const AnalysisChoice& choice, QSettings& settings, const Rules& rules);

} // namespace kifolio::ui
