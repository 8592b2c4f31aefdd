#pragma once

#include "core/chess/board.h"

// How the Polyglot format writes positions and moves.
namespace kifolio::book {

/// One of a book's 16-byte records.
struct Entry {
    static constexpr std::size_t size = 16;

    std::uint64_t key = 0;
    std::uint16_t move = 0;
    std::uint16_t weight = 0;
    std::uint32_t learn = 0;
    bool operator==(const Entry&) const = default;
};

/// The key of a position that no pawn has just crossed, or where the capture en passant is legal.
[[nodiscard]] std::uint64_t polyglotKey(const chess::Board& board);
/// The key after the move. Unlike a Board, it counts en passant even where a pin forbids the capture.
[[nodiscard]] std::uint64_t polyglotKeyAfter(const chess::Board& before, chess::ChessMove move);

[[nodiscard]] std::uint16_t polyglotCode(chess::ChessMove move);

} // namespace kifolio::book
