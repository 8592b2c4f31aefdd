#pragma once

#include "core/study/xgf.h"

#include <QStringList>

namespace kifolio::ui {

/// What a record says about a node, in the reader's words.
struct NodeNotes {
    QString name;
    QString comment;
    QString glyph;          ///< The first judgement, in a character or two.
    QStringList judgements; ///< In words, with the problem flags and the joseki class.
    std::optional<NodeFlag> problemFlag;
    std::optional<JosekiClass> josekiClass;
};

[[nodiscard]] NodeNotes notesOf(const GameTree& tree, NodeId node);

/// The number of each node's move along its line, as SGF counts, by indexOf(node).
[[nodiscard]] std::vector<int> stoneNumbers(const GameTree& tree);

} // namespace kifolio::ui
