#pragma once

#include "core/formats/reading.h"
#include "core/formats/record.h"

namespace kifolio::pgn {

/// `encoding` is as in Reading.
[[nodiscard]] Game readGame(const Record& record, const std::string& encoding);

[[nodiscard]] Game readGameAs(const Record& record, const Reading& reading);

/// The same as pack(readGame(...)), but builds no tree for a game that has nothing but moves.
[[nodiscard]] PackedGame readPacked(const Record& record, const std::string& encoding);

/// A look at one game after another that plays no move, so that a search can pass over most of them.
class Glance {
public:
    /// Bare moves from the usual start. The game's main line is these, as far as they can be played.
    struct PlainLine {
        const Rules& rules;
        std::span<const std::string_view> moves;
    };

    /// Reads the tags. False if the game would have to be decoded first.
    [[nodiscard]] bool lookAt(const Record& record);
    [[nodiscard]] const PackedGame& tagsOnly() const { return tagsOnly_; }
    /// Valid until the next call. Nothing for a game with more than moves, or from a position of its own.
    [[nodiscard]] std::optional<PlainLine> plainLine();

private:
    PackedGame tagsOnly_;
    std::string_view movetext_;
    bool hasAsides_ = false;
    std::vector<std::string_view> moves_;
};

/// The prose of the comments in one game's text, whether or not its moves can be played.
[[nodiscard]] std::vector<std::string> proseInText(std::string_view text);

} // namespace kifolio::pgn
