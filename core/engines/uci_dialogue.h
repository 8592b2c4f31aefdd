#pragma once

#include "core/engines/dialogue.h"

namespace kifolio {

class UciDialogue final : public Dialogue {
public:
    UciDialogue() : Dialogue(Protocol::Uci) {}

    void open() override { say("uci"); }
    void hear(std::string_view line) override;
    void think() override;
    void stop() override;
    bool probe() override;
    void awaitEcho() override;

private:
    void sayOption(const EngineOption& option, const std::string& value) override;
    void sayPosition(bool isNewGame) override;
    void hearIntroduction(std::span<const std::string_view> parts);
    void hearInfo(std::span<const std::string_view> parts);

    std::map<int, EngineLine> ranked_;
    int unansweredPings_ = 0;
    bool hasPutOffRegistration_ = false;
};

} // namespace kifolio
