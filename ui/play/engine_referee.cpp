#include "ui/play/engine_referee.h"

namespace kifolio::ui {

void EngineReferee::tell(EnginePosition position, Gesture gesture)
{
    if (!isJudging())
        add({std::move(position), gesture});
}

void EngineReferee::judge(EnginePosition position, std::function<void(const Result<Ruling>&)> done)
{
    add({std::move(position), std::nullopt, std::move(done)});
}

bool EngineReferee::isJudging() const
{
    return !errands_.empty() && !errands_.back().gesture;
}

void EngineReferee::clear()
{
    asking_.abandon();
    errands_.clear();
}

void EngineReferee::add(Errand errand)
{
    errands_.push_back(std::move(errand));
    if (errands_.size() == 1)
        startFirst();
}

void EngineReferee::startFirst()
{
    const Errand& errand = errands_.front();
    if (!errand.gesture) {
        asking_.start([engine = engine_,
                       position = errand.position](const Job& job) { return engine->follow(position, job.stop); },
                      [this](const Result<Ruling>& ruling) { finishFirst().done(ruling); });
        return;
    }
    asking_.start(
        [engine = engine_, position = errand.position, gesture = *errand.gesture](const Job& job) {
            // An engine that fails here fails again at the move, which says so.
            return engine->guide(position, gesture, job.stop).value_or(Guidance());
        },
        [this](const Guidance& guidance) {
            finishFirst();
            const auto overtakes = [](const Errand& later) {
                return !later.gesture || later.gesture->kind == Gesture::Kind::Lift;
            };
            if (std::ranges::none_of(errands_, overtakes))
                emit guided(guidance);
        });
}

EngineReferee::Errand EngineReferee::finishFirst()
{
    Errand first = std::move(errands_.front());
    errands_.pop_front();
    if (!errands_.empty())
        startFirst();
    return first;
}

} // namespace kifolio::ui
