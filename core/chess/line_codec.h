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
    /// The cells follow. It serves null moves, and the one move whose code would be this byte.
    static constexpr std::uint8_t escapeByte = 0xFF;

    /// By side, kind, origin and code: where the man goes, or its origin where the table alone cannot say.
    using TargetTable = std::array<std::array<std::array<std::array<Cell, 16>, 64>, NoKind + 1>, 2>;
    static const TargetTable usualTargets;

    [[nodiscard]] std::optional<ChessMove> readAny(std::string_view& bytes) const;
    [[nodiscard]] std::optional<ChessMove> readNumbered(std::uint8_t code, std::string_view& bytes) const;

    Board board_;
    std::array<std::array<Cell, 16>, 2> cellOfMan_{};
    std::array<std::uint8_t, 64> manAt_{};
    bool isCrowded_ = false;
};

inline std::optional<ChessMove> LineCodec::read(std::string_view& bytes) const
{
    if (bytes.empty())
        return std::nullopt;
    const auto code = static_cast<std::uint8_t>(bytes.front());
    const auto side = static_cast<int>(board_.turn());
    const Cell from = cellOfMan_[side][code >> 4];
    const Cell to = usualTargets[side][board_.kindAt(from)][from][code & 15];
    const bool isUsual = (board_.men(board_.turn()) & (bit(from) | bit(to))) == bit(from) && from != to;
    if (!isUsual || code == escapeByte || isCrowded_) [[unlikely]]
        return readAny(bytes);
    bytes.remove_prefix(1);
    return ChessMove{from, to};
}

inline void LineCodec::play(ChessMove move)
{
    const auto place = [&](std::uint8_t man, Cell cell) {
        cellOfMan_[static_cast<int>(board_.turn())][man] = cell;
        manAt_[cell] = man;
    };
    if (board_.isCastling(move)) {
        const std::uint8_t rook = manAt_[move.to];
        place(manAt_[move.from], castledCells(move).king);
        place(rook, castledCells(move).rook);
    } else if (!move.isNull()) {
        place(manAt_[move.from], move.to);
    }
    board_.play(move);
}

} // namespace kifolio::chess
