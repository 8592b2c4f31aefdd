#pragma once

#include "core/openings/place.h"
#include "core/tree/game.h"

#include <functional>

namespace kifolio::openings {

/// How a position is reached. Unlike a key it can be shown, and unlike a FEN it knows of a pawn's double step.
struct Way {
    std::string start; ///< As Rules::parseSetup reads it; empty for the usual start.
    std::vector<Move> moves;
    bool operator==(const Way&) const = default;

    [[nodiscard]] Way then(Move move) const;
};

/// The game must have rules. The way starts after the last node that set pieces outright.
[[nodiscard]] Way wayTo(const Game& game, NodeId node);
/// The rules to follow the way by in a book of these: one of chess also holds positions of Chess960.
[[nodiscard]] const Rules& rulesOf(const Rules& book, const Way& way);
/// The way's start must be one that the rules can read.
[[nodiscard]] PlacePtr placeAfter(const Rules& rules, const Way& way);
/// A game whose main line is the way.
[[nodiscard]] Game gameOf(const Rules& rules, const Way& way);

/// The moves as people read them: "1.e4 c5 2.Nf3".
[[nodiscard]] std::string wayText(const Rules& rules, const Way& way);

/// Calls visit(place, node, ply) for the nodes with a move, parents first; the place and the ply are those before the
/// move. It goes no deeper than `plies`, nor past a node that sets pieces outright.
void forEachMove(const Game& game, std::uint32_t plies,
                 const std::function<void(const Place&, NodeId, std::uint32_t)>& visit);

/// Whether the game is played from the usual start, with no handicap or other set-up.
[[nodiscard]] bool hasUsualStart(const Game& game);
/// Whether the move is marked "?" or "??".
[[nodiscard]] bool isMarkedBad(const Annotations& annotations);

} // namespace kifolio::openings
