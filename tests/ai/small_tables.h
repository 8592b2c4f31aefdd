#pragma once

#include "tests/support/scratch.h"

namespace kifolio::test {

/// Writes a Syzygy result table for king and queen against king in which every position has one value for each side
/// to move: White wins. That is the truth but for stalemates; Fathom tries captures itself. Returns the folder.
inline std::string writeQueenTable(const Scratch& scratch)
{
    using namespace std::string_view_literals;
    std::string table("\x71\xE8\x23\x5D" // The signature.
                      "\x31"             // Three men, and a part for each side to move.
                      "\x00\x66\x55\xEE" // The order of the men in both parts: K, Q, k.
                      "\x00"             // Padding.
                      "\x80\x04"         // With White to move, always a win.
                      "\x80\x00"sv);     // With Black to move, always a loss.
    table.resize(80);
    return scratch.write("tables/KQvK.rtbw", table).parent_path().string();
}

} // namespace kifolio::test
