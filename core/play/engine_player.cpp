#include "core/play/engine_player.h"

#include "core/play/search_limits.h"

namespace kifolio {
namespace {

constexpr const char* skillOption = "Skill Level";

} // namespace

EnginePlayer::EnginePlayer(Contestant contestant, EngineSettings settings)
    : contestant_(std::move(contestant)), settings_(std::move(settings))
{
}

Result<> EnginePlayer::makeReady(const std::stop_token& cancel)
{
    if (engine_)
        return {};
    auto started = Engine::start(*contestant_.engine, settings_, cancel);
    if (!started)
        return passOn(started);
    engine_ = std::move(*started);
    const EngineOption* skill = engine_->identity().option(skillOption);
    if (skill && contestant_.strength < fullStrength)
        engine_->setOption(
            skill->name, std::to_string(skill->min + (skill->max - skill->min) * contestant_.strength / fullStrength));
    return {};
}

Result<SearchResult> EnginePlayer::move(const EnginePosition& position, const GameClock& clock, Side side,
                                        const SearchWatch& watch)
{
    const std::scoped_lock lock(mutex_);
    if (const Result<> ready = makeReady(watch.cancel); !ready)
        return passOn(ready);
    SearchRequest request{position, limitsFromClock(clock, side), SearchRequest::Purpose::Play};
    if (request.limits.isEndless())
        request.limits.moveTime = Milliseconds(500 + 75 * contestant_.strength);
    if (contestant_.strength < fullStrength && !engine_->identity().option(skillOption))
        request.limits.depth = 1 + contestant_.strength / 2;
    return engine_->search(request, watch);
}

Result<std::vector<Square>> EnginePlayer::deadStones(const EnginePosition& position, const std::stop_token& cancel)
{
    const std::scoped_lock lock(mutex_);
    return makeReady(cancel).and_then([&] { return engine_->deadStones(position, cancel); });
}

bool acceptsDraw(const std::optional<Evaluation>& evaluation, Side side, const Position& position)
{
    return evaluation && winningChances(*evaluation, side) <= (position.moveNumber().value > 30 ? 0.52 : 0.42);
}

} // namespace kifolio
