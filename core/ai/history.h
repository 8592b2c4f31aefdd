#pragma once

#include "core/ai/geometry.h"

namespace kifolio::ai {

/// A side's kind of man and the cell that it goes to, as one number. Zero stands for no move.
using Arrival = std::uint16_t;

inline Arrival arrivalOf(const Board& board, ChessMove move)
{
    return move.isNull() ? 0 : (indexOf(board.turn()) * 6 + board.kindAt(move.from)) * 64 + move.to;
}

/// How well quiet moves have done elsewhere in the search: by themselves, and after each of the last two moves.
class History {
public:
    using Recent = std::array<Arrival, 2>;
    static constexpr int limit = 8192; ///< Of each of the three parts of a merit.

    [[nodiscard]] int merit(const Board& board, ChessMove move, Recent recent) const
    {
        const Arrival arrival = arrivalOf(board, move);
        return alone_[indexOf(board.turn())][move.from][move.to] + following_[recent[0]][arrival] +
               following_[recent[1]][arrival];
    }

    void reward(const Board& board, ChessMove move, Recent recent, int bonus)
    {
        const auto nudge = [&](std::int16_t& part) {
            part = static_cast<std::int16_t>(part + bonus - part * std::abs(bonus) / limit);
        };
        nudge(alone_[indexOf(board.turn())][move.from][move.to]);
        for (const Arrival earlier : recent) {
            if (earlier != 0)
                nudge(following_[earlier][arrivalOf(board, move)]);
        }
    }

private:
    static constexpr std::size_t arrivals = 2 * 6 * 64;
    std::array<std::array<std::array<std::int16_t, 64>, 64>, 2> alone_{};
    std::array<std::array<std::int16_t, arrivals>, arrivals> following_{};
};

} // namespace kifolio::ai
