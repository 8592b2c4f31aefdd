#pragma once

#include "core/formats/record.h"

// What the names and the first bytes of files say about them.
namespace kifolio {

enum class Compression : std::uint8_t { None, Gzip, Bzip2, Xz, Zstd };

[[nodiscard]] Compression compressionByName(const std::filesystem::path& file);
[[nodiscard]] Compression compressionByContent(std::string_view head);
/// Zip, 7z or tar.
[[nodiscard]] bool isArchive(std::string_view head);

/// By the ending, after any ending of a compressor.
[[nodiscard]] std::optional<Format> formatByName(const std::filesystem::path& file);

/// By how a text begins; nothing if that does not tell. KXGF is no text: see kxgf::hasSignature.
[[nodiscard]] std::optional<Format> formatByContent(std::string_view head);
/// Whether the name ends in .xgf, as XuanXuanGo's own files do.
[[nodiscard]] bool isXgfName(const std::filesystem::path& file);

/// The metadata that macOS leaves beside files, under names with the same endings.
[[nodiscard]] bool isMacMetadata(const std::filesystem::path& file);

/// The game files that the input names: a folder is searched recursively, by name and number, for known endings.
[[nodiscard]] Result<std::vector<std::filesystem::path>> gameFilesIn(const std::filesystem::path& input);

} // namespace kifolio
