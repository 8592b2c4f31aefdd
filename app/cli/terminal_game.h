#pragma once

#include "app/cli/terminal_board.h"
#include "core/formats/output_file.h"
#include "core/play/engine_player.h"

namespace kifolio::cli {

/// A game on standard input and output.
class TerminalGame {
public:
    TerminalGame(Game game, const PlayTerms& terms, BoardStyle style);

    /// Writes the game now, and from then on after every change.
    [[nodiscard]] Result<> saveTo(const std::filesystem::path& file, IfExists ifExists);
    /// Until the input ends, the user quits, or a game between engines is over. It fails if an engine or saving does.
    [[nodiscard]] Result<> run();

private:
    [[nodiscard]] Milliseconds thinking() const;
    [[nodiscard]] Result<> save();
    /// Changes the game, saves it, and starts the next turn.
    void advance(const std::function<void(GameEditor&)>& change);
    void finish(const Ending& ending);
    [[nodiscard]] Result<> engineMoves();
    void obey(std::string_view line);
    void personMoves(std::string_view text);
    void offerDraw();
    void proposeCount();
    void toggleDead(std::span<const std::string_view> names);
    [[nodiscard]] Score score() const;
    void showBoard() const;
    void showCount() const;
    void showLegalMoves() const;

    Game game_;
    Sitting sitting_;
    BoardStyle style_;
    std::array<std::unique_ptr<EnginePlayer>, 2> engines_; ///< By side.
    std::optional<Evaluation> evaluation_;
    std::vector<Square> dead_;
    std::filesystem::path file_;
    std::chrono::steady_clock::time_point turnStart_ = std::chrono::steady_clock::now();
};

} // namespace kifolio::cli
