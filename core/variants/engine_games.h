#pragma once

#include "core/rules/rules.h"

// What engines call our games, and the games that they define themselves.
namespace kifolio {

/// The one of an engine's names for its variants that means these rules.
[[nodiscard]] std::optional<std::string> nameAmong(std::span<const std::string> names, const Rules& rules);
/// The one that is this name but for case, hyphens and the like.
[[nodiscard]] std::optional<std::string> nameAmong(std::span<const std::string> names, std::string_view name);
/// Whether one of them means the variant of this name, whose definition is not read for that.
[[nodiscard]] bool playsVariant(std::span<const std::string> names, std::string_view variant);
/// Whether an engine's name for a variant is none that we have rules for.
[[nodiscard]] bool isStrangeVariant(std::string_view name);

/// The rules that an engine's commands spell out: its "piece" commands as "P:fW;K:K", and what follows "setup". Either
/// may be empty for a game that XBoard has built in. They accept any move, and findRules gives them back for their id.
[[nodiscard]] Result<const Rules*> spelledRules(std::string_view name, std::string_view men, std::string_view setup);
/// By spelledRules, or by a record's VariantMen tag.
[[nodiscard]] bool isDefinedByEngine(const Rules& rules);
/// Whether an engine stands at this position once it has taken up the game and sent this "setup" command, if any.
[[nodiscard]] bool isEnginesOwnStart(const Rules& rules, const Setup& start, std::string_view setup);
/// The position that a "setup" command gives in the middle of a game.
[[nodiscard]] Result<Setup> boardOfSetupCommand(const Rules& rules, std::string_view setup);

/// The board after a move that the rules do not know, if it looks like castling: a king leaves its starting square
/// sideways by two squares or more, towards a piece of its own at the end of the rank.
[[nodiscard]] std::optional<Setup> boardAfterStrangeCastling(const Position& before, const Move& move);

/// Whether a game from this start castles by Fischer's rules.
[[nodiscard]] bool hasFischerCastling(const Rules& rules, const Setup& start);
[[nodiscard]] bool hasOkazakiRule(const Rules& rules);

} // namespace kifolio
