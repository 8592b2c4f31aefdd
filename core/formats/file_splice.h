#pragma once

#include "core/base/job.h"
#include "core/formats/kxgf.h"
#include "core/formats/output_file.h"

namespace kifolio {

/// Copies a game file, from its start to its end, with some stretches of its text replaced. Offsets and texts are those
/// of records: UTF-16 and KXGF are seen decoded. The file itself changes at commit(), all at once.
class FileSplice {
public:
    /// Says why, if the file is of a kind that cannot be changed or is read-only.
    [[nodiscard]] static Result<std::unique_ptr<FileSplice>> open(const Origin& origin, Job job);

    /// How the text begins.
    [[nodiscard]] const std::string& head() const { return head_; }
    /// The last few characters that were kept or inserted.
    [[nodiscard]] std::string tail() const;
    /// The size of the new text so far.
    [[nodiscard]] std::uint64_t size() const { return written_; }

    [[nodiscard]] Result<> keepUpTo(std::uint64_t offset);
    [[nodiscard]] Result<> keepRest();
    /// Leaves out the next bytes, and returns them.
    [[nodiscard]] Result<std::string> remove(std::uint64_t size);
    [[nodiscard]] Result<> insert(std::string_view text);

    /// Keeps the rest and closes both files. Returns the new one, which can be read until commit().
    [[nodiscard]] Result<std::filesystem::path> finish();
    [[nodiscard]] Result<> commit() { return output_->commit(); }

private:
    struct Piece {
        std::string_view stored;
        std::uint64_t textSize = 0;
    };

    [[nodiscard]] Result<Piece> take(std::uint64_t mostText);
    [[nodiscard]] Result<> put(Piece piece);
    [[nodiscard]] Result<> encodeWholeGames(bool isEnd);
    [[nodiscard]] std::string textOf(std::string_view stored) const;
    [[nodiscard]] tl::unexpected<Error> endsEarly() const;

    Origin origin_;
    Job job_;
    std::uint64_t fileSize_ = 0;
    std::unique_ptr<FileStream> file_;
    std::unique_ptr<ByteStream> unpacked_;
    std::unique_ptr<OutputFile> output_;
    std::string head_;
    std::string buffer_;
    std::size_t taken_ = 0; ///< Of `buffer_`.
    std::string tail_;
    std::uint64_t read_ = 0;
    std::uint64_t written_ = 0;
    kxgf::Encoder encoder_;
    std::string unencoded_;
};

} // namespace kifolio
