#include "core/chess/possibility.h"

#include <algorithm>
#include <bit>

namespace kifolio::chess {
namespace {

const char* nameOfSide(Side side)
{
    return side == Side::White ? "White" : "Black";
}

Result<> checkMen(const Board& board, Side side)
{
    constexpr Bitboard lightCells = 0x55AA55AA55AA55AA;
    const auto beyond = [](Bitboard men, int usual) { return std::max(std::popcount(men) - usual, 0); };
    if (!board.men(side, King))
        return failure("{} has no king", nameOfSide(side));
    const int pawns = std::popcount(board.men(side, Pawn));
    if (pawns > 8)
        return failure("{} has more than eight pawns", nameOfSide(side));
    const int promoted = beyond(board.men(side, Queen), 1) + beyond(board.men(side, Rook), 2) +
                         beyond(board.men(side, Knight), 2) + beyond(board.men(side, Bishop) & lightCells, 1) +
                         beyond(board.men(side, Bishop) & ~lightCells, 1);
    if (promoted > 8 - pawns)
        return failure("{} has more promoted pieces than missing pawns", nameOfSide(side));
    return {};
}

} // namespace

Result<> checkPossible(const Board& board)
{
    for (const Side side : {Side::White, Side::Black}) {
        if (Result<> checked = checkMen(board, side); !checked)
            return checked;
    }
    if (const Bitboard stray = board.men(Pawn) & (rankMask(0) | rankMask(7)))
        return failure("a pawn cannot stand on {:c}{}", 'a' + fileOf(lowest(stray)), rankOf(lowest(stray)) + 1);
    const Side waiting = opponent(board.turn());
    const Bitboard threats = board.attackers(lowest(board.men(waiting, King)), board.turn(), board.occupied());
    if (threats & board.men(King))
        return failure("the kings stand next to each other");
    if (threats)
        return failure("{} is in check, but {} is to move", nameOfSide(waiting), nameOfSide(board.turn()));
    const Bitboard checkers = board.checkers();
    if (std::popcount(checkers) > 2 || hasSeveral(checkers & (board.men(Pawn) | board.men(Knight))))
        return failure("no move can have given all these checks at once");
    return {};
}

SetupChoices choicesFor(const Setup& setup, Castling castling)
{
    const Board board(setup);
    SetupChoices choices;
    for (const Side side : {Side::White, Side::Black}) {
        const int rank = homeRank(side);
        Bitboard king = board.men(side, King) & rankMask(rank);
        Bitboard rooks = board.men(side, Rook) & rankMask(rank);
        if (castling == Castling::Orthodox) {
            king &= fileMask(4);
            rooks &= fileMask(0) | fileMask(7);
        }
        for (const bool isShort : {true, false}) {
            Bitboard wing = !king || hasSeveral(king) ? 0 : rooks & (isShort ? ~(king - 1) : king - 1);
            if (wing & board.castlingRooks())
                wing &= board.castlingRooks();
            choices.rights.push_back({side, isShort ? "O-O" : "O-O-O"});
            if (wing)
                choices.rights.back().piece = squareOf(isShort ? highest(wing) : lowest(wing));
        }
    }
    Setup trial = setup;
    choices.enPassant.emplace();
    for (int file = 0; file < 8; ++file) {
        trial.enPassant = squareOf(cellAt(file, setup.turn == Side::White ? 5 : 2));
        if (!setup.at(squareOf(cellAt(file, setup.turn == Side::White ? 6 : 1))) && Board(trial).enPassant())
            choices.enPassant->push_back(*trial.enPassant);
    }
    return choices;
}

} // namespace kifolio::chess
