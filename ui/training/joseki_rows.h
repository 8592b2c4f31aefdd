#pragma once

#include "core/query/move_tally.h"
#include "core/study/drills/joseki_dictionary.h"

#include <QString>

namespace kifolio::ui {

/// A next move, as a tree or a library knows it.
struct JosekiRow {
    Move move;
    std::optional<JosekiClass> josekiClass;
    QString words;
    GameTally games;
};

/// The node's own children.
[[nodiscard]] std::vector<JosekiRow> rowsOfChildren(const GameTree& tree, NodeId node);
/// The moves of the side to move, or else, as after tenuki, those of the other side.
[[nodiscard]] std::vector<JosekiRow> rowsOfEntry(const training::JosekiDictionary& dictionary,
                                                 const training::JosekiDictionary::Entry& entry, Side turn);

/// The corner's stones with some room around them, in either colour.
[[nodiscard]] Shape cornerShape(const Position& position, training::Corner corner);
/// Gives the rows their games, and adds the most played of the other moves by this side.
void addStatistics(std::vector<JosekiRow>& rows, const MoveTally& tally, const Shape& shape, const Position& position);

} // namespace kifolio::ui
