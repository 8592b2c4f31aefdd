#pragma once

#include "core/fairy/board.h"

namespace kifolio::fairy {

/// Makruk's counting, which starts as soon as it may: the board's honour once no pawn is left, and the pieces' honour
/// once a king is bare as well.
class HonourCount {
public:
    /// A FEN does not tell the count, so its quiet plies are taken to have been counted.
    explicit HonourCount(const Board& board);

    /// The board is that after one more ply.
    void advance(const Board& board);
    [[nodiscard]] bool hasRunOut() const { return stage_ != Stage::None && plies_ > 2 * limit_; }

private:
    enum class Stage : std::uint8_t { None, Board, Pieces };

    Stage stage_ = Stage::None;
    int limit_ = 0; ///< In moves. It stays as it was set, whatever is captured later.
    int plies_ = 0;
};

} // namespace kifolio::fairy
