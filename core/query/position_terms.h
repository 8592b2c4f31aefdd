#pragma once

#include "core/rules/rules.h"

// The position terms of the query language, from text to patterns and back.
namespace kifolio {

struct RulesPattern {
    const Rules* rules;
    Pattern pattern;
};

/// What the value of fen:, moves:, material:, pawns: or has: means in each family of rules that can read it.
/// Those are chess, Go and `variants`, or only the one that the value names first, as in "shogi: Kd2".
/// Moves are played on `board` by the rules that have a board of that size.
[[nodiscard]] Result<std::vector<RulesPattern>> parsePatterns(std::string_view field, std::string_view value,
                                                              std::optional<BoardSize> board = std::nullopt,
                                                              std::span<const Rules* const> variants = {});

/// Plays moves such as "1. e4 c5 2.Nf3".
[[nodiscard]] Result<> playMoves(Position& position, std::string_view moves);

enum class Likeness : std::uint8_t { Exact, SamePawns, SameMaterial, ThesePieces };

/// The term that finds positions like this one.
[[nodiscard]] std::string termFor(const Rules& rules, const Setup& setup, Likeness likeness);

} // namespace kifolio
