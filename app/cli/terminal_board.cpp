#include "app/cli/terminal_board.h"

#include "core/base/ascii.h"

#include <algorithm>
#include <map>

namespace kifolio::cli {
namespace {

/// A letter of a variant may be several characters. Any other sign is one column wide.
std::string signOf(const Rules& rules, Square square, std::optional<Piece> piece, bool hasColours)
{
    static const std::map<std::string, std::string> pictures{{"king", "♚"},   {"queen", "♛"},  {"rook", "♜"},
                                                             {"bishop", "♝"}, {"knight", "♞"}, {"pawn", "♟\uFE0E"},
                                                             {"stone", "●"}};
    const BoardSpec& board = rules.board();
    if (!piece && std::ranges::count(board.starPoints, square) > 0)
        return "+";
    if (!piece)
        return !hasColours ? "." : board.grid == BoardSpec::Grid::Cells ? " " : "·";
    const PieceKind& kind = rules.kindOf(piece->type);
    if (hasColours && pictures.contains(kind.name))
        return pictures.at(kind.name);
    if (piece->side == Side::White)
        return kind.letter;
    return rules.pieces().size() == 1 ? "X" : lowered(kind.letter);
}

std::size_t signWidth(const Rules& rules)
{
    std::size_t width = 1;
    for (const PieceKind& kind : rules.pieces())
        width = std::max(width, kind.letter.size());
    return width;
}

std::string cellOf(const Rules& rules, Square square, std::optional<Piece> piece, bool isMarked, bool hasColours)
{
    std::string sign = signOf(rules, square, piece, hasColours);
    sign.insert(0, signWidth(rules) - (static_cast<unsigned char>(sign.front()) < 0x80 ? sign.size() : 1), ' ');
    if (!hasColours)
        return isMarked ? '(' + sign + ')' : ' ' + sign + ' ';
    const bool isLight = rules.board().grid == BoardSpec::Grid::Intersections || (square.file + square.rank) % 2 == 1;
    const int ground = isMarked ? 107 : isLight ? 179 : 137;
    return fmt::format("\x1B[48;5;{};38;5;{}m {} \x1B[0m", ground, piece && piece->side == Side::White ? 231 : 16,
                       sign);
}

} // namespace

std::string terminalBoard(const Position& position, const std::optional<Move>& lastMove, BoardStyle style)
{
    const Rules& rules = position.rules();
    const BoardSpec& board = rules.board();
    const Setup setup = position.setup();
    const auto nth = [&](int index, int count) {
        return static_cast<std::uint8_t>(style.isFlipped ? count - 1 - index : index);
    };
    const auto isMarked = [&](Square square) {
        return lastMove && std::ranges::any_of(lastMove->legs,
                                               [&](const Leg& leg) { return leg.to == square || leg.from == square; });
    };
    std::string files = "   ";
    for (int column = 0; column < board.size.files; ++column)
        files += fmt::format("{:>{}} ", board.fileLabels[nth(column, board.size.files)], signWidth(rules) + 1);
    std::string text = files + '\n';
    for (int row = board.size.ranks - 1; row >= 0; --row) {
        const std::uint8_t rank = nth(row, board.size.ranks);
        text += fmt::format("{:>2} ", board.rankLabels[rank]);
        for (int column = 0; column < board.size.files; ++column) {
            const Square square{nth(column, board.size.files), rank};
            text += cellOf(rules, square, setup.at(square), isMarked(square), style.hasColours);
        }
        text += fmt::format(" {}\n", board.rankLabels[rank]);
    }
    return text + files;
}

std::string terminalHand(const Position& position, Side side)
{
    const Setup setup = position.setup();
    std::string text;
    for (const Piece piece : setup.hands) {
        if (piece.side == side)
            text.append(text.empty() ? "" : " ").append(position.rules().kindOf(piece.type).letter);
    }
    return text;
}

} // namespace kifolio::cli
