#pragma once

#include <QString>

namespace kifolio::ui {

struct ClockFace {
    enum class State { Stopped, Running, Short };
    QString text;
    State state = State::Stopped;
    bool operator==(const ClockFace&) const = default;
};

} // namespace kifolio::ui
