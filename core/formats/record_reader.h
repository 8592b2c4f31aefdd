#pragma once

#include "core/formats/game_files.h"
#include "core/formats/record.h"

namespace kifolio {

struct ReadOptions {
    Reading reading;
    /// For a plain, uncompressed, non-UTF-16 file only: where a record starts, and its line.
    std::uint64_t startOffset = 0;
    std::uint64_t startLine = 1;
    /// The most bytes that one game may take, with the stray text around it.
    std::size_t gameLimit = std::size_t{64} << 20;
    /// If it is known already. Otherwise the content tells it, or else the file's name.
    std::optional<Format> format;
};

/// Cuts one file (plain, compressed, an archive of many, or "-") into records, in bounded memory.
/// One thread at a time may use it.
class RecordReader {
public:
    [[nodiscard]] static Result<RecordReader> open(const std::filesystem::path& file, const ReadOptions& options = {});
    RecordReader(RecordReader&&) noexcept;
    RecordReader& operator=(RecordReader&&) noexcept;
    ~RecordReader();

    /// Nothing at the end. An error (a truncated archive, a game past the size limit) comes after all whole games,
    /// and is the end.
    [[nodiscard]] Result<std::optional<RecordBatch>> next();
    /// Of the file on disk, for progress.
    [[nodiscard]] std::uint64_t bytesConsumed() const;
    /// "file: reason" for what was passed over: a stream that holds text but no game, a binary file, archive
    /// members that are not game files. Each is returned once.
    [[nodiscard]] std::vector<std::string> takeNotices();

private:
    struct State;

    explicit RecordReader(std::unique_ptr<State> state);

    std::unique_ptr<State> state_;
};

} // namespace kifolio
