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
    [[nodiscard]] Pace pace() const override;

private:
    void sayOption(const EngineOption& option, const std::string& value) override;
    void sayPosition(bool isNewGame) override;
    void sayNewGame();
    void sayMove(const std::string& text);
    void sayTimeControl();
    /// Goes on when the engine has dealt with all that was said, or at once if it cannot tell.
    void synchronize();
    void proceed();
    void hearFeature(const std::string& name, const std::string& value);
    void finishOpening();
    void hearThinking(EngineLine line);
    void hearResult(std::string_view claim);
    [[nodiscard]] bool has(const std::string& feature, bool byDefault = false) const;
    [[nodiscard]] bool usesAnalyzeMode() const;

    std::map<std::string, std::string> features_;
    int lastPing_ = 0;
    bool awaitsPong_ = false;
    // What the engine has on its board.
    Setup base_;
    std::vector<Move> moves_;
    std::optional<int> depthLimit_;
    std::string timeControl_;
    std::vector<std::string> movesJustSent_;
};

} // namespace kifolio
