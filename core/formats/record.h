#pragma once

#include "core/formats/reading.h"
#include "core/tree/packed_game.h"

#include <filesystem>

namespace kifolio {

/// Libraries store these numbers. All after KXGF are only read.
enum class Format : std::uint8_t { Pgn, Sgf, Kxgf, Gib, Ngf, Ugf, Epd, PuzzleCsv };

/// One stream of games: a file, a member of an archive, or standard input.
struct Origin {
    enum class Storage : std::uint8_t { Plain, Utf16Little, Utf16Big };

    std::filesystem::path file; ///< As given; "-" for standard input.
    std::string member;         ///< The path inside an archive; empty otherwise.
    Format format = Format::Pgn;
    Storage storage = Storage::Plain; ///< UTF-16 (with a mark or without) reaches records as UTF-8.
    bool isCompressed = false;        ///< Also set for every member of an archive, and for KXGF.
    Reading reading;
    std::string heading; ///< The row that names a table's columns, if it has one.

    /// For messages: "games.pgn", "twic.zip/twic1.pgn".
    [[nodiscard]] std::string name() const;
};

/// One game's undecoded bytes. The views point into its RecordBatch.
struct Record {
    std::string_view text;   ///< From the game's first byte to its last (its result, usually).
    std::string_view before; ///< Stray text that belongs before it, such as a title.
    std::string_view after;
    std::uint64_t offset = 0; ///< Of `text` in the stream. For a plain uncompressed file, in the file itself.
    std::uint64_t line = 0;   ///< Of `text`, from 1.
};

/// Consecutive records of one origin, about 1 MB of them. Movable (views stay valid), and safe to hand to a thread.
struct RecordBatch {
    std::shared_ptr<const Origin> origin;
    std::vector<Record> records;
    std::shared_ptr<const std::string> bytes;
};

/// Rises whenever a later reader would make more of a damaged game.
constexpr int readerVersion = 2;

/// Never fails: a game that cannot be read comes back damaged. Safe on any thread.
[[nodiscard]] PackedGame readRecord(const Record& record, const Origin& origin);

/// All the games in a text in memory (a paste, a test, a damaged game's verbatim text). Its content tells its
/// format.
[[nodiscard]] std::vector<Game> readGames(std::string_view text);

/// The text format that holds this game: SGF or PGN. A damaged game's verbatim text is in it.
[[nodiscard]] Format formatOf(const GameInfo& game);

/// The prose of every comment in file order, also from the part of a damaged game that its tree does not hold.
[[nodiscard]] std::vector<std::string> allProse(const Game& game);

} // namespace kifolio
