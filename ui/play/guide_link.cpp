#include "ui/play/guide_link.h"

#include "ui/board/board_view.h"
#include "ui/board/entry_guide.h"
#include "ui/play/live_game.h"

namespace kifolio::ui {
namespace {

void showGuidance(BoardView& board, const Guidance& guidance)
{
    static_assert(static_cast<int>(Highlight::Colour::Clear) == static_cast<int>(Guidance::Spot::Colour::Clear));
    if (guidance.spots) {
        std::vector<Highlight> marks;
        for (const auto& [square, colour, isLegal] : *guidance.spots)
            marks.push_back({square, static_cast<Highlight::Colour>(colour), isLegal});
        board.guide().highlight(std::move(marks));
    }
    if (!guidance.choice.empty())
        board.guide().offer(guidance.choice);
    for (const auto& [square, goesOn] : guidance.clicks)
        board.click(square, goesOn);
}

} // namespace

GuideLink::GuideLink(BoardView& board, LiveGame& game)
{
    for (const auto& [signal, kind] :
         {std::pair(&EntryGuide::lifted, Gesture::Kind::Lift), std::pair(&EntryGuide::put, Gesture::Kind::Put),
          std::pair(&EntryGuide::hovered, Gesture::Kind::Hover)})
        connect(&board.guide(), signal, this, [&game, told = kind](Square square) { game.tell({told, square}); });
    connect(&game, &LiveGame::guided, this, [&board](const Guidance& guidance) { showGuidance(board, guidance); });
}

} // namespace kifolio::ui
