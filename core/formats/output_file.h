#pragma once

#include "core/formats/game_files.h"

#include <future>

struct archive;

namespace kifolio {

enum class IfExists : std::uint8_t { Refuse, Append, Replace };

/// Bytes on their way to a file, which changes all at once on commit() or not at all. They are compressed if the
/// file's ending asks for it. Standard output ("-"), pipes and devices are written directly.
/// An append fails at commit() if another program has changed the file meanwhile, whose work it would undo.
class OutputFile {
public:
    [[nodiscard]] static Result<std::unique_ptr<OutputFile>> open(const std::filesystem::path& file, IfExists ifExists);
    OutputFile(std::filesystem::path file, IfExists ifExists);
    ~OutputFile();
    OutputFile(const OutputFile&) = delete;
    OutputFile& operator=(const OutputFile&) = delete;

    [[nodiscard]] Result<> write(std::string_view bytes);
    /// Gives back the descriptor and the buffers until the next write.
    [[nodiscard]] Result<> pause();
    [[nodiscard]] Result<> commit();
    /// Where the bytes are until then. It has them all after pause().
    [[nodiscard]] const std::filesystem::path& temporary() const { return temporary_; }

private:
    [[nodiscard]] Result<> createTemporary(bool exists);
    [[nodiscard]] Result<> flush();
    [[nodiscard]] Result<> syncMeanwhile();
    [[nodiscard]] Result<> finishSyncing();
    [[nodiscard]] Result<> beginCompressing();
    [[nodiscard]] Result<> finishCompressing();
    [[nodiscard]] Result<> moveIntoPlace();
    /// Remembers the failure, so that a file with a hole in it is never committed.
    [[nodiscard]] tl::unexpected<Error> fail(std::string_view reason);

    std::filesystem::path file_;
    std::filesystem::path target_;    ///< `file_` with its symbolic links followed.
    std::filesystem::path temporary_; ///< Empty when writing directly.
    IfExists ifExists_;
    std::string appendedTo_; ///< Tells the version of the file that was copied; empty if there was none.
    Compression compression_;
    std::optional<int> descriptor_;
    archive* compressor_ = nullptr;
    std::string buffer_;
    std::uint64_t unsynced_ = 0;
    std::future<int> syncing_; ///< Gives errno, or 0.
    std::optional<Error> error_;
};

/// Removes from the folder the temporary files of programs that were killed while they wrote.
void removeAbandonedOutput(const std::filesystem::path& folder);

} // namespace kifolio
