#pragma once

#include "core/rules/move.h"

#include <QString>

namespace kifolio::ui {

/// A comment without what programs write into it for themselves: an engine's search figures or options, and saved
/// clocks.
struct ReadableComment {
    QString evaluation; ///< All that is left of the figures, from White's side.
    std::string prose;
};

/// `prose` holds no [%commands].
[[nodiscard]] ReadableComment readableComment(std::string_view prose, Side mover);

} // namespace kifolio::ui
