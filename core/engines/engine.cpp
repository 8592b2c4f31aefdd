#include "core/engines/engine.h"

#include "core/base/job.h"
#include "core/engines/detection.h"
#include "core/engines/dialogue.h"
#include "core/engines/engine_driver.h"
#include "core/variants/engine_games.h"

#include <algorithm>

namespace kifolio {
namespace {

using EngineClock = EngineDriver::Clock;
using DialogueState = Dialogue::State;

constexpr Milliseconds greetingSilence{2000};
constexpr Milliseconds reportInterval{100};
/// How much longer than for an answer to wait for thinking that cannot be cut short.
constexpr int unstoppableFactor = 6;

tl::unexpected<Error> noAnswerWithin(Milliseconds time)
{
    return failure("did not answer within {:g} s", std::chrono::duration<double>(time).count());
}

/// When to tell the engine to stop; never in an endless analysis.
std::optional<Milliseconds> timeToStop(const Question& question, Dialogue::Pace pace, const EngineTimeouts& timeouts)
{
    const SearchLimits& limits = question.request.limits;
    if (limits.isEndless() && question.isAnalysis() && pace != Dialogue::Pace::CannotBeStopped)
        return std::nullopt;
    if (!limits.moveTime && !limits.clocks)
        return timeouts.think;
    const bool keepsTime = pace != Dialogue::Pace::MustBeStopped;
    Milliseconds time = limits.moveTime.value_or(std::chrono::hours(1000));
    if (const auto& clocks = limits.clocks) {
        const Side turn = question.position->turn();
        const Milliseconds share = std::min(clocks->left(turn) / 2, clocks->left(turn) / 40 + clocks->increment(turn));
        time = std::min(time, keepsTime ? clocks->left(turn) : share);
    }
    return keepsTime ? time + reportInterval : time;
}

/// The engine's lines, with the time and speed that it did not give.
std::vector<EngineLine> timedLines(std::vector<EngineLine> lines, Protocol protocol, Milliseconds elapsed)
{
    if (protocol != Protocol::Gtp)
        return lines;
    std::uint64_t visits = 0;
    for (const EngineLine& line : lines)
        visits += line.nodes.value_or(0);
    for (EngineLine& line : lines) {
        line.time = elapsed;
        if (line.nodes && elapsed.count() > 0)
            line.nodesPerSecond = visits * 1000 / static_cast<std::uint64_t>(elapsed.count());
    }
    return lines;
}

Evaluation evaluationOf(const Outcome& outcome)
{
    if (outcome.result == GameResult::Draw)
        return Centipawns{0};
    return Mate{outcome.result == GameResult::WhiteWon ? Side::White : Side::Black, 0};
}

} // namespace

Result<std::unique_ptr<Engine>> Engine::start(EngineSpec spec, EngineSettings settings, const std::stop_token& cancel)
{
    auto engine = std::make_unique<Engine>(std::move(spec), std::move(settings));
    if (const auto launched = engine->launch(cancel); !launched)
        return passOn(launched);
    return engine;
}

Engine::Engine(EngineSpec spec, EngineSettings settings) : spec_(std::move(spec)), settings_(std::move(settings))
{
    if (spec_.name.empty())
        spec_.name = spec_.command.filename().string();
    if (!settings_.log)
        settings_.log = std::make_shared<EngineLog>();
}

Engine::~Engine()
{
    if (driver_)
        driver_->quit();
}

void Engine::setOption(const std::string& name, const std::string& value)
{
    spec_.options[name] = value;
}

Result<> Engine::launch(const std::stop_token& cancel)
{
    Result<> greeted = greet(spec_.protocol.value_or(Protocol::Uci), !spec_.protocol, cancel);
    // Fairy-Max crashes on UCI's greeting.
    if (!greeted && !spec_.protocol && !driver_ && dialogue_ && !cancel.stop_requested()) {
        log()->add(EngineLog::Source::Note, greeted.error().message);
        greeted = greet(Protocol::Cecp, false, cancel);
    }
    if (!greeted) {
        driver_.reset();
        return giveUp(greeted.error(), cancel);
    }
    identity_ = dialogue_->identity();
    if (identity_.name.empty())
        identity_.name = spec_.name;
    spec_.protocol = identity_.protocol;
    return {};
}

Result<> Engine::greet(Protocol protocol, bool isGuess, const std::stop_token& cancel)
{
    dialogue_.reset();
    auto started = EngineDriver::start(spec_, log());
    if (!started)
        return passOn(started);
    driver_ = std::move(*started);
    dialogue_ = Dialogue::in(protocol);
    dialogue_->open();
    const auto deadline = EngineClock::now() + settings_.timeouts.start;
    auto silentAt = EngineClock::now() + greetingSilence;
    bool hasTriedCecp = false;
    while (dialogue_->state() == DialogueState::Opening && !dialogue_->fault()) {
        if (cancel.stop_requested())
            return cancelled();
        if (EngineClock::now() >= deadline)
            return noAnswerWithin(settings_.timeouts.start);
        driver_->send(dialogue_->takeOutput());
        const auto lines = [&] {
            const std::stop_callback waker(cancel, [this] { driver_->wake(); });
            return driver_->receive(std::min(silentAt, deadline));
        }();
        if (!lines) {
            driver_.reset();
            return passOn(lines);
        }
        for (const std::string& line : *lines) {
            const auto shown = isGuess ? protocolShownBy(line) : std::nullopt;
            if (shown && shown != protocol) {
                dialogue_ = Dialogue::in(*shown);
                if (shown != Protocol::Cecp || !hasTriedCecp)
                    dialogue_->open();
            }
            isGuess &= !shown;
            dialogue_->hear(line);
            silentAt = EngineClock::now() + greetingSilence;
        }
        if (EngineClock::now() >= silentAt) {
            silentAt = EngineClock::now() + greetingSilence;
            dialogue_->hearSilence();
            if (isGuess && !std::exchange(hasTriedCecp, true))
                driver_->send({"xboard", "protover 2"});
        }
    }
    return awaitIdle({}, cancel);
}

Result<bool> Engine::exchange(std::chrono::steady_clock::time_point until)
{
    driver_->send(dialogue_->takeOutput());
    const auto lines = driver_->receive(until);
    if (!lines)
        return passOn(lines);
    for (const std::string& line : *lines)
        dialogue_->hear(line);
    driver_->send(dialogue_->takeOutput());
    if (dialogue_->fault())
        return tl::unexpected(*dialogue_->fault());
    return !lines->empty();
}

Result<> Engine::awaitIdle(Milliseconds patience, const std::stop_token& cancel)
{
    const std::stop_callback waker(cancel, [this] { driver_->wake(); });
    const auto deadline = EngineClock::now() + patience;
    driver_->send(dialogue_->takeOutput());
    while (dialogue_->state() != DialogueState::Idle) {
        if (cancel.stop_requested())
            return cancelled();
        if (const auto heard = exchange(deadline); !heard)
            return passOn(heard);
        if (dialogue_->state() != DialogueState::Idle && EngineClock::now() >= deadline)
            return noAnswerWithin(patience);
    }
    return {};
}

void Engine::applyOptions(const Question& question)
{
    const auto truth = [](bool value) { return value ? "true" : "false"; };
    std::map<std::string, std::string> values;
    for (const EngineOption& option : identity_.options) {
        if (option.name == "OwnBook" || option.name == "Polyglot Book")
            values[option.name] = option.defaultValue;
    }
    if (!settings_.syzygyPath.empty())
        values["SyzygyPath"] = std::filesystem::absolute(settings_.syzygyPath).string();
    for (const auto& [name, value] : spec_.options) {
        if (const EngineOption* option = identity_.option(name))
            values[option->name] = value;
    }
    if (question.isAnalysis())
        values["OwnBook"] = values["Polyglot Book"] = "false";
    values["MultiPV"] = std::to_string(question.request.lines);
    values["UCI_AnalyseMode"] = truth(question.isAnalysis());
    values["UCI_Chess960"] = truth(question.isFischer);
    if (identity_.protocol == Protocol::Uci)
        values["UCI_Variant"] = question.rules().family() == "chess" ? "chess" : *identity_.nameFor(question.rules());
    values["Okazaki rule"] = truth(hasOkazakiRule(question.rules()));
    for (const auto& [name, value] : values)
        dialogue_->setOption(name, value);
}

Result<> Engine::makeIdle(bool needsCecp, const std::stop_token& cancel)
{
    if (driver_ && dialogue_->state() != DialogueState::Idle) {
        // What was cancelled has to end first. Where it cannot be cut short, a new start is the quicker way.
        const bool isPreparing = dialogue_->state() == DialogueState::Preparing;
        const bool isUnstoppable = !isPreparing && dialogue_->pace() == Dialogue::Pace::CannotBeStopped;
        const Milliseconds patience = isPreparing ? settings_.timeouts.start : settings_.timeouts.answer;
        const auto ended = awaitIdle(isUnstoppable ? 3 * reportInterval : patience, cancel);
        if (!ended && (!isUnstoppable || cancel.stop_requested()))
            return giveUp(ended.error(), cancel);
        if (!ended)
            driver_.reset();
    }
    if (auto launched = driver_ ? Result<>() : launch(cancel); !launched)
        return launched;
    const EngineOption* protocols = identity_.protocol == Protocol::Uci ? identity_.option("Protocol") : nullptr;
    if (!needsCecp || !protocols || std::ranges::count(protocols->choices, "xboard") == 0)
        return {};
    driver_->quit();
    spec_.protocol = Protocol::Cecp;
    return launch(cancel);
}

Result<> Engine::prepare(const Question& question, const std::stop_token& cancel)
{
    if (auto idle = makeIdle(question.isRefereed, cancel); !idle)
        return idle;
    if (!identity_.plays(question.rules()))
        return failure("{} does not play {}", spec_.name, question.rules().variant());
    applyOptions(question);
    dialogue_->prepare(question, std::exchange(isNewGame_, false));
    if (const auto prepared = awaitIdle(settings_.timeouts.start, cancel); !prepared)
        return giveUp(prepared.error(), cancel);
    return {};
}

Result<> Engine::think(const Question& question, const SearchWatch& watch)
{
    const std::stop_callback cancelWaker(watch.cancel, [this] { driver_->wake(); });
    const std::stop_callback moveWaker(watch.moveNow, [this] { driver_->wake(); });
    const EngineTimeouts& timeouts = settings_.timeouts;
    const auto began = EngineClock::now();
    const auto elapsed = [&] { return std::chrono::duration_cast<Milliseconds>(EngineClock::now() - began); };
    dialogue_->think();
    const Dialogue::Pace pace = dialogue_->pace();
    const Milliseconds grace = timeouts.answer * (pace == Dialogue::Pace::CannotBeStopped ? unstoppableFactor : 1);
    const std::optional<Milliseconds> stopAt = timeToStop(question, pace, timeouts);
    Milliseconds heardAt{};
    Milliseconds reportAt{};
    std::optional<Milliseconds> dueSince; // Since when the engine owes its move.
    bool isProbed = false;

    while (dialogue_->state() != DialogueState::Idle) {
        const Milliseconds now = elapsed();
        if (watch.cancel.stop_requested()) {
            dialogue_->stop();
            driver_->send(dialogue_->takeOutput());
            return cancelled();
        }
        if (!dueSince && (watch.moveNow.stop_requested() || (stopAt && now >= *stopAt) ||
                          dialogue_->state() == DialogueState::Stopping))
            dueSince = now;
        // An analysis that is ended before its first line has no move to give.
        if (dueSince && (pace != Dialogue::Pace::MustBeStopped || !dialogue_->result().lines.empty()))
            dialogue_->stop();
        if (now >= heardAt + timeouts.answer && !isProbed && !dueSince) {
            isProbed = dialogue_->probe();
            heardAt = now;
        }
        if (dialogue_->state() == DialogueState::Idle)
            break;
        if (now >= reportAt && watch.onLines && dialogue_->takeNews()) {
            watch.onLines(timedLines(dialogue_->result().lines, identity_.protocol, now));
            reportAt = now + reportInterval;
        }
        const Milliseconds next = std::min(now + reportInterval, dueSince || !stopAt ? Milliseconds::max() : *stopAt);
        const auto heard = exchange(began + next);
        if (!heard)
            return passOn(heard);
        if (*heard) {
            heardAt = elapsed();
            isProbed = false;
        }
        if (dialogue_->state() != DialogueState::Idle &&
            ((dueSince && now >= *dueSince + grace) || (isProbed && now >= heardAt + timeouts.answer)))
            return noAnswerWithin(grace);
    }
    driver_->send(dialogue_->takeOutput());
    return {};
}

Result<SearchResult> Engine::search(const SearchRequest& request, const SearchWatch& watch)
{
    if (watch.cancel.stop_requested())
        return cancelled();
    const auto question = Question::from(request);
    if (!question)
        return passOn(question);
    const std::optional<Outcome> outcome = question->position->outcome();
    if (outcome && (outcome->reason == Outcome::Reason::Goal || question->position->legalMoves().empty()))
        return SearchResult{.evaluation = evaluationOf(*outcome)};
    if (!request.excluded.empty() && question->candidates().empty())
        return failure("Every move is excluded");
    if (const auto prepared = prepare(*question, watch.cancel); !prepared)
        return passOn(prepared);

    const auto began = EngineClock::now();
    if (const auto thought = think(*question, watch); !thought)
        return giveUp(thought.error(), watch.cancel);
    SearchResult result = dialogue_->result();
    result.elapsed = std::chrono::duration_cast<Milliseconds>(EngineClock::now() - began);
    result.lines = timedLines(std::move(result.lines), identity_.protocol, result.elapsed);
    if (!result.evaluation && outcome)
        result.evaluation = evaluationOf(*outcome);
    if (!result.move && !result.resigns && !result.ruling.claim && !outcome && !question->isAnalysis())
        return giveUp({"gave no move"}, watch.cancel);
    if (watch.onLines && dialogue_->takeNews())
        watch.onLines(result.lines);
    return result;
}

Result<std::vector<Square>> Engine::deadStones(const EnginePosition& position, const std::stop_token& cancel)
{
    const auto question = Question::from({.position = position});
    if (!question)
        return passOn(question);
    if (const auto prepared = prepare(*question, cancel); !prepared)
        return passOn(prepared);
    if (!dialogue_->askForDeadStones())
        return failure("{} cannot tell which stones are dead", spec_.name);
    if (const auto answered = awaitIdle(unstoppableFactor * settings_.timeouts.answer, cancel); !answered) {
        driver_.reset();
        return giveUp(answered.error(), cancel);
    }
    return dialogue_->deadStones();
}

tl::unexpected<Error> Engine::giveUp(const Error& error, const std::stop_token& cancel)
{
    if (cancel.stop_requested() && error.message == cancelled().value().message)
        return cancelled();
    driver_.reset();
    const std::string message = spec_.name + ' ' + error.message;
    log()->add(EngineLog::Source::Note, message);
    return failure("{}", message);
}

} // namespace kifolio
