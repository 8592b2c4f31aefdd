#pragma once

#include "core/play/engine_player.h"
#include "ui/collection/job_slot.h"

#include <deque>

namespace kifolio::ui {

/// Puts a person's gestures and moves to an engine that has the last word on the rules, in the order in which they are
/// made.
class EngineReferee : public QObject {
    Q_OBJECT

public:
    explicit EngineReferee(std::shared_ptr<EnginePlayer> engine) : engine_(std::move(engine)) {}

    void tell(EnginePosition position, Gesture gesture);
    /// The position's last step is the move.
    void judge(EnginePosition position, std::function<void(const Result<Ruling>&)> done);
    [[nodiscard]] bool isJudging() const;
    /// Drops what has not been answered.
    void clear();

signals:
    void guided(const kifolio::Guidance& guidance);

private:
    struct Errand {
        EnginePosition position;
        std::optional<Gesture> gesture;
        std::function<void(const Result<Ruling>&)> done; ///< Without a gesture.
    };

    void add(Errand errand);
    void startFirst();
    Errand finishFirst();

    std::shared_ptr<EnginePlayer> engine_;
    std::deque<Errand> errands_; ///< The first is under way.
    JobSlot asking_;
};

} // namespace kifolio::ui
