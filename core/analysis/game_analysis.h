#pragma once

#include "core/analysis/accuracy.h"
#include "core/engines/engine.h"
#include "core/tree/edit.h"

// Analysis reads a game and gives findings, so that the game itself is free to change meanwhile.
namespace kifolio {

struct AnalysisOptions {
    SearchLimits limits{.moveTime = Milliseconds(300)}; ///< For each position.
    bool marksFaults = true;
    bool addsLines = true;
    bool startsOver = false; ///< Otherwise what has been analysed in the same way is left as it is.
};

/// The main line that was analysed.
struct AnalysedLine {
    const Rules* rules = nullptr;
    std::string start;
    std::vector<Step> steps; ///< The root's first.
    std::string method;
};

/// What the engine made of one position, and of the move that led to it.
struct Finding {
    std::shared_ptr<const AnalysedLine> line;
    std::size_t index = 0; ///< Of the step.
    Evaluation evaluation;
    std::optional<Fault> fault;
    bool excusesMove = false; ///< The evaluation has dropped, but the engine would have played the same.
    std::vector<Move> betterLine;
    Evaluation betterEvaluation;
};

/// Such as "Stockfish, depth 12".
[[nodiscard]] std::string analysisMethod(const EngineSpec& engine, const SearchLimits& limits);
/// How many positions of the main line, from its start, have been analysed in this way.
[[nodiscard]] std::size_t analysedPositions(const Game& game, std::string_view method);

/// Whether the game is whole, and of a kind that the engine may play.
[[nodiscard]] bool canAnalyze(const Game& game, const EngineSpec& engine);

/// Goes through what is left to analyse of the main line. The findings given before an error or a stop are good.
/// It refuses a game that is damaged. It waits for the engine, so it is not for the GUI thread.
[[nodiscard]] Result<> analyzeGame(const Game& game, Engine& engine, const AnalysisOptions& options,
                                   const std::function<void(Finding)>& onFinding, const std::stop_token& stop = {});

/// Writes it into the game as engine notes. Does nothing if the main line no longer leads to its position.
void applyFinding(GameEditor& editor, const Finding& finding);

} // namespace kifolio
