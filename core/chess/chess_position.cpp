#include "core/chess/chess_position.h"

#include "core/chess/line_replay.h"
#include "core/chess/movegen.h"
#include "core/chess/san.h"
#include "core/rules/history.h"

#include <algorithm>

namespace kifolio::chess {
namespace {

/// No mate is possible: kings with one knight, or with bishops that all stand on one colour.
bool hasDeadMaterial(const Board& board)
{
    constexpr Bitboard lightCells = 0x55AA55AA55AA55AA;
    const Bitboard others = board.occupied() & ~board.men(King);
    if (others == board.men(Knight))
        return !hasSeveral(others);
    return others == board.men(Bishop) && (!(others & lightCells) || !(others & ~lightCells));
}

Transition transitionOf(const Board& board, ChessMove move)
{
    Transition transition;
    const auto slide = [&](Cell from, Cell to) {
        transition.slides.push_back({pieceOf(board.turn(), board.kindAt(from)), squareOf(from), squareOf(to)});
        transition.changed.insert(transition.changed.end(), {squareOf(from), squareOf(to)});
    };
    if (board.isCastling(move)) {
        slide(move.from, castledCells(move).king);
        slide(move.to, castledCells(move).rook);
    } else if (!move.isNull()) {
        slide(move.from, move.to);
        if (board.isEnPassant(move))
            transition.changed.push_back(squareOf(move.to ^ 8));
    }
    return transition;
}

} // namespace

std::vector<Square> ChessPosition::checkedSquares() const
{
    if (!board_.checkers())
        return {};
    return {squareOf(lowest(board_.men(turn(), King)))};
}

std::optional<Outcome> ChessPosition::outcome() const
{
    using Reason = Outcome::Reason;
    if (!board_.men(Side::White, King) || !board_.men(Side::Black, King))
        return std::nullopt;
    if (countLegalMoves(board_) == 0) {
        if (!board_.checkers())
            return Outcome{GameResult::Draw, Reason::Stalemate};
        return Outcome{turn() == Side::White ? GameResult::BlackWon : GameResult::WhiteWon, Reason::Checkmate};
    }
    if (hasDeadMaterial(board_))
        return Outcome{GameResult::Draw, Reason::DeadMaterial};
    if (std::ranges::count(earlier_, keyOf(board_)) >= 2)
        return Outcome{GameResult::Draw, Reason::Repetition};
    if (board_.quietPlies() >= 100)
        return Outcome{GameResult::Draw, Reason::MoveLimit};
    return std::nullopt;
}

std::vector<Move> ChessPosition::legalMoves(std::span<const Leg> prefix) const
{
    std::vector<Move> moves;
    for (const ChessMove legal : chess::legalMoves(board_)) {
        Move move = toMove(legal, turn());
        if (prefix.empty() || std::ranges::equal(prefix, move.legs))
            moves.push_back(std::move(move));
    }
    return moves;
}

std::vector<std::vector<Leg>> ChessPosition::gestures(const Move& move) const
{
    const ChessMove castling = toChessMove(move);
    const Cell end = castledCells(castling).king;
    // In Chess960 the king's own step may be nothing, or an ordinary move too.
    if (!board_.isCastling(castling) || end == castling.from || end == castling.to ||
        (kingReach[castling.from] & bit(end)))
        return {move.legs};
    return {{{squareOf(castling.from), squareOf(end)}}, move.legs};
}

Result<Move> ChessPosition::parseMove(std::string_view text) const
{
    const auto move = parseSan(board_, text);
    if (!move)
        return tl::unexpected(describe(move.error(), text));
    return toMove(*move, turn());
}

std::string ChessPosition::moveText(const Move& move) const
{
    return sanText(board_, toChessMove(move));
}

Transition ChessPosition::play(const Move& move)
{
    const ChessMove played = toChessMove(move);
    if (!played.isNull() && !board_.fits(played))
        return {.brokenRule = "no piece can make this move"};
    Transition transition = transitionOf(board_, played);
    addToHistory(earlier_, keyOf(board_));
    board_.play(played);
    if (board_.quietPlies() == 0)
        earlier_.clear();
    return transition;
}

void ChessPosition::rearrange(std::span<const Placement> placements, std::optional<Side> turn)
{
    Setup setup = board_.setup();
    for (const Placement& placement : placements) {
        if (isOnBoard(placement.square.file, placement.square.rank) &&
            (!placement.piece || placement.piece->type <= static_cast<PieceType>(King)))
            setup.place(placement);
    }
    setup.turn = turn.value_or(setup.turn);
    setup.enPassant.reset();
    board_ = Board(setup);
    earlier_.clear();
}

std::uint64_t ChessPosition::perft(int depth) const
{
    return chess::perft(board_, depth);
}

} // namespace kifolio::chess
