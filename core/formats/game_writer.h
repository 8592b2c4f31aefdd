#pragma once

#include "core/formats/kxgf.h"
#include "core/formats/output_file.h"
#include "core/formats/pgn_writer.h"
#include "core/formats/record.h"

namespace kifolio {

/// The game in standard form, ending in an empty line. A damaged game is its verbatim text. Safe on any thread.
/// KXGF takes SGF's text. It fails if the format cannot hold this kind of game: see formatOf.
[[nodiscard]] Result<std::string> gameText(const PackedGame& game, Format format);

/// By the ending (.pgn, .sgf or .kxgf; also with .gz/.zst/.xz/.bz2, which GameFileWriter compresses). An unknown one
/// is an error. Standard output ("-") takes PGN.
[[nodiscard]] Result<Format> formatForWriting(const std::filesystem::path& file);

/// Writes beside the file; commit() syncs and renames (keeping permissions, following a symlink). Without commit()
/// the file is untouched and the temporary one removed. "-" is standard output.
class GameFileWriter {
public:
    [[nodiscard]] static Result<GameFileWriter> open(const std::filesystem::path& file, IfExists ifExists);

    /// `text` is from gameText.
    [[nodiscard]] Result<> write(std::string_view text);
    /// A record's bytes unchanged, then an empty line in the record's own kind of line end. A new file takes the
    /// first record's UTF-16 storage, and an existing file keeps its own (text is transcoded into it).
    [[nodiscard]] Result<> writeRecord(std::string_view bytes, Origin::Storage storage);
    [[nodiscard]] Result<> commit();
    /// Gives the descriptor back until the next write, so that a split by tag can hold thousands of writers.
    [[nodiscard]] Result<> pause();

private:
    explicit GameFileWriter(std::unique_ptr<OutputFile> output) : output_(std::move(output)) {}

    [[nodiscard]] Result<> continueFrom(const std::filesystem::path& file);
    [[nodiscard]] Result<> put(std::string_view text, Origin::Storage storageIfNew);

    std::unique_ptr<OutputFile> output_;
    std::optional<kxgf::Encoder> encoder_;
    bool isLastGameOpen_ = false;
    std::optional<Origin::Storage> storage_; ///< Settled by the first bytes of the file.
    std::string separator_;                  ///< What an existing file lacks of ending in an empty line.
};

} // namespace kifolio
