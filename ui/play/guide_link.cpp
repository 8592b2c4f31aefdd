#include "ui/play/guide_link.h"

#include "ui/board/board_view.h"
#include "ui/board/entry_guide.h"

namespace kifolio::ui {

GuideLink::GuideLink(BoardView& board, const std::function<void(Gesture)>& tell) : board_(board)
{
    for (const auto& [signal, kind] :
         {std::pair(&EntryGuide::lifted, Gesture::Kind::Lift), std::pair(&EntryGuide::put, Gesture::Kind::Put),
          std::pair(&EntryGuide::hovered, Gesture::Kind::Hover)})
        connect(&board.guide(), signal, this, [tell, told = kind](Square square) { tell({told, square}); });
}

void GuideLink::show(const Guidance& guidance)
{
    static_assert(static_cast<int>(Highlight::Colour::Clear) == static_cast<int>(Guidance::Spot::Colour::Clear));
    // The last click may finish a move, and with it this link.
    BoardView& board = board_;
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

} // namespace kifolio::ui
