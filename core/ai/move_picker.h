#pragma once

#include "core/ai/history.h"

namespace kifolio::ai {

/// Hands out a position's legal moves, the likeliest first: the remembered move, captures that lose nothing, killers,
/// quiet moves by their history, then losing captures. It generates each group only when it gets there.
class MovePicker {
public:
    struct Candidate {
        ChessMove move;
        int priority = 0;
    };
    /// Room for any arrangement of men, reachable or not.
    using Storage = std::array<Candidate, 768>;

    struct Hints {
        ChessMove remembered; ///< Any move at all; it is checked.
        std::array<ChessMove, 2> killers;
        History::Recent recent{};
    };

    MovePicker(const Board& board, const History& history, const Hints& hints, Storage& storage)
        : board_(board), history_(history), hints_(hints), moves_(storage)
    {
    }

    [[nodiscard]] std::optional<ChessMove> next();
    /// Leaves out the quiet moves and the losing captures.
    void keepToGoodCaptures() { wantsAll_ = false; }

private:
    enum class Stage : std::uint8_t { Remembered, FindCaptures, GoodCaptures, Rest };

    [[nodiscard]] bool isPossible(ChessMove move) const;
    [[nodiscard]] bool isLegal(ChessMove move) const { return board_.isCastling(move) || board_.leavesKingSafe(move); }
    void addCaptures();
    void addQuietMoves();
    void add(ChessMove move, int priority);
    Candidate& bestRemaining();

    const Board& board_;
    const History& history_;
    Hints hints_;
    Storage& moves_;
    std::size_t taken_ = 0;
    std::size_t size_ = 0;
    Stage stage_ = Stage::Remembered;
    bool wantsAll_ = true;
};

} // namespace kifolio::ai
