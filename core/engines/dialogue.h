#pragma once

#include "core/engines/engine_spec.h"
#include "core/engines/question.h"

namespace kifolio {

/// One side of a conversation with an engine: lines go in and lines come out. It knows no process and no clock.
class Dialogue {
public:
    enum class State : std::uint8_t { Opening, Idle, Preparing, Thinking, Stopping };
    /// How a search comes to its end.
    enum class Pace : std::uint8_t {
        KeepsTime,      ///< By itself within its limits, or when it is stopped.
        MustBeStopped,  ///< It knows nothing of the time.
        CannotBeStopped ///< By itself alone.
    };

    virtual ~Dialogue() = default;
    [[nodiscard]] static std::unique_ptr<Dialogue> in(Protocol protocol);

    virtual void open() = 0;
    virtual void hear(std::string_view line) = 0;
    /// The engine has said nothing for two seconds of the opening.
    virtual void hearSilence() {}

    /// When idle. Says nothing if the engine has no such option, or has that value.
    void setOption(std::string_view name, std::string value);
    /// When idle. Says all that comes before thinking, and is idle again once the engine has taken it in.
    void prepare(Question question, bool isNewGame);
    /// When idle, after prepare.
    virtual void think() = 0;
    /// In place of think. False if the engine cannot tell.
    virtual bool askForDeadStones() { return false; }
    /// When idle. Has the engine take up the variant and describe it. False if the protocol has no way to.
    virtual bool askForDescription(const std::string& /*variant*/) { return false; }
    /// When idle, after prepare. False if the engine takes no interest.
    virtual bool tellOf(Gesture /*gesture*/) { return false; }
    /// When idle. False if the engine has no such button.
    bool press(std::string_view button);
    /// When idle. It is idle again once the engine has dealt with all that was said.
    virtual void awaitEcho() {}
    /// Whether the engine can tell that it has. If not, its answers may come after the dialogue is idle.
    [[nodiscard]] virtual bool echoes() const { return true; }
    /// Does nothing unless the engine is thinking.
    virtual void stop() = 0;
    /// While it thinks, asks for a sign of life. False if a sound engine might give none.
    virtual bool probe() { return false; }
    [[nodiscard]] virtual Pace pace() const { return Pace::KeepsTime; }

    [[nodiscard]] std::vector<std::string> takeOutput() { return std::exchange(output_, {}); }
    [[nodiscard]] State state() const { return state_; }
    [[nodiscard]] const EngineIdentity& identity() const { return identity_; }
    /// What the engine did wrong, to follow its name in a sentence. The dialogue is then of no more use.
    [[nodiscard]] const std::optional<Error>& fault() const { return fault_; }
    /// So far, for the last question.
    [[nodiscard]] const SearchResult& result() const { return result_; }
    [[nodiscard]] const std::vector<Square>& deadStones() const { return deadStones_; }
    [[nodiscard]] GameDescription takeDescription() { return std::exchange(description_, {}); }
    [[nodiscard]] Guidance takeGuidance() { return std::exchange(guidance_, {}); }
    /// What the engine has had to tell the user since the last call.
    [[nodiscard]] std::string takeMessage() { return std::exchange(message_, {}); }
    /// Whether the result's lines have changed since the last call.
    [[nodiscard]] bool takeNews() { return std::exchange(hasNews_, false); }

protected:
    explicit Dialogue(Protocol protocol) { identity_.protocol = protocol; }

    virtual void sayOption(const EngineOption& option, const std::string& value) = 0;
    virtual void sayPosition(bool isNewGame) = 0;

    [[nodiscard]] const Question& question() const { return question_; }
    [[nodiscard]] bool isSearching() const { return state_ == State::Thinking || state_ == State::Stopping; }
    [[nodiscard]] EngineIdentity& introduction() { return identity_; }
    [[nodiscard]] std::string optionValue(const EngineOption& option) const;
    [[nodiscard]] GameDescription& description() { return description_; }
    [[nodiscard]] Guidance& guidance() { return guidance_; }
    [[nodiscard]] Ruling& ruling() { return result_.ruling; }
    void forgetQuestion() { question_ = {}; }
    void tell(std::string_view message);
    void addVariant(std::string_view name);
    void addOption(EngineOption option);
    void become(State state) { state_ = state; }
    /// Control characters become blanks, so that no value can start a command of its own.
    void say(std::string line);
    void blame(std::string_view deed);
    void setLines(std::vector<EngineLine> lines);
    void setDeadStones(std::vector<Square> squares) { deadStones_ = std::move(squares); }

    // Each of these ends the search.
    void answerWith(std::string_view moveText);
    void answerWithBestLine();
    void answerByResigning();

private:
    State state_ = State::Opening;
    EngineIdentity identity_;
    std::map<std::string, std::string> optionValues_;
    std::vector<std::string> output_;
    std::optional<Error> fault_;
    Question question_;
    SearchResult result_;
    std::vector<Square> deadStones_;
    GameDescription description_;
    Guidance guidance_;
    std::string message_;
    bool hasNews_ = false;
};

/// The start of an engine's text, fit for a message: short, on one line, and valid UTF-8.
[[nodiscard]] std::string engineWords(std::string_view text);

} // namespace kifolio
