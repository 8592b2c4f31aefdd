#pragma once

#include "core/rules/rules.h"

#include <filesystem>

// The games that definition files describe. findRules knows them too.
namespace kifolio {

struct VariantEntry {
    std::string name; ///< For findRules.
    std::string title;
    std::string group;
};

/// The built-in ones and the user's, by group and title. Listing them parses none.
[[nodiscard]] std::vector<VariantEntry> definedVariants();

/// Where the user's *.variant files are read from, once in a run: $KIFOLIO_VARIANTS, or kifolio/variants in the user's
/// data folder.
[[nodiscard]] std::filesystem::path userVariantFolder();
/// The mistakes in those files, each with its file and line.
[[nodiscard]] std::vector<Error> userVariantFaults();

/// Like findRules, but says why there are none: the name is unknown, or its definition has a mistake.
[[nodiscard]] Result<const Rules*> namedRules(std::string_view name);

/// The start for a new game: a shuffle, picked by the number, if the variant has one; else empty.
[[nodiscard]] std::string dealtStart(const Rules& rules, std::uint64_t number);

/// The tags of a PGN or PDN record that tell its rules. Any may be empty.
struct RulesTags {
    std::string_view variant;
    std::string_view fen;
    std::string_view men;      ///< XBoard's VariantMen, which spells out a game that an engine defined.
    std::string_view setup;    ///< VariantSetup: the rest of such a game, as the engine's "setup" command gave it.
    std::string_view changes;  ///< VariantRules: a known game on another board, or with another option.
    std::string_view gameType; ///< PDN's.
    std::string_view legality; ///< "off" accepts any move: see unchecked.h.
    bool hasRed = false;       ///< Records of Xiangqi name a Red player, and seldom their variant.

    /// Keeps a view of the value, if the tag is one of these and the first of its name.
    void note(std::string_view name, std::string_view value);
};

[[nodiscard]] Result<const Rules*> rulesOfTags(const RulesTags& tags);
/// The men, the setup and the changes that these rules came from; all empty for those that a name gives.
[[nodiscard]] RulesTags definingTagsOf(const Rules& rules);
/// What a menu calls the game.
[[nodiscard]] std::string titleOf(const Rules& rules);

/// How a game asks to be drawn.
struct VariantLook {
    enum class Style : std::uint8_t {
        Chess,   ///< Pictures on a chequered board, or whatever BoardSpec says.
        Shogi,   ///< Wedges in plain cells.
        Xiangqi, ///< Discs on the lines of a board with a river and palaces.
        Discs,   ///< Discs in plain cells.
    };
    Style style = Style::Chess;
    bool isDefined = false; ///< By a definition file, so that its pieces may be strange to the player.
    bool hasHands = false;
};

[[nodiscard]] VariantLook lookOf(const Rules& rules);

struct PieceFacts {
    std::string_view glyph; ///< The characters on a traditional piece.
    std::string_view moves; ///< In XBetza.
};

/// Either may be empty.
[[nodiscard]] PieceFacts pieceFactsOf(const Rules& rules, Piece piece);

/// What a reader must know to tell where a move's text ends.
enum class MoveSpelling : std::uint8_t {
    Chess,
    Signed,   ///< Letters such as "+R" and "L!", and a last "+" or "=" for promotion.
    Numbered, ///< "11-15"
    Free,     ///< Any of these, and legs that are joined by commas.
};

[[nodiscard]] MoveSpelling spellingOf(const Rules& rules);

} // namespace kifolio
