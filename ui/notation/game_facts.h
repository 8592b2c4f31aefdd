#pragma once

#include "core/formats/file_info.h"

#include <QString>

namespace kifolio::ui {

/// What a reader calls an SGF property, such as "Komi" for KM. Any other name stays as it is.
[[nodiscard]] QString tagTitle(std::string_view name);

[[nodiscard]] QString fileTypeName(FileType type);

/// "1–0", or SGF's own "B+2.5". Empty if unknown.
[[nodiscard]] QString resultOf(const GameInfo& info);

struct GameFact {
    QString title;
    QString value;
};

/// What the file says of itself, then every tag that has a value.
[[nodiscard]] std::vector<GameFact> factsOf(const GameInfo& info, const FileInfo& file);

} // namespace kifolio::ui
