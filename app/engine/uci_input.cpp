#include "app/engine/uci_input.h"

#include "core/ai/coordinates.h"
#include "core/base/ascii.h"
#include "core/book/polyglot.h"
#include "core/chess/fen.h"

#include <fmt/format.h>

namespace kifolio::host {
namespace {

using namespace chess;

Result<Board> searchableBoard(const std::string& fen)
{
    const auto parsed = parseFen(fen, needsChess960(fen) ? Castling::Chess960 : Castling::Orthodox);
    if (!parsed)
        return passOn(parsed);
    const Board board(parsed->setup);
    if (!std::has_single_bit(board.men(Side::White, King)) || !std::has_single_bit(board.men(Side::Black, King)))
        return failure("each side needs one king");
    if (board.men(Pawn) & (rankMask(0) | rankMask(7)))
        return failure("a pawn stands on the first or last rank");
    if (board.attackers(lowest(board.men(opponent(board.turn()), King)), board.turn(), board.occupied()))
        return failure("the side that is not to move is in check");
    return board;
}

void shareClock(Limits& limits, milliseconds left, milliseconds increment, int movesToGo, milliseconds overhead)
{
    constexpr int horizon = 24;
    const int moves = movesToGo > 0 ? std::min(movesToGo, horizon) : horizon;
    // Several more moves must be paid for, even when the clock is nearly out.
    const milliseconds usable = std::max(left - overhead * std::min(moves, 6), milliseconds(0));
    const milliseconds most = std::max(usable * (moves == 1 ? 8 : 4) / 10, milliseconds(1));
    limits.target = std::clamp(usable / moves + increment * 3 / 4, milliseconds(1), most);
    limits.deadline = std::min({4 * *limits.target, most, limits.deadline.value_or(most)});
}

} // namespace

Result<GameSoFar> parsePosition(Words arguments)
{
    if (arguments.empty() || (arguments[0] != "startpos" && arguments[0] != "fen"))
        return failure("expected startpos or fen");
    auto word = std::ranges::find(arguments, "moves");
    GameSoFar game;
    if (arguments[0] == "fen") {
        const auto board = searchableBoard(fmt::format("{}", fmt::join(arguments.begin() + 1, word, " ")));
        if (!board)
            return passOn(board);
        game = {*board};
    }
    while (word != arguments.end() && ++word != arguments.end()) {
        if (*word == "0000" && !game.now.checkers()) {
            game.now.play(chess::ChessMove{});
            game = GameSoFar{game.now};
            continue;
        }
        const auto move = ai::parseCoordinates(game.now, *word);
        if (!move)
            return failure("{} is not a legal move in {}", *word, fenText(game.now.setup()));
        game.bookKey = book::polyglotKeyAfter(game.now, *move);
        game.moves.push_back(*move);
        game.now.play(*move);
    }
    return game;
}

Limits parseGo(Words arguments, const Board& board, milliseconds overhead)
{
    const auto number = [&](std::string_view name, std::int64_t least) -> std::optional<std::int64_t> {
        constexpr std::int64_t most = std::int64_t{1} << 48;
        const auto word = std::ranges::find(arguments, name);
        const auto value = arguments.end() - word >= 2 ? toNumber<std::int64_t>(word[1]) : std::nullopt;
        return value ? std::optional(std::clamp(*value, least, most)) : std::nullopt;
    };
    const auto count = [&](std::string_view name) {
        return static_cast<int>(std::min<std::int64_t>(number(name, 1).value_or(0), 1000));
    };

    Limits limits{.depth = count("depth"),
                  .nodes = static_cast<std::uint64_t>(number("nodes", 1).value_or(0)),
                  .mateIn = count("mate")};
    const auto listed = std::ranges::find(arguments, "searchmoves");
    for (auto word = listed; word != arguments.end(); ++word) {
        const auto move = ai::parseCoordinates(board, *word);
        if (move && std::ranges::count(limits.candidates, *move) == 0)
            limits.candidates.push_back(*move);
    }
    if (arguments.end() - listed < 2)
        limits.candidates = legalMoves(board);

    const bool white = board.turn() == Side::White;
    if (const auto time = number("movetime", 1))
        limits.deadline = milliseconds(*time);
    if (const auto left = number(white ? "wtime" : "btime", 0)) {
        shareClock(limits, milliseconds(*left), milliseconds(number(white ? "winc" : "binc", 0).value_or(0)),
                   static_cast<int>(std::min<std::int64_t>(number("movestogo", 0).value_or(0), 1000)), overhead);
    }
    limits.waitsForStop = std::ranges::count(arguments, "infinite") > 0;
    return limits;
}

} // namespace kifolio::host
