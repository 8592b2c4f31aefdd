#include "core/fairy/draughts_notation.h"
#include "core/fairy/ending.h"
#include "core/fairy/free_moves.h"
#include "core/fairy/movegen.h"
#include "core/fairy/notation.h"

namespace kifolio::fairy {
namespace {

/// As little of the origin as tells the move from its rivals.
std::string originText(const Board& board, const Action& action, const Actions& rivals, bool needsFile)
{
    const Variant& variant = board.variant();
    const Square from = variant.squareOf(action.from);
    bool hasRival = false;
    bool sharesFile = false;
    bool sharesRank = false;
    for (const Action& rival : rivals) {
        if (rival.from == action.from || rival.from == noCell || rival.form == Action::Form::Castle ||
            board.kindAt(rival.from).moveLetter() != board.kindAt(action.from).moveLetter() ||
            !std::ranges::equal(rival.stops(), action.stops()))
            continue;
        hasRival = true;
        sharesFile |= variant.squareOf(rival.from).file == from.file;
        sharesRank |= variant.squareOf(rival.from).rank == from.rank;
    }
    if (!sharesFile)
        return hasRival || needsFile ? fileName(from.file) : "";
    // A move without a letter must not begin with a digit, or it would read as a move number.
    return sharesRank || board.kindAt(action.from).letter == "P" ? variant.cellName(action.from)
                                                                 : variant.rankName(from.rank);
}

std::string travelText(const Board& board, const Action& action, const Actions& rivals)
{
    const Variant& variant = board.variant();
    if (variant.play == Variant::Play::Amazons) {
        return fmt::format("{}-{}/{}", variant.cellName(action.from), variant.cellName(action.stops().front()),
                           variant.cellName(action.to));
    }
    const Kind& kind = board.kindAt(action.from);
    bool takes = action.form == Action::Form::EnPassant || (action.to != action.from && board.at(action.to));
    if (variant.play == Variant::Play::Ultima) {
        Board after = board;
        after.play(action);
        takes = after.count(opponent(board.turn())) < board.count(opponent(board.turn()));
    }
    // With a file x, or files of two letters, only the long form is clear.
    const bool isLong = variant.fileNamed("x").has_value();
    const bool isBare = kind.letter == "P" && !isLong;
    const bool changesFile = variant.squareOf(action.from).file != variant.squareOf(action.to).file;
    std::string text(isBare ? "" : kind.moveLetter());
    text +=
        isLong ? variant.cellName(action.from) : originText(board, action, rivals, isBare && (takes || changesFile));
    for (const Cell stop : action.stops())
        text += 'x' + variant.cellName(stop);
    return text + (takes ? "x" : isLong || action.stopCount > 0 ? "-" : "") + variant.cellName(action.to);
}

std::string choiceText(const Board& board, const Action& action, const Actions& rivals)
{
    const Variant& variant = board.variant();
    if (!action.piece) {
        const auto promotes = [&](const Action& rival) {
            return rival.from == action.from && rival.piece && rival.stopCells == action.stopCells;
        };
        return variant.signsPromotions() && std::ranges::any_of(rivals, promotes) ? "=" : "";
    }
    const std::string letter(variant.kind(*action.piece).moveLetter());
    if (variant.hands == Variant::Hands::Gating && board.at(action.from).isUnmoved()) {
        const bool isOnRook = action.form == Action::Form::Castle && action.from == board.castling(action).rook;
        return '/' + letter + (isOnRook ? variant.cellName(action.from) : "");
    }
    return variant.signsPromotions() && board.kindAt(action.from).promotions.size() == 1 ? "+" : '=' + letter;
}

/// Where "+" tells of promotion, a check has no sign.
std::string_view checkText(const Board& board, const Action& action)
{
    Board after = board;
    advance(after, action);
    if (hasLostRoyals(after, after.turn()) && !hasLostRoyals(board, after.turn()))
        return "#";
    if (!isInCheck(after, after.turn()))
        return "";
    return legalActions(after).empty() && (board.variant().checksMoves || knowsAllMen(after)) ? "#"
           : board.variant().signsPromotions()                                                ? ""
                                                                                              : "+";
}

} // namespace

std::string actionText(const Board& board, const Action& action)
{
    const Variant& variant = board.variant();
    if (action.form == Action::Form::Pass)
        return "--";
    if (variant.isDraughts())
        return draughtsMoveText(board, action);
    std::string text;
    if (action.form == Action::Form::Drop) {
        text = (action.piece ? variant.kind(*action.piece).letter + '@' : "") + variant.cellName(action.to);
    } else {
        const Actions rivals = legalActions(board, action.to);
        const bool castles = action.form == Action::Form::Castle;
        text = !castles ? travelText(board, action, rivals) : board.castling(action).isShort ? "O-O" : "O-O-O";
        text += choiceText(board, action, rivals);
    }
    return text.append(checkText(board, action));
}

} // namespace kifolio::fairy
