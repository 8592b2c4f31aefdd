#include "core/chess/line_replay.h"

#include "core/base/processor.h"
#include "core/chess/written_moves.h"

#include <algorithm>

namespace kifolio::chess {
namespace {

using keys::Feature;

/// Like materialKeys, zero for NoKind.
constexpr auto manKeys = [] {
    std::array<std::array<std::array<Key, 64>, NoKind + 1>, 2> table{};
    for (const Side side : {Side::White, Side::Black}) {
        for (const Kind kind : {Pawn, Knight, Bishop, Rook, Queen, King}) {
            for (Cell cell = 0; cell < 64; ++cell)
                table[static_cast<int>(side)][kind][cell] = keys::of(Feature::Man, pieceOf(side, kind), squareOf(cell));
        }
    }
    return table;
}();

Key manKey(Side side, Kind kind, unsigned cell)
{
    return manKeys[static_cast<int>(side)][kind][cell];
}

constexpr auto materialKeys = [] {
    std::array<std::array<Key, NoKind + 1>, 2> table{};
    for (const Side side : {Side::White, Side::Black}) {
        for (const Kind kind : {Pawn, Knight, Bishop, Rook, Queen, King})
            table[static_cast<int>(side)][kind] = keys::of(Feature::Material, pieceOf(side, kind), {});
    }
    return table;
}();

Key materialKey(Side side, Kind kind)
{
    return materialKeys[static_cast<int>(side)][kind];
}

/// The sum of the keys of the men on these cells.
Key menKey(const Board& board, Bitboard cells)
{
    Key key = 0;
    for (cells &= board.occupied(); cells;) {
        const Cell cell = popLowest(cells);
        key += manKey(board.sideAt(cell), board.kindAt(cell), cell);
    }
    return key;
}

Key stateKey(const Board& board)
{
    Key key = board.turn() == Side::Black ? keys::of(Feature::BlackToMove, {}, {}) : 0;
    for (Bitboard rooks = board.castlingRooks(); rooks;)
        key += keys::of(Feature::Unmoved, {}, squareOf(popLowest(rooks)));
    return board.enPassant() ? key + keys::of(Feature::EnPassant, {}, squareOf(lowest(board.enPassant()))) : key;
}

[[gnu::noinline]] LineTrace::Phase firstPhase(const Board& board)
{
    LineTrace::Phase phase{.pawns = menKey(board, board.men(Pawn))};
    for (Bitboard cells = board.occupied(); cells;) {
        const Cell cell = popLowest(cells);
        phase.material += materialKey(board.sideAt(cell), board.kindAt(cell));
    }
    return phase;
}

/// Updates the phase for a move that is about to be played, and says whether it changed.
bool advancePhase(LineTrace::Phase& phase, const Board& /*board*/, UsualMove move)
{
    const bool isPawn = move.kind == Pawn;
    phase.material -= materialKey(opponent(move.side), move.taken);
    phase.pawns += ((manKey(move.side, Pawn, move.to) - manKey(move.side, Pawn, move.from)) & allIf(isPawn)) -
                   (manKey(opponent(move.side), Pawn, move.to) & allIf(move.taken == Pawn));
    return isPawn | (move.taken != NoKind);
}

bool advancePhase(LineTrace::Phase& phase, const Board& board, ChessMove move)
{
    const Side mover = board.turn();
    if (move.isNull() || board.isCastling(move))
        return false;
    const Cell target = board.isEnPassant(move) ? move.to ^ 8 : move.to;
    const Kind taken = board.kindAt(target);
    if (taken != NoKind) {
        phase.material -= materialKey(opponent(mover), taken);
        phase.pawns -= taken == Pawn ? manKey(opponent(mover), Pawn, target) : 0;
    }
    if (board.kindAt(move.from) != Pawn)
        return taken != NoKind;
    phase.pawns -= manKey(mover, Pawn, move.from);
    if (move.promotion == NoKind)
        phase.pawns += manKey(mover, Pawn, move.to);
    else
        phase.material += materialKey(mover, move.promotion) - materialKey(mover, Pawn);
    return true;
}

} // namespace

[[gnu::noinline]] Key keyOf(const Board& board)
{
    return menKey(board, board.occupied()) + stateKey(board);
}

KIFOLIO_TUNED [[gnu::flatten]] std::optional<std::string> packMoves(LineCodec& codec,
                                                                    std::span<const std::string_view> moves)
{
    thread_local std::string room;
    room.resize(std::max(room.size(), moves.size() * LineCodec::longestCode));
    char* end = room.data();
    const bool isWhole = forEachWrittenMove(codec.board(), moves, [&](auto move) {
        end = codec.write(move, end);
        codec.play(move);
        return true;
    });
    return isWhole ? std::optional(std::string(room.data(), end)) : std::nullopt;
}

[[gnu::flatten]] void writeSteps(LineCodec& codec, std::string_view steps, WrittenLine& written)
{
    const Board& board = codec.board();
    written.moves.resize(steps.size());
    written.texts.resize(steps.size() * longestSan);
    WrittenLine::Entry* entry = written.moves.data();
    char* end = written.texts.data();
    codec.forEachMove(steps, [&]<typename AnyMove>(AnyMove move) {
        const char* first = end;
        const Side mover = board.turn();
        entry->number.value = board.moveNumber();
        entry->number.isReply = mover == Side::Black;
        end = writeSan(board, move, end);
        codec.play(move);
        if constexpr (isUsualMove<AnyMove>)
            end = writeCheckSign(board, move.side, end);
        else if (!move.isNull())
            end = writeCheckSign(board, mover, end);
        entry++->size = static_cast<std::uint32_t>(end - first);
        return true;
    });
    written.moves.resize(entry - written.moves.data());
    written.texts.resize(end - written.texts.data());
}

[[gnu::flatten]] void traceSteps(LineCodec& codec, std::string_view steps, LineTrace& trace)
{
    static const LineTrace::Phase usualStart = firstPhase(initialBoard());
    LineTrace::Phase phase = codec.board() == initialBoard() ? usualStart : firstPhase(codec.board());
    // Every move writes a phase, which is kept only if it is a new one.
    thread_local std::vector<LineTrace::Phase> room;
    room.resize(std::max(room.size(), steps.size() + 1));
    LineTrace::Phase* end = room.data();
    *end++ = phase;
    codec.forEachMove(steps, [&](auto move) {
        const bool isNew = advancePhase(phase, codec.board(), move);
        end->first = ++phase.first;
        end->pawns = phase.pawns;
        end->material = phase.material;
        end += static_cast<std::size_t>(isNew);
        codec.play(move);
        return true;
    });
    trace.phases.assign(room.data(), end);
    trace.moves = phase.first;
    trace.finalMen = static_cast<std::uint16_t>(std::popcount(codec.board().occupied()));
}

[[gnu::flatten]] void appendKeys(LineCodec& codec, std::string_view steps, std::size_t count, std::vector<Key>& keys)
{
    constexpr Key blackToMove = keys::of(Feature::BlackToMove, {}, {});
    static const Key usualStart = keyOf(initialBoard());
    const Board& board = codec.board();
    if (keys.size() >= count)
        return;
    Key key = board == initialBoard() ? usualStart : keyOf(board);
    keys.push_back(key);
    codec.forEachMove(steps, [&]<typename AnyMove>(AnyMove move) {
        if (keys.size() == count)
            return false;
        const Bitboard rights = board.castlingRooks() | board.enPassant();
        codec.play(move);
        if constexpr (isUsualMove<AnyMove>) {
            key += manKey(move.side, move.kind, move.to) - manKey(move.side, move.kind, move.from) -
                   manKey(opponent(move.side), move.taken, move.to) +
                   (move.side == Side::White ? blackToMove : -blackToMove);
        }
        if (!isUsualMove<AnyMove> || rights != (board.castlingRooks() | board.enPassant()))
            key = keyOf(board);
        keys.push_back(key);
        return true;
    });
}

} // namespace kifolio::chess
