#pragma once

#include "core/fairy/catalog.h"

namespace kifolio {

/// The one catalog of this run, made when a name is first not chess's or Go's. For this folder only.
[[nodiscard]] fairy::Catalog& variantCatalog();

} // namespace kifolio
