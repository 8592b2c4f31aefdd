#pragma once

#include "core/fairy/variant.h"

#include <functional>

// Definition files, as docs/variant-files.md describes them.
namespace kifolio::fairy {

struct DefinitionFile {
    std::string_view path; ///< For messages.
    std::string_view text;
};

/// What a list of variants needs of one.
struct Heading {
    std::string name;
    std::string title;
    std::string group;
    std::vector<std::string> aliases;
};

/// Reads no further than the first piece, and checks nothing.
[[nodiscard]] Heading headingOf(std::string_view text);

/// Finds the file that a "like" line names.
using FindDefinition = std::function<std::optional<DefinitionFile>(std::string_view name)>;

/// A mistake comes back as "path:line: cause".
[[nodiscard]] Result<Variant> readDefinition(DefinitionFile file, const FindDefinition& find);

} // namespace kifolio::fairy
