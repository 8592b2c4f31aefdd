#include "core/fairy/lion_trade.h"

#include "core/fairy/walk.h"

namespace kifolio::fairy {

bool breaksLionRule(const Board& board, const Action& action)
{
    using Rule = Variant::LionTrade;
    const Side enemy = opponent(board.turn());
    const auto holdsLion = [&](Cell cell) { return board.at(cell).is(enemy) && board.kindAt(cell).isLion; };
    if (action.form != Action::Form::Plain)
        return false;
    const auto onTheWay = std::ranges::find_if(action.stops(), holdsLion);
    const Cell victim = holdsLion(action.to) ? action.to : onTheWay != action.stops().end() ? *onTheWay : noCell;
    if (victim == noCell)
        return false;

    const Rule rule = board.variant().lionTrade;
    const auto canBeRetaken = [&] {
        Board after = board;
        after.play(action);
        return after.at(action.to) && isAttacked(after, action.to, enemy, rule != Rule::Mighty);
    };
    const bool isLion = board.kindAt(action.from).isLion;
    // A kirin that has taken a Lion and become one may be taken on that cell.
    const bool strikesBack = board.fallenLion() != noCell && board.fallenLion() != victim;
    if (strikesBack && (!isLion || rule == Rule::Strict))
        return rule != Rule::Okazaki || canBeRetaken();
    if (!isLion)
        return false;
    if (rule == Rule::Strict)
        return canBeRetaken();
    const auto isWorthTaking = [&](Cell cell) { return !board.kindAt(cell).isPawn && !board.kindAt(cell).isSlight; };
    return distance(board.variant(), action.from, victim) > 1 && std::ranges::none_of(action.stops(), isWorthTaking) &&
           canBeRetaken();
}

} // namespace kifolio::fairy
