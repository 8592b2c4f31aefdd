#include "core/engines/detection.h"

#include "core/base/ascii.h"

namespace kifolio {

std::optional<Protocol> protocolShownBy(std::string_view line)
{
    line = trimmed(line);
    if (line == "uciok" || line.starts_with("id name ") || line.starts_with("option name "))
        return Protocol::Uci;
    if (line.starts_with("feature ") || line.starts_with("Illegal move") || line.starts_with("Error ("))
        return Protocol::Cecp;
    if (line == "?" || line.starts_with("? "))
        return Protocol::Gtp;
    return std::nullopt;
}

} // namespace kifolio
