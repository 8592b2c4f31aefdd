#pragma once

#include "core/fairy/catalog.h"

namespace kifolio {

/// The one catalog of this run, made when a name is first not chess's or Go's. For this folder only.
[[nodiscard]] fairy::Catalog& variantCatalog();

/// Null for chess and Go.
[[nodiscard]] inline const fairy::Variant* definitionOf(const Rules& rules)
{
    const auto* defined = dynamic_cast<const fairy::FairyRules*>(&rules);
    return defined ? &defined->definition() : nullptr;
}

} // namespace kifolio
