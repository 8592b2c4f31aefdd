#pragma once

#include "core/base/ordered_work.h"
#include "core/formats/game_writer.h"
#include "core/slice/found_game.h"

#include <map>
#include <variant>

namespace kifolio {

struct SplitByTag {
    std::string name; ///< Any tag, in any case. "Year" is the date's year.
};

struct SplitByGames {
    std::uint64_t games;
};

/// Parts stay within this size, unless one game alone is larger.
struct SplitByBytes {
    std::uint64_t bytes;
};

using Split = std::variant<std::monostate, SplitByTag, SplitByGames, SplitByBytes>;

/// Reads "Event", "year", "5000" (games) or "10MB".
[[nodiscard]] Result<Split> parseSplit(std::string_view text);

struct SliceTarget {
    std::filesystem::path file; ///< The parts of a split are named after it: "out-1990.pgn", "out-001.pgn".
    IfExists ifExists = IfExists::Refuse;
    Split split;
    bool standardForm = false; ///< Writes every game anew, even where its original bytes are at hand.
};

/// Writes found games to a file, or to several. No file changes before commit().
class SliceWriter {
public:
    [[nodiscard]] static Result<SliceWriter> open(SliceTarget target);

    /// Other threads make the games' texts meanwhile, so a later call or commit() may be the one to report a failure.
    [[nodiscard]] Result<> write(std::vector<FoundGame> games);
    /// Returns the files written.
    [[nodiscard]] Result<std::vector<std::filesystem::path>> commit();

private:
    struct Batch {
        std::vector<FoundGame> games;
        std::vector<Result<std::string>> texts; ///< Empty for a game that keeps its bytes.
    };
    struct Pipeline {
        std::vector<Batch> ready;
        OrderedWork<Batch> work{[this](Batch batch) { ready.push_back(std::move(batch)); }};
    };

    SliceWriter(SliceTarget target, Format format) : target_(std::move(target)), format_(format) {}

    [[nodiscard]] Result<> writeReady();
    [[nodiscard]] Result<> writeGame(const FoundGame& found, const std::string& text);
    [[nodiscard]] std::string labelFor(const FoundGame& found, std::size_t size);
    [[nodiscard]] Result<GameFileWriter*> partFor(const std::string& label);

    SliceTarget target_;
    Format format_;
    std::unique_ptr<Pipeline> pipeline_ = std::make_unique<Pipeline>();
    bool hasBatches_ = false;
    bool hasGames_ = false;
    std::map<std::filesystem::path, GameFileWriter> parts_;
    std::vector<GameFileWriter*> active_;
    std::uint64_t partNumber_ = 0;
    std::uint64_t partSize_ = 0; ///< In the split's unit.
};

} // namespace kifolio
