#pragma once

#include "core/chess/san.h"

#include <span>

namespace kifolio::chess {

template <typename AnyMove>
constexpr bool isUsualMove = std::is_same_v<AnyMove, UsualMove>;

/// As LineCodec::forEachMove, for written moves. False if it stopped early, or at a move that cannot be played.
template <typename Visit>
bool forEachWrittenMove(const Board& board, std::span<const std::string_view> texts, Visit visit)
{
    const auto visitAs = [&](Side side, std::string_view text) {
        if (const auto move = parseUsualSan(board, side, text)) [[likely]]
            return visit(*move);
        const auto move = parseSan(board, text);
        return move && visit(*move);
    };
    std::size_t next = 0;
    if (board.turn() == Side::Black && !texts.empty() && !visitAs(Side::Black, texts[next++]))
        return false;
    // A move for each side, so that the side is a constant.
    for (; next < texts.size(); next += 2) {
        if (!visitAs(Side::White, texts[next]) || (next + 1 < texts.size() && !visitAs(Side::Black, texts[next + 1])))
            return false;
    }
    return true;
}

} // namespace kifolio::chess
