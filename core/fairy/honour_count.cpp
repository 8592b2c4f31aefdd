#include "core/fairy/honour_count.h"

namespace kifolio::fairy {

HonourCount::HonourCount(const Board& board)
{
    advance(board);
    plies_ += board.quietPlies();
}

void HonourCount::advance(const Board& board)
{
    ++plies_;
    if (!board.variant().countsHonour || stage_ == Stage::Pieces)
        return;
    std::string letters;
    for (Cell cell = 0; cell < board.variant().cellCount(); ++cell) {
        if (board.at(cell) && board.kindAt(cell).isPawn)
            return;
        if (board.at(cell))
            letters += board.kindAt(cell).letter.front();
    }
    constexpr int longest = 64;
    if (board.count(Side::White) > 1 && board.count(Side::Black) > 1) {
        plies_ = stage_ == Stage::None ? 0 : plies_;
        stage_ = Stage::Board;
        limit_ = longest;
        return;
    }
    struct Allowance {
        char letter;
        int count;
        int moves;
    };
    constexpr std::array<Allowance, 5> allowances{
        {{'R', 2, 8}, {'R', 1, 16}, {'S', 2, 22}, {'N', 2, 32}, {'S', 1, 44}}};
    const auto found = std::ranges::find_if(
        allowances, [&](const Allowance& one) { return std::ranges::count(letters, one.letter) >= one.count; });
    stage_ = Stage::Pieces;
    limit_ = found == allowances.end() ? longest : found->moves;
    plies_ = 2 * static_cast<int>(letters.size());
}

} // namespace kifolio::fairy
