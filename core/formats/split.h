#pragma once

#include "core/formats/record.h"

// What a RecordReader and the splitter of a format tell each other.
namespace kifolio {

struct StreamPlace {
    std::uint64_t offset = 0;
    std::uint64_t line = 1;
};

enum class TextEnd : std::uint8_t {
    MoreFollows,
    Final,
    Broken, ///< The stream failed here, so an unfinished last game is not to be trusted.
};

struct Split {
    std::vector<Record> records;
    StreamPlace rest;          ///< Where the text that no record has taken begins.
    StreamPlace nextGame;      ///< Where the game begins that the text ends in, or else the same as `rest`.
    bool hasLooseText = false; ///< The final text has words but no game to keep them with.
};

/// Cuts undecoded text into records, by the origin's format. The text begins at `place`, between games.
[[nodiscard]] Split splitRecords(std::string_view text, StreamPlace place, TextEnd end, const Origin& origin);

} // namespace kifolio
