#include "core/engines/dialogue.h"
#include "core/engines/engine.h"
#include "core/variants/engine_games.h"

namespace kifolio {
namespace {

// For an engine without ping.
constexpr Milliseconds timeToDescribe{1000};
constexpr Milliseconds timeToRemark{150};

} // namespace

Result<> Engine::awaitAnswer(Milliseconds unconfirmed, const std::stop_token& cancel)
{
    const auto until = std::chrono::steady_clock::now() + unconfirmed;
    Result<> answered = awaitIdle(settings_.timeouts.answer, cancel);
    while (answered && !dialogue_->echoes() && std::chrono::steady_clock::now() < until)
        answered = exchange(until).map([](bool) {});
    return answered ? answered : giveUp(answered.error(), cancel);
}

void Engine::applyOwnOptions()
{
    for (const auto& [name, value] : spec_.options)
        dialogue_->setOption(name, value);
}

Result<const Rules*> Engine::defineGame(const std::string& variant, const std::stop_token& cancel)
{
    if (const auto idle = makeIdle(true, cancel); !idle)
        return passOn(idle);
    const auto name = nameAmong(identity_.variants, variant);
    if (!name)
        return failure("{} does not play {}", spec_.name, variant);
    applyOwnOptions();
    if (!dialogue_->askForDescription(*name))
        return failure("{} speaks {}, which has no way to describe {}", spec_.name, protocolName(identity_.protocol),
                       *name);
    if (const auto answered = awaitAnswer(timeToDescribe, cancel); !answered)
        return passOn(answered);
    const GameDescription description = dialogue_->takeDescription();
    return spelledRules(*name, description.men, description.setup).map_error([&](const Error& error) {
        return Error{fmt::format("{} does not define {}: {}", spec_.name, *name, error.message)};
    });
}

Result<> Engine::setUp(const EnginePosition& position, const std::stop_token& cancel)
{
    return Question::from({.position = position, .purpose = SearchRequest::Purpose::Play})
        .and_then([&](Question question) {
            question.wantsThought = false;
            return prepare(question, cancel);
        });
}

Result<Ruling> Engine::follow(const EnginePosition& position, const std::stop_token& cancel)
{
    return setUp(position, cancel).and_then([&] { return awaitAnswer(timeToRemark, cancel); }).map([&] {
        return dialogue_->result().ruling;
    });
}

Result<Guidance> Engine::guide(const EnginePosition& position, Gesture gesture, const std::stop_token& cancel)
{
    return setUp(position, cancel)
        .and_then([&] { return dialogue_->tellOf(gesture) ? awaitAnswer(timeToRemark, cancel) : Result<>(); })
        .map([&] { return dialogue_->takeGuidance(); });
}

Result<std::string> Engine::press(const std::string& button, const std::stop_token& cancel)
{
    if (const auto idle = makeIdle(false, cancel); !idle)
        return passOn(idle);
    applyOwnOptions();
    std::ignore = dialogue_->takeMessage();
    if (!dialogue_->press(button))
        return failure("{} has no button {}", spec_.name, button);
    return awaitAnswer(timeToRemark, cancel).map([&] { return dialogue_->takeMessage(); });
}

} // namespace kifolio
