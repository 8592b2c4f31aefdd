#pragma once

#include <QString>

namespace kifolio::ui {

/// A sign that the explorer shows after a move.
struct MoveRemark {
    QString sign;
    QString meaning;
};

} // namespace kifolio::ui
