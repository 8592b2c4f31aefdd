#pragma once

#include "core/tree/packed_game.h"

#include <filesystem>
#include <unordered_map>

namespace kifolio {

struct OpeningName {
    std::string eco;
    std::string name;
};

/// From an eco.pgn (tags ECO, Opening, Variation, SubVariation) or a TSV (Lichess's: eco, name, pgn), by position.
/// Of two names for one position the first stays.
class OpeningNames {
public:
    /// A file that names no opening is an error.
    [[nodiscard]] static Result<OpeningNames> load(const std::filesystem::path& file);

    /// Takes a key from keys::position.
    [[nodiscard]] const OpeningName* find(Key position) const;
    [[nodiscard]] std::size_t size() const { return names_.size(); }

private:
    [[nodiscard]] Result<> addGames(const std::filesystem::path& file);
    void addTable(std::string_view text);
    void add(const PackedGame& game, const OpeningName& name);

    std::unordered_map<Key, OpeningName> names_;
};

} // namespace kifolio
