#pragma once

#include "core/engines/dialogue.h"

namespace kifolio {

/// The XBoard protocol, version 2. Between searches the engine is kept in force mode.
class CecpDialogue final : public Dialogue {
public:
    CecpDialogue() : Dialogue(Protocol::Cecp) {}

    void open() override;
    void hear(std::string_view line) override;
    void hearSilence() override;
    void think() override;
    void stop() override;
    bool askForDescription(const std::string& variant) override;
    bool tellOf(Gesture gesture) override;
    void awaitEcho() override;
    [[nodiscard]] bool echoes() const override { return has("ping"); }
    [[nodiscard]] Pace pace() const override;

private:
    /// What the engine is to finish before its next pong.
    enum class Task : std::uint8_t {
        Variant,  ///< Taking up the game, which it may describe. The position is still to be said.
        Position, ///< Taking in the moves.
        Board,    ///< Taking in the position outright, after it has refused one of them.
        Errand,   ///< Something that nothing follows.
        Move,     ///< Saying what its own move has brought about.
        Analysis, ///< Leaving it.
    };

    void sayOption(const EngineOption& option, const std::string& value) override;
    /// Goes on when the engine has dealt with all that was said, or at once if it cannot tell.
    void synchronize(Task task);
    void proceed();
    void hearFeature(const std::string& name, const std::string& value);
    void finishOpening();
    /// For an engine that refuses the command, as it may in place of announcing analyze=0.
    void doWithoutAnalyzeMode();
    void hearThinking(EngineLine line);
    void hearMove(std::string_view text);
    void hearResult(std::string_view claim, std::string_view reason);
    [[nodiscard]] bool has(const std::string& feature, bool byDefault = false) const;
    [[nodiscard]] bool usesAnalyzeMode() const;

    // In cecp_position.cpp.
    void sayPosition(bool isNewGame) override;
    void sayNewGame();
    void sayBase();
    void sayBoard(const Setup& setup);
    void sayMoves();
    void sayMove(const std::string& text);
    void sayLimits();
    void sayLevel();
    /// The moves up to the next control, counted from the board that the engine is given. 0 if there is none.
    [[nodiscard]] int session() const;
    void hearRefusal(std::string_view move);
    void settleRefusal();
    void hearBoard(std::string_view fen);
    [[nodiscard]] std::string moveText(const Position& position, const Move& move) const;

    std::map<std::string, std::string> features_;
    bool isVersionOne_ = false; ///< It has refused "protover", so no features will come.
    int lastPing_ = 0;
    std::optional<Task> task_;
    std::string legs_; ///< Of a move whose last leg is still to come.
    // What the engine has on its board.
    Setup base_;
    std::vector<Move> moves_;
    bool hasThought_ = false; ///< Since it was last given a position.
    std::optional<int> depthLimit_;
    std::string timeControl_;
    std::vector<std::string> movesJustSent_;
    std::optional<std::string> refused_; ///< The first of those; empty if it has not said which.
};

} // namespace kifolio
