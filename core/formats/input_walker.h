#pragma once

#include "core/formats/packed_layer.h"

namespace kifolio {

/// Goes through the streams of text in one file: the file itself, or what its compression and archives hold.
/// Nothing is extracted to disk.
class InputWalker {
public:
    struct Text {
        Origin origin;
        ByteStream* bytes = nullptr; ///< Never UTF-16. Valid until the next call.
    };

    /// `isAtStart` is false for a plain file that was opened in the middle.
    InputWalker(std::unique_ptr<FileStream> file, Origin origin, bool isAtStart);
    ~InputWalker();

    /// Nothing at the end. Adds a notice for each stream that it passes over. After an error it goes on with what
    /// can still be read.
    [[nodiscard]] Result<std::optional<Text>> next(std::vector<std::string>& notices);
    [[nodiscard]] std::uint64_t bytesConsumed() const { return file_->bytesConsumed(); }

private:
    /// Opens the stream as an archive or as text, or passes over it.
    [[nodiscard]] Result<std::optional<Text>> enter(ByteStream& stream, Origin origin,
                                                    std::vector<std::string>& notices);

    std::unique_ptr<FileStream> file_;
    Expansion expansion_{*file_};
    Origin origin_;
    bool isAtStart_;
    bool hasBegun_ = false;
    std::vector<std::unique_ptr<PackedLayer>> archives_; ///< Each lies inside the one before it.
    std::unique_ptr<ByteStream> decoded_;
};

} // namespace kifolio
