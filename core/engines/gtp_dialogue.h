#pragma once

#include "core/engines/dialogue.h"

#include <deque>
#include <functional>
#include <set>

namespace kifolio {

/// The Go Text Protocol, version 2. Commands are sent without waiting, and their answers taken in order.
class GtpDialogue final : public Dialogue {
public:
    GtpDialogue() : Dialogue(Protocol::Gtp) {}

    void open() override;
    void hear(std::string_view line) override;
    void think() override;
    bool askForDeadStones() override;
    void stop() override;
    bool probe() override { return streams(); }
    [[nodiscard]] Pace pace() const override { return streams() ? Pace::MustBeStopped : Pace::CannotBeStopped; }

private:
    using OnAnswer = std::function<void(std::string_view)>;
    struct Command {
        std::string text;
        OnAnswer onAnswer;
        std::function<void()> onRefusal; ///< Without one, a refusal is the engine's fault.
    };
    struct Answer {
        bool isSuccess = false;
        std::string text;
    };

    void sayOption(const EngineOption&, const std::string&) override {}
    void sayPosition(bool isNewGame) override;
    void sayBoard();
    /// Takes back moves, and then says the position again. An engine may refuse any of them.
    void sayUndos(std::ptrdiff_t count);
    void sayLevel();
    void sayTime();
    void ask(std::string command, OnAnswer onAnswer = {}, std::function<void()> onRefusal = {});
    /// Only if the engine has the command, and whatever it answers.
    void suggest(const std::string& command);
    void finishOpening(std::string_view commands);
    void finishAnswer(const Answer& answer);
    void hearReport(std::string_view line);
    void analyze();
    void estimate();
    void generateMove();
    [[nodiscard]] bool knows(const std::string& command) const { return commands_.contains(command); }
    /// Whether the question is one for lz-analyze or kata-analyze.
    [[nodiscard]] bool streams() const;
    [[nodiscard]] std::string vertex(const Move& move) const;
    [[nodiscard]] std::string mover() const;

    std::deque<Command> pending_;
    std::optional<Answer> answer_;
    std::set<std::string, std::less<>> commands_;
    // What the engine has been told.
    std::vector<Move> board_;
    std::optional<double> komi_;
    std::string timeSettings_;
};

} // namespace kifolio
