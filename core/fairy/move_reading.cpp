#include "core/base/ascii.h"
#include "core/fairy/draughts_notation.h"
#include "core/fairy/movegen.h"
#include "core/fairy/notation.h"
#include "core/fairy/walk.h"
#include "core/fairy/written_action.h"

namespace kifolio::fairy {
namespace {

bool fitsTravel(const Board& board, const Action& action, const WrittenAction& written)
{
    const Variant& variant = board.variant();
    if (action.form == Action::Form::Drop || written.isDrop) {
        return action.form == Action::Form::Drop && written.isDrop && written.origin == Spot{} &&
               written.route.size() == 1 && (!action.piece || isLettered(variant.kind(*action.piece), written.letter));
    }
    if (action.form == Action::Form::Pass)
        return false;
    if (written.isShortCastling) {
        return action.form == Action::Form::Castle && board.castling(action).isShort == written.isShortCastling &&
               action.from == written.gate.value_or(board.castling(action).king);
    }
    const Square from = variant.squareOf(action.from);
    const bool isByCoordinates = written.letter.empty() && written.origin.isWhole();
    return written.origin.fits(from) && (isByCoordinates || isLettered(board.kindAt(action.from), written.letter)) &&
           (action.form != Action::Form::Castle || written.origin.isWhole()) &&
           std::ranges::equal(action.stops(), std::span(written.route).first(written.route.size() - 1));
}

Actions fittingActions(const Board& board, const WrittenAction& written)
{
    Actions actions = legalActions(board, written.route.empty() ? noCell : written.route.back());
    std::erase_if(actions, [&](const Action& action) { return !fitsTravel(board, action, written); });
    if (actions.empty() && written.origin.isWhole() && written.route.size() == 1) {
        // Castling may be given as the king's own step.
        actions = legalActions(board);
        std::erase_if(actions, [&](const Action& action) {
            return action.form != Action::Form::Castle || board.castling(action).kingEnd != written.route.front() ||
                   action.from != board.castling(action).king || !fitsTravel(board, action, written);
        });
    }
    return actions;
}

/// Where moving into check is allowed, XBoard still leaves a pinned piece out when it tells two moves apart.
void dropPinned(const Board& board, Actions& actions)
{
    const auto exposesKing = [&](const Action& action) {
        Board after = board;
        after.play(action);
        return after.king(board.turn()) != noCell && isAttacked(after, after.king(board.turn()), after.turn());
    };
    if (actions.size() > 1 && !std::ranges::all_of(actions, exposesKing))
        std::erase_if(actions, exposesKing);
}

Result<Action> chooseAmong(const Board& board, Actions actions, const WrittenAction& written, std::string_view text)
{
    const Variant& variant = board.variant();
    // A promotion that leaves no choice need not be written.
    const bool isOnlyWay = actions.size() == 1 && written.choice.empty() && !written.hasPromotionSign;
    const bool hadMove = !actions.empty();
    std::erase_if(actions, [&](const Action& action) {
        if (action.form == Action::Form::Drop || isOnlyWay)
            return !written.choice.empty();
        if (written.choice.empty())
            return action.piece.has_value() != written.hasPromotionSign;
        return !action.piece || !isLettered(variant.kind(*action.piece), written.choice);
    });
    if (variant.royalty == Variant::Royalty::Capture)
        dropPinned(board, actions);
    if (actions.size() == 1)
        return actions.front();
    if (actions.size() > 1) {
        return failure("{} is ambiguous: both {} and {} can play it", text, variant.cellName(actions.front().from),
                       variant.cellName(actions.back().from));
    }
    if (hadMove && written.choice.empty() && !written.hasPromotionSign)
        return failure("{} does not say what to promote to", text);
    return failure("{} is not a legal move", text);
}

} // namespace

Result<Action> parseAction(const Board& board, std::string_view text)
{
    const Variant& variant = board.variant();
    if (isWrittenPass(text)) {
        if (isInCheck(board, board.turn()))
            return failure("{} leaves the king in check", text);
        return Action{.form = Action::Form::Pass};
    }
    if (variant.isDraughts())
        return parseDraughtsMove(board, text);
    if (variant.readsChinese && !text.empty() && static_cast<unsigned char>(text.front()) >= 0x80)
        return parseChineseMove(board, text);

    // ICCS writes Xiangqi's squares in capitals, as in "H2-E2", and Reversi's players do so too.
    const bool mayBeCapitals =
        (variant.readsChinese && text.size() == 5 && isUpper(text[3])) || variant.play == Variant::Play::Reversi;
    const std::string small = mayBeCapitals ? lowered(text) : std::string();
    const auto written = readWritten(variant, mayBeCapitals ? small : text);
    if (!written)
        return failure("{} is not a move", text);
    return chooseAmong(board, fittingActions(board, *written), *written, text);
}

} // namespace kifolio::fairy
