#include "core/play/engine_player.h"

#include "core/openings/book_file.h"
#include "core/openings/way.h"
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

Result<std::optional<Move>> EnginePlayer::bookMove(const EnginePosition& position, const std::stop_token& cancel)
{
    if (contestant_.book.empty())
        return std::nullopt;
    if (!book_) {
        const auto file = openings::openBook(contestant_.book, {cancel});
        if (!file)
            return passOn(file);
        book_ = file->book;
    }
    if (!openings::covers(book_->rules(), position.rules))
        return std::nullopt;
    Game game = newGame(*position.rules, position.start);
    NodeId node = rootNode;
    for (const Step& step : position.steps)
        node = game.tree.addChild(node, step);
    const auto move = book_->pick(*placeAfter(*position.rules, openings::wayTo(game, node)), random_);
    return move && positionAt(game, node)->isLegal(*move) ? move : std::nullopt;
}

Result<SearchResult> EnginePlayer::move(const EnginePosition& position, const GameClock& clock, Side side,
                                        const SearchWatch& watch)
{
    const std::scoped_lock lock(mutex_);
    if (const Result<> ready = makeReady(watch.cancel); !ready)
        return passOn(ready);
    const auto known = bookMove(position, watch.cancel);
    if (!known)
        return passOn(known);
    if (*known)
        return SearchResult{*known};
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

Result<Ruling> EnginePlayer::follow(const EnginePosition& position, const std::stop_token& cancel)
{
    const std::scoped_lock lock(mutex_);
    return makeReady(cancel).and_then([&] { return engine_->follow(position, cancel); });
}

Result<Guidance> EnginePlayer::guide(const EnginePosition& position, Gesture gesture, const std::stop_token& cancel)
{
    const std::scoped_lock lock(mutex_);
    return makeReady(cancel).and_then([&] { return engine_->guide(position, gesture, cancel); });
}

bool acceptsDraw(const std::optional<Evaluation>& evaluation, Side side, const Position& position)
{
    return evaluation && winningChances(*evaluation, side) <= (position.moveNumber().value > 30 ? 0.52 : 0.42);
}

} // namespace kifolio
