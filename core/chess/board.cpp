#include "core/chess/board.h"

namespace kifolio::chess {

constexpr std::array<CellTable, 8> rays = [] {
    std::array<CellTable, 8> table{};
    for (std::size_t direction = 0; direction < table.size(); ++direction)
        table[direction] = reachTable(std::span(kingOffsets).subspan(direction, 1), 7);
    return table;
}();

constexpr std::array<CellTable, 64> between = [] {
    std::array<CellTable, 64> table{};
    for (Cell from = 0; from < 64; ++from) {
        for (const CellTable& ray : rays) {
            for (Bitboard ends = ray[from]; ends;) {
                const Cell to = popLowest(ends);
                table[from][to] = ray[from] & ~ray[to] & ~bit(to);
            }
        }
    }
    return table;
}();

[[gnu::noinline]] Move toMove(ChessMove move, Side side)
{
    if (move.isNull())
        return {side};
    return {side,
            {{squareOf(move.from), squareOf(move.to)}},
            move.promotion == NoKind ? std::nullopt : std::optional(static_cast<PieceType>(move.promotion))};
}

ChessMove toChessMove(const Move& move)
{
    if (move.legs.empty() || !move.legs.front().from)
        return {};
    const bool promotes = move.piece && *move.piece < static_cast<PieceType>(King);
    return {cellOf(*move.legs.front().from), cellOf(move.legs.front().to),
            promotes ? static_cast<Kind>(*move.piece) : NoKind};
}

Board::Board(const Setup& setup) : quietPlies_(setup.quietPlies), moveNumber_(setup.moveNumber), turn_(setup.turn)
{
    kindAt_.fill(NoKind);
    for (const auto& [square, piece] : setup.men)
        put(cellOf(square), piece.side, static_cast<Kind>(piece.type));
    for (const Square square : setup.unmoved) {
        const Cell rook = cellOf(square);
        const Side side = sideAt(rook);
        const Bitboard home = rankMask(homeRank(side));
        const Bitboard king = men(side, King) & home;
        const Bitboard wing = home & (bit(rook) < king ? king - 1 : ~(king - 1));
        if (king && (men(Rook) & home & bit(rook)) && !(castlingRooks_ & wing))
            castlingRooks_ |= bit(rook);
    }
    if (setup.enPassant && setup.enPassant->rank == (turn_ == Side::White ? 5 : 2)) {
        const Cell passed = cellOf(*setup.enPassant);
        if (kindAt_[passed] == NoKind && (men(opponent(turn_), Pawn) & bit(passed ^ 8)))
            allowEnPassant(passed);
    }
}

Setup Board::setup() const
{
    Setup setup{.turn = turn_, .quietPlies = quietPlies_, .moveNumber = moveNumber_};
    setup.men.reserve(32);
    for (int file = 0; file < 8; ++file) {
        for (Bitboard cells = occupied() & fileMask(file); cells;) {
            const Cell cell = popLowest(cells);
            setup.men.push_back({squareOf(cell), pieceOf(sideAt(cell), kindAt_[cell])});
            if (castlingRooks_ & bit(cell))
                setup.unmoved.push_back(squareOf(cell));
        }
    }
    if (enPassant_)
        setup.enPassant = squareOf(lowest(enPassant_));
    return setup;
}

[[gnu::noinline]] void Board::playAny(ChessMove move)
{
    const Side mover = turn_;
    const Kind kind = kindAt_[move.from];
    const bool takesInPassing = isEnPassant(move);
    const bool castles = isCastling(move);
    enPassant_ = 0;
    ++quietPlies_;
    moveNumber_ += static_cast<int>(mover);
    turn_ = opponent(mover);
    if (move.isNull())
        return;

    assert(men(mover) & bit(move.from));
    castlingRooks_ &= ~(bit(move.from) | bit(move.to) | (kind == King ? men(mover) : 0));
    remove(move.from, mover);
    if (castles) {
        const CastledCells ends = castledCells(move);
        remove(move.to, mover);
        put(ends.king, mover, King);
        put(ends.rook, mover, Rook);
        return;
    }
    if (const Cell target = takesInPassing ? move.to ^ 8 : move.to; kindAt_[target] != NoKind) {
        if (kindAt_[target] == King) [[unlikely]]
            castlingRooks_ &= ~men(turn_);
        remove(target, turn_);
        quietPlies_ = 0;
    }
    put(move.to, mover, move.promotion == NoKind ? kind : move.promotion);
    if (kind == Pawn) {
        quietPlies_ = 0;
        if ((move.from ^ move.to) == 16 && rankOf(move.to) == (mover == Side::White ? 3 : 4))
            allowEnPassant(move.to ^ 8);
    }
}

Bitboard Board::checkers() const
{
    const Bitboard king = men(turn_, King);
    return king ? attackers(lowest(king), opponent(turn_), occupied()) : 0;
}

bool Board::leavesKingSafe(ChessMove move) const
{
    const Bitboard king = men(turn_, King);
    if (!king)
        return true;
    const Bitboard taken = isEnPassant(move) ? bit(move.to ^ 8) : bit(move.to);
    const Bitboard blockers = (occupied() & ~bit(move.from) & ~taken) | bit(move.to);
    const Bitboard kingAfter = king ^ ((bit(move.from) ^ bit(move.to)) & allIf(king == bit(move.from)));
    return !(attackers(lowest(kingAfter), opponent(turn_), blockers) & ~taken);
}

[[gnu::noinline]] bool Board::canCastleWith(Cell rook) const
{
    if (!(castlingRooks_ & men(turn_) & bit(rook)))
        return false;
    const Cell king = lowest(men(turn_, King));
    const CastledCells ends = castledCells({king, rook});
    const Bitboard others = occupied() & ~bit(king) & ~bit(rook);
    const Bitboard kingPath = between[king][ends.king] | bit(ends.king);
    if (others & (kingPath | between[rook][ends.rook] | bit(ends.rook)))
        return false;
    for (Bitboard passed = between[king][ends.king] | bit(king); passed;) {
        if (attackers(popLowest(passed), opponent(turn_), others | bit(rook)))
            return false;
    }
    // In Chess960 the rook may have been shielding the king's new square.
    return !attackers(ends.king, opponent(turn_), others | bit(ends.rook));
}

[[gnu::noinline]] void Board::allowEnPassant(Cell passed)
{
    Bitboard takers = pawnCaptures[static_cast<int>(opponent(turn_))][passed] & men(turn_, Pawn);
    enPassant_ = bit(passed);
    while (takers) {
        if (leavesKingSafe({popLowest(takers), passed}))
            return;
    }
    enPassant_ = 0;
}

const Board& initialBoard()
{
    static const Board board = [] {
        constexpr std::array backRank{Rook, Knight, Bishop, Queen, King, Bishop, Knight, Rook};
        Setup setup{.unmoved = {{0, 0}, {0, 7}, {7, 0}, {7, 7}}};
        for (std::uint8_t file = 0; file < 8; ++file) {
            setup.place({{file, 0}, pieceOf(Side::White, backRank[file])});
            setup.place({{file, 1}, pieceOf(Side::White, Pawn)});
            setup.place({{file, 6}, pieceOf(Side::Black, Pawn)});
            setup.place({{file, 7}, pieceOf(Side::Black, backRank[file])});
        }
        return Board(setup);
    }();
    return board;
}

} // namespace kifolio::chess
