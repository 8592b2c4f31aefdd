#pragma once

#include "core/rules/rules.h"
#include "core/tree/game_tree.h"
#include "core/tree/header.h"

namespace kifolio {

struct Tag {
    std::string name;
    std::string value;
    bool operator==(const Tag&) const = default;
};

struct Warning {
    std::uint64_t line = 0; ///< In the file that the game was read from, counted from 1.
    std::string reason;
    bool operator==(const Warning&) const = default;
};

/// Everything about a game but its tree. All text is UTF-8.
struct GameInfo {
    const Rules* rules = nullptr; ///< Null if the variant is unknown or the start cannot be read: then no moves are.
    std::string variant;          ///< The rules' name for it, or else the record's own in lower case.
    std::string start;            ///< As Rules::parseSetup reads it; empty for the usual start.
    /// As written, in order, repeats included. From SGF: the root's game-info and unknown properties, a tag a value.
    std::vector<Tag> tags;
    GameResult result = GameResult::Unknown; ///< From the tag, or else from the end of the moves.
    std::vector<Warning> warnings;
    std::string textBefore; ///< Titles and other text that stood before the game in its file.
    std::string textAfter;
    /// A damaged game's whole record. The tree holds what could be read of it, and writers write this instead.
    std::string verbatim;
    bool operator==(const GameInfo&) const = default;

    [[nodiscard]] bool isDamaged() const { return !verbatim.empty(); }
    /// The first tag of this name, or an empty text.
    [[nodiscard]] std::string_view tag(std::string_view name) const;
    /// The first tag with the header's name in PGN or in SGF, or an empty text.
    [[nodiscard]] std::string_view header(Header which) const;
};

struct Game {
    GameInfo info;
    GameTree tree;
    bool operator==(const Game&) const = default;
};

/// A game with no tags or moves.
[[nodiscard]] Game newGame(const Rules& rules, std::string start = {});

/// The position after the node's step; null for a game without rules.
[[nodiscard]] std::unique_ptr<Position> positionAt(const Game& game, NodeId node);

} // namespace kifolio
