#pragma once

#include "ui/print/diagram.h"

#include <QImage>

#include <filesystem>

// One position as a picture or as text. Safe on any thread.
namespace kifolio::ui {

enum class PositionFormat : std::uint8_t { Svg, Png, Fen, Text };

/// By the ending: .svg, .png, .fen or .txt.
[[nodiscard]] std::optional<PositionFormat> positionFormatOf(const std::filesystem::path& file);

constexpr int usualImageWidth = 1200;

[[nodiscard]] QImage diagramImage(const Diagram& diagram, int width = usualImageWidth);
/// What a file of this format holds. The width, in pixels, is a PNG's.
[[nodiscard]] QByteArray diagramBytes(const Diagram& diagram, PositionFormat format, int width = usualImageWidth);

/// In the format of the file's ending. The file is replaced all at once, or not at all.
[[nodiscard]] Result<> saveDiagram(const Diagram& diagram, const std::filesystem::path& file,
                                   int width = usualImageWidth);

} // namespace kifolio::ui
