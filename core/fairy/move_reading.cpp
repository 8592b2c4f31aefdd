#include "core/base/ascii.h"
#include "core/fairy/draughts_notation.h"
#include "core/fairy/movegen.h"
#include "core/fairy/notation.h"
#include "core/fairy/walk.h"

namespace kifolio::fairy {
namespace {

/// A square, or as much of one as was written.
struct Spot {
    std::optional<int> file;
    std::optional<int> rank;
    [[nodiscard]] bool isWhole() const { return file && rank; }
    bool operator==(const Spot&) const = default;
};

struct WrittenAction {
    std::string_view letter;
    bool isDrop = false;
    std::optional<bool> isShortCastling;
    Spot origin;
    std::vector<Cell> route; ///< The stops, then the end.
    std::string choice;      ///< The letter of what is promoted to or gated.
    std::optional<Cell> gate;
    bool hasPromotionSign = false;
};

template <typename Belongs>
std::string_view takeRun(std::string_view& text, Belongs belongs)
{
    const std::string_view run{text.begin(), std::ranges::find_if_not(text, belongs)};
    text.remove_prefix(run.size());
    return run;
}

/// Takes what follows the last square off the text: "=Q", "(Q)", "q", "/H" or "/Ee8".
bool takeChoice(const Variant& variant, std::string_view& text, WrittenAction& written)
{
    const std::size_t slash = text.rfind('/');
    if (slash != std::string_view::npos && slash + 1 < text.size() && isUpper(text[slash + 1])) {
        std::string_view rest = text.substr(slash + 1);
        written.choice = takeRun(rest, isUpper);
        written.gate = variant.cellNamed(rest);
        text = text.substr(0, slash);
        return rest.empty() || written.gate;
    }
    if (const std::size_t digit = text.find_last_of("0123456789"); digit != std::string_view::npos) {
        written.choice = uppered(text.substr(digit + 1));
        std::erase_if(written.choice, [](char c) { return c == '=' || c == '(' || c == ')' || c == '~'; });
        text = text.substr(0, digit + 1);
    }
    return true;
}

/// Where there is a file x, a capture's sign is known by the file that follows it.
std::optional<std::vector<Spot>> readSpots(const Variant& variant, std::string_view text, bool& hasOrigin)
{
    const bool hasFileX = variant.fileNamed("x").has_value();
    std::vector<Spot> spots;
    while (!text.empty()) {
        const bool isCaptureSign = text.front() == 'x' && (!hasFileX || (text.size() > 1 && isLower(text[1])));
        if (isCaptureSign || std::string_view("-:,/").find(text.front()) != std::string_view::npos) {
            hasOrigin &= !spots.empty();
            text.remove_prefix(1);
            continue;
        }
        Spot spot;
        if (isLower(text.front())) {
            const std::size_t size = variant.fileNamed(text.substr(0, 2)) ? std::min<std::size_t>(2, text.size()) : 1;
            if (spot.file = variant.fileNamed(text.substr(0, size)); !spot.file)
                return std::nullopt;
            text.remove_prefix(size);
        }
        const std::string_view digits = takeRun(text, isDigit);
        spot.rank = variant.rankNamed(digits);
        if (!spot.rank && (!digits.empty() || !spot.file))
            return std::nullopt;
        // Each leg of "d4d5,d5e6" starts where the last one ended.
        if (spots.size() < 2 || spots.back() != spot)
            spots.push_back(spot);
    }
    return spots;
}

std::optional<WrittenAction> readWritten(const Variant& variant, std::string_view text)
{
    WrittenAction written;
    for (; text.ends_with('+') || text.ends_with('#') || text.ends_with('='); text.remove_suffix(1))
        written.hasPromotionSign |= text.back() == '+' && variant.signsPromotions();
    if (!takeChoice(variant, text, written))
        return std::nullopt;
    if (text == "O-O" || text == "0-0" || text == "O-O-O" || text == "0-0-0") {
        written.isShortCastling = text.size() == 3;
        return written;
    }
    written.letter = takeRun(text, [](char c) { return isUpper(c) || c == '+' || c == '\'' || c == '!'; });
    written.isDrop = text.starts_with('@') || variant.play == Variant::Play::Reversi;
    text.remove_prefix(text.starts_with('@') ? 1 : 0);

    bool hasOrigin = true;
    const auto spots = readSpots(variant, text, hasOrigin);
    if (!spots || spots->empty())
        return std::nullopt;
    hasOrigin &= spots->size() > 1;
    if (hasOrigin)
        written.origin = spots->front();
    for (const Spot& spot : std::span(*spots).subspan(hasOrigin ? 1 : 0)) {
        if (!spot.isWhole())
            return std::nullopt;
        written.route.push_back(variant.cellAt(*spot.file, *spot.rank));
    }
    return written;
}

bool isLettered(const Kind& kind, std::string_view letter)
{
    return letter.empty() ? kind.letter == "P" : kind.moveLetter() == letter || kind.alias == letter;
}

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
    return written.origin.file.value_or(from.file) == from.file &&
           written.origin.rank.value_or(from.rank) == from.rank &&
           (isByCoordinates || isLettered(board.kindAt(action.from), written.letter)) &&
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
    if (text == "--" || text == "@@@@" || text == "0000" || text == "Z0" || text == "pass") {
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
