#pragma once

#include "core/engines/engine_spec.h"

namespace kifolio {

/// The protocol that this line gives away, said in answer to UCI's or CECP's greeting.
[[nodiscard]] std::optional<Protocol> protocolShownBy(std::string_view line);

} // namespace kifolio
