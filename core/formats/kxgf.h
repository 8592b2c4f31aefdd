#pragma once

#include "core/formats/byte_stream.h"
#include "core/formats/file_info.h"

// Kifolio's binary file of Go games: checksummed blocks of compressed SGF. See docs/kxgf.md.
namespace kifolio::kxgf {

constexpr std::uint8_t version = 1;

[[nodiscard]] bool hasSignature(std::string_view head);

/// The file's type, names and description. It reads the first block alone.
[[nodiscard]] Result<FileInfo> readFileInfo(const std::filesystem::path& file);

/// The SGF text that a stream of KXGF holds. No byte is given before its block's checksum has been verified.
/// The source must outlive it.
[[nodiscard]] std::unique_ptr<ByteStream> sgfStream(ByteStream& source);

/// Turns games into the bytes of a file. Each call returns the bytes that are ready, which are often none.
class Encoder {
public:
    /// `text` is one game from sgfText. The first one's XT, XN and XD go into the file's head as well.
    [[nodiscard]] std::string add(std::string_view text);
    /// Gives up the games that wait for their block to fill.
    [[nodiscard]] std::string flush();
    [[nodiscard]] std::string finish();

private:
    void begin(const FileInfo& info);
    void appendBlock(char kind, std::string_view payload);

    std::string waiting_;
    std::string ready_;
    std::optional<std::uint64_t> checksum_; ///< Of the last block.
};

} // namespace kifolio::kxgf
