#pragma once

#include "core/formats/record.h"

#include <variant>

namespace kifolio {

/// Says why a game cannot be written in the encoding of its file.
struct Unencodable {
    std::string message;
};

/// Writes games as the bytes of records that suit an existing file: in its line ends, and in the encoding of the
/// record that each replaces.
class RecordEncoder {
public:
    /// `head` is how the file's text begins. With `allowsUtf8`, a game that its encoding cannot hold is put in UTF-8.
    RecordEncoder(Origin origin, std::string_view head, bool allowsUtf8);

    /// Without the text that stands before and after the game. `replaced` is empty for a game that is added.
    /// The reader is sure to decode the bytes to the same text.
    [[nodiscard]] Result<std::variant<std::string, Unencodable>> encode(PackedGame game, std::string_view replaced);

    [[nodiscard]] const std::string& lineEnd() const { return lineEnd_; }

private:
    [[nodiscard]] std::variant<std::string, Unencodable> encodePgn(const std::string& text, std::string_view replaced);
    [[nodiscard]] std::variant<std::string, Unencodable> encodeSgf(const std::string& text,
                                                                   std::string_view replaced) const;
    [[nodiscard]] std::variant<std::string, Unencodable> inUtf8IfAllowed(const std::string& text,
                                                                         const std::string& encoding) const;
    [[nodiscard]] const std::string& encodingOfFile();

    Origin origin_;
    std::string lineEnd_;
    bool allowsUtf8_;
    std::optional<std::string> encodingOfFile_;
};

} // namespace kifolio
