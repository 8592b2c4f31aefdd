#pragma once

#include "core/chess/board.h"

#include <optional>
#include <string>

namespace kifolio::chess {

/// Packs a line at a byte a move, and follows it on a board. The bytes are a file format: see docs/library-format.md.
///
/// Each side's men are numbered at the start, from a1 upwards. A byte's high half is the man's number, and its low
/// half says where that kind of man goes. With over 16 men on a side, a move is its two cells instead.
class LineCodec {
public:
    explicit LineCodec(const Board& start);

    [[nodiscard]] const Board& board() const { return board_; }

    /// Appends the move's code. It does not play the move.
    void write(ChessMove move, std::string& out) const;
    /// Takes the next move off the bytes, without playing it; nothing at their end or if it fits no man.
    [[nodiscard]] std::optional<ChessMove> read(std::string_view& bytes) const;
    void play(ChessMove move);

private:
    [[nodiscard]] std::optional<ChessMove> readNumbered(std::uint8_t code, std::string_view& bytes) const;

    Board board_;
    std::array<std::array<Cell, 16>, 2> cellOfMan_{};
    std::array<std::uint8_t, 64> manAt_{};
    bool isCrowded_ = false;
};

} // namespace kifolio::chess
