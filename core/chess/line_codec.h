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

    static constexpr std::size_t longestCode = 3;
    /// The cells follow. It serves null moves, and the one move whose code would be this byte.
    static constexpr std::uint8_t escapeByte = 0xFF;
    static constexpr int queensideCode = 8;
    static constexpr int kingsideCode = 9;

    /// Where a code's low half takes this man; his own cell where that alone cannot say.
    [[nodiscard]] static Cell usualTarget(Side side, Kind kind, unsigned from, unsigned low)
    {
        return usualTargets[static_cast<int>(side)][kind][from][low];
    }

    /// Writes the move's code where there is room for the longest, and returns its end. It does not play the move.
    [[nodiscard]] char* write(ChessMove move, char* out) const;
    [[nodiscard]] char* write(UsualMove move, char* out) const;
    /// Takes the next move off the bytes, without playing it; nothing at their end or if it fits no man.
    [[nodiscard]] std::optional<ChessMove> read(std::string_view& bytes) const;
    void play(ChessMove move);
    void play(UsualMove move);

    /// The quick way to read a line. Calls visit with each move, as a UsualMove where it is one and otherwise as a
    /// ChessMove. The visitor plays the move and returns true, or else returns false to stop.
    template <typename Visit>
    void forEachMove(std::string_view bytes, Visit visit);

private:
    using TargetTable = std::array<std::array<std::array<std::array<Cell, 16>, 64>, NoKind + 1>, 2>;
    static const TargetTable usualTargets;

    template <Side Mover, typename Visit>
    bool visitNext(const char*& next, const char* end, Visit& visit);
    [[nodiscard]] std::optional<ChessMove> readNumbered(std::uint8_t code, std::string_view& bytes) const;

    Board board_;
    std::array<std::array<Cell, 16>, 2> cellOfMan_{};
    std::array<std::uint8_t, 64> manAt_{};
    bool isCrowded_ = false;
};

inline void LineCodec::play(UsualMove move)
{
    const std::uint8_t man = manAt_[move.from];
    cellOfMan_[static_cast<int>(move.side)][man] = static_cast<Cell>(move.to);
    manAt_[move.to] = man;
    board_.play(move);
}

template <typename Visit>
void LineCodec::forEachMove(std::string_view bytes, Visit visit)
{
    const char* next = bytes.data();
    const char* end = next + bytes.size();
    if (board_.turn() == Side::Black && !visitNext<Side::Black>(next, end, visit))
        return;
    while (visitNext<Side::White>(next, end, visit) && visitNext<Side::Black>(next, end, visit)) {
    }
}

template <Side Mover, typename Visit>
bool LineCodec::visitNext(const char*& next, const char* end, Visit& visit)
{
    if (next == end)
        return false;
    const unsigned code = static_cast<std::uint8_t>(*next);
    const unsigned from = cellOfMan_[static_cast<int>(Mover)][code >> 4];
    const Kind kind = board_.kindAt(from);
    unsigned to = usualTarget(Mover, kind, from, code & 15);
    const char* after = next + 1;
    if (to == from && kind == Queen && after != end)
        to = *after++ & 63;
    const Bitboard unusual = board_.men(Mover) | board_.men(King) | board_.enPassant();
    if ((board_.men(Mover) >> from & 1) && !(unusual >> to & 1) && code != escapeByte && !isCrowded_) [[likely]] {
        next = after;
        return visit(UsualMove{Mover, from, to, kind, board_.kindAt(to)});
    }
    std::string_view rest(next, end);
    const std::optional<ChessMove> move = read(rest);
    next = rest.data();
    return move && visit(*move);
}

} // namespace kifolio::chess
