#pragma once

#include "ui/print/blocks.h"
#include "ui/print/handout_options.h"

namespace kifolio::ui {

/// A stretch of a game's main line, with the variations that branch off in place of its moves.
struct Passage {
    std::span<const NodeId> nodes;
    /// The last node's diagram and comment are printed elsewhere, as an exercise.
    bool endsInQuestion = false;
};

/// Sets passages of one game, which has rules. The game and the options must outlive it.
class PassageWriter {
public:
    virtual ~PassageWriter() = default;
    virtual void write(const Passage& passage, Blocks& out) = 0;
    /// The bare position after the node's step.
    [[nodiscard]] virtual Diagram positionDiagram(NodeId node) const = 0;
};

/// Moves as text, with diagrams where they are marked.
[[nodiscard]] std::unique_ptr<PassageWriter> notationWriter(const Game& game, const HandoutOptions& options);
/// Moves as numbered stones, with each variation in a diagram of its own.
[[nodiscard]] std::unique_ptr<PassageWriter> figureWriter(const Game& game, const HandoutOptions& options);

/// Whether play starts from a position that somebody has composed: not the usual one, and no mere handicap.
[[nodiscard]] bool startsFromComposition(const Game& game);

} // namespace kifolio::ui
