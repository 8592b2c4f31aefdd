#pragma once

#include "core/tree/game.h"

#include <QString>

// Words for a game's sides and tags, which every view uses alike.
namespace kifolio::ui {

/// "White", or the game's own word such as "Red". The rules may be null.
[[nodiscard]] QString sideText(const Rules* rules, Side side);
/// A text of the program's own, with the game's words in place of "White" and "Black". Not for users' text.
[[nodiscard]] QString withSideNames(QString text, const Rules* rules);
/// "White to play".
[[nodiscard]] QString toPlayText(const Rules* rules, Side side);
/// The side that opens the game, then the other.
[[nodiscard]] std::array<Side, 2> sidesInOrder(const Rules* rules);

/// A tag's value on one line, without what only says that it is unknown.
[[nodiscard]] QString knownValue(std::string_view value);
/// The player's name, or else the side's.
[[nodiscard]] QString playerText(const GameInfo& info, Side side);

} // namespace kifolio::ui
