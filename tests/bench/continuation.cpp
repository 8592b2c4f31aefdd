#include "tests/bench/continuation.h"

#include "core/chess/line_codec.h"
#include "core/chess/movegen.h"
#include "core/chess/san.h"
#include "core/go/go_rules.h"
#include "core/go/goban.h"

#include <algorithm>

namespace kifolio::bench {
namespace {

chess::Cell anyOf(chess::Bitboard cells, std::mt19937_64& random)
{
    for (auto skipped = random() % std::popcount(cells); skipped > 0; --skipped)
        cells &= cells - 1;
    return chess::lowest(cells);
}

/// Prefers captures and spares pawns, so that material and structure change about as often as in real games.
std::optional<chess::ChessMove> anyChessMove(const chess::Board& board, std::mt19937_64& random)
{
    using namespace chess;
    for (int attempt = 0; attempt < 12; ++attempt) {
        const Cell from = anyOf(board.men(board.turn()), random);
        const Bitboard targets = reachOf(board, from);
        const Bitboard captures = targets & board.occupied();
        const bool isPawn = board.kindAt(from) == Pawn;
        if (!targets || (isPawn && !captures && random() % 4 != 0))
            continue;
        const Cell to = anyOf(captures ? captures : targets, random);
        const ChessMove move{from, to, isPawn && rankOf(to) % 7 == 0 ? Queen : NoKind};
        if (board.leavesKingSafe(move))
            return move;
    }
    const std::vector<ChessMove> moves = legalMoves(board);
    return moves.empty() ? std::nullopt : std::optional(moves[random() % moves.size()]);
}

/// Plays near the last stone, as people mostly do. It never retakes a ko or kills its own chain.
std::optional<Square> playAnyStone(go::Goban& goban, Side side, Square last, std::mt19937_64& random)
{
    for (int attempt = 0; attempt < 200; ++attempt) {
        const int reach = random() % 5 == 0 ? go::usualSize.files : 2 + attempt / 4;
        const auto near = [&](int line) {
            return static_cast<std::uint8_t>(line - reach + random() % (2 * reach + 1));
        };
        const Square square{near(last.file), near(last.rank)};
        if (!go::usualSize.contains(square))
            continue;
        const go::Point point = goban.pointOf(square);
        const auto isEmpty = [&](go::Point other) { return goban.at(other) == go::Content::Empty; };
        if (isEmpty(point) && std::ranges::any_of(goban.neighbours(point), isEmpty)) {
            goban.play(point, side);
            return square;
        }
    }
    return std::nullopt;
}

} // namespace

std::string chessMovesLike(const PackedGame& model, std::mt19937_64& random)
{
    const std::size_t realPlies = 10 + random() % 21;
    const std::size_t plies = std::max(model.steps.size(), realPlies + 10);
    chess::LineCodec opening(chess::initialBoard());
    chess::Board board = chess::initialBoard();
    std::string_view steps = model.steps;
    std::string text;
    for (std::size_t ply = 0; ply < plies; ++ply) {
        std::optional<chess::ChessMove> move = ply < realPlies ? opening.read(steps) : std::nullopt;
        if (move && !move->isNull()) {
            opening.play(*move);
        } else {
            steps = {};
            move = anyChessMove(board, random);
        }
        if (!move)
            break;
        if (ply % 2 == 0)
            text.append(std::to_string(ply / 2 + 1)) += '.';
        text.append(chess::sanText(board, *move)) += ply % 14 == 13 ? '\n' : ' ';
        board.play(*move);
    }
    return text;
}

std::string goMovesLike(const PackedGame& model, std::mt19937_64& random)
{
    const std::size_t realPlies = 10 + random() % 41;
    const std::size_t plies = std::max(model.steps.size() / 2, realPlies + 20);
    const std::vector<Step> opening =
        model.info.rules->unpackLine({{}, std::string_view(model.steps).substr(0, 2 * realPlies)});
    go::Goban goban(go::usualSize);
    std::string text;
    Side side = Side::Black;
    Square last{9, 9};
    const auto write = [&](Square square) {
        text += {';',
                 side == Side::Black ? 'B' : 'W',
                 '[',
                 static_cast<char>('a' + square.file),
                 static_cast<char>('s' - square.rank),
                 ']'};
        side = opponent(side);
        last = square;
    };
    std::size_t ply = 0;
    for (const Step& step : std::span(opening).subspan(1)) {
        if (!step.move || step.move->side != side || step.move->legs.empty())
            break;
        goban.play(goban.pointOf(step.move->legs.front().to), side);
        write(step.move->legs.front().to);
        ++ply;
    }
    for (; ply < plies; ++ply) {
        const std::optional<Square> square = playAnyStone(goban, side, last, random);
        if (!square)
            break;
        write(*square);
    }
    return text;
}

} // namespace kifolio::bench
