#include "core/chess/line_replay.h"

#include <algorithm>

namespace kifolio::chess {
namespace {

using keys::Feature;

constexpr auto manKeys = [] {
    std::array<std::array<std::array<Key, 64>, 6>, 2> table{};
    for (const Side side : {Side::White, Side::Black}) {
        for (const Kind kind : {Pawn, Knight, Bishop, Rook, Queen, King}) {
            for (Cell cell = 0; cell < 64; ++cell)
                table[static_cast<int>(side)][kind][cell] = keys::of(Feature::Man, pieceOf(side, kind), squareOf(cell));
        }
    }
    return table;
}();

Key manKey(Side side, Kind kind, Cell cell)
{
    return manKeys[static_cast<int>(side)][kind][cell];
}

Key materialKey(Side side, Kind kind)
{
    return keys::of(Feature::Material, pieceOf(side, kind), {});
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

Bitboard touchedCells(const Board& board, ChessMove move)
{
    const Bitboard ends = bit(move.from) | bit(move.to);
    if (board.isCastling(move))
        return ends | bit(castledCells(move).king) | bit(castledCells(move).rook);
    return board.isEnPassant(move) ? ends | bit(move.to ^ 8) : ends;
}

LineTrace::Phase firstPhase(const Board& board)
{
    LineTrace::Phase phase{.pawns = menKey(board, board.men(Pawn))};
    for (Bitboard cells = board.occupied(); cells;) {
        const Cell cell = popLowest(cells);
        phase.material += materialKey(board.sideAt(cell), board.kindAt(cell));
    }
    return phase;
}

/// Updates the phase for a move that is about to be played, and says whether it changed.
bool advancePhase(LineTrace::Phase& phase, const Board& board, ChessMove move)
{
    if (move.isNull() || board.isCastling(move))
        return false;
    const Side mover = board.turn();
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

/// Replays a line until `test` holds or no later position can match.
template <typename Test>
class ReplaySearch final : public LineSearch {
public:
    /// `needed` are men that must stand on their squares.
    ReplaySearch(CodecSource source, const Board& needed, Test test) : source_(std::move(source)), test_(test)
    {
        for (const Side side : {Side::White, Side::Black})
            homePawns_ |= needed.men(side, Pawn) & rankMask(side == Side::White ? 1 : 6);
    }

    [[nodiscard]] std::optional<Hit> find(Line line) const override
    {
        std::optional<LineCodec> codec = source_(line.start);
        if (!codec)
            return std::nullopt;
        const Board& board = codec->board();
        // No pawn returns to its second rank, unless the game began with one behind it.
        const Bitboard mustStay = board.men(Pawn) & (rankMask(0) | rankMask(7)) ? 0 : homePawns_;
        for (Ply ply = 0; (board.men(Pawn) & mustStay) == mustStay; ++ply) {
            const auto move = codec->read(line.steps);
            if (test_(board))
                return Hit{ply, move ? std::optional(toMove(*move, board.turn())) : std::nullopt};
            if (!move)
                break;
            codec->play(*move);
        }
        return std::nullopt;
    }

private:
    CodecSource source_;
    Test test_;
    Bitboard homePawns_ = 0;
};

bool hasAllMenOf(const Board& board, const Board& wanted)
{
    if ((wanted.men(Side::White) & ~board.men(Side::White)) | (wanted.men(Side::Black) & ~board.men(Side::Black)))
        return false;
    return std::ranges::none_of(std::array{Pawn, Knight, Bishop, Rook, Queen, King},
                                [&](Kind kind) { return wanted.men(kind) & ~board.men(kind); });
}

template <typename Test>
std::unique_ptr<LineSearch> searchWith(CodecSource source, const Board& needed, Test test)
{
    return std::make_unique<ReplaySearch<Test>>(std::move(source), needed, test);
}

} // namespace

Key keyOf(const Board& board)
{
    return menKey(board, board.occupied()) + stateKey(board);
}

void traceSteps(LineCodec& codec, std::string_view steps, LineTrace& trace)
{
    static const LineTrace::Phase usualStart = firstPhase(initialBoard());
    LineTrace::Phase phase = codec.board() == initialBoard() ? usualStart : firstPhase(codec.board());
    trace.phases.assign(1, phase);
    trace.moves = 0;
    while (const auto move = codec.read(steps)) {
        phase.first = ++trace.moves;
        if (advancePhase(phase, codec.board(), *move))
            trace.phases.push_back(phase);
        codec.play(*move);
    }
    trace.finalMen = static_cast<std::uint16_t>(std::popcount(codec.board().occupied()));
}

void appendKeys(LineCodec& codec, std::string_view steps, std::size_t count, std::vector<Key>& keys)
{
    const Board& board = codec.board();
    for (Key men = menKey(board, board.occupied()); keys.size() < count;) {
        keys.push_back(men + stateKey(board));
        const auto move = codec.read(steps);
        if (!move)
            return;
        const Bitboard touched = touchedCells(board, *move);
        men -= menKey(board, touched);
        codec.play(*move);
        men += menKey(board, touched);
    }
}

std::unique_ptr<LineSearch> makeSearch(const Pattern& pattern, CodecSource source)
{
    if (const auto* exact = std::get_if<ExactPosition>(&pattern)) {
        const Board wanted(exact->setup);
        return searchWith(std::move(source), wanted, [wanted, detail = exact->detail](const Board& board) {
            return board.occupied() == wanted.occupied() && hasAllMenOf(board, wanted) &&
                   (detail < SetupDetail::Turn || board.turn() == wanted.turn()) &&
                   (detail < SetupDetail::Rights || board.castlingRooks() == wanted.castlingRooks()) &&
                   (detail < SetupDetail::EnPassant || board.enPassant() == wanted.enPassant());
        });
    }
    if (const auto* material = std::get_if<Material>(&pattern)) {
        std::array<int, 12> counts{};
        for (const Piece piece : material->pieces)
            ++counts.at(2 * static_cast<std::size_t>(piece.type) + static_cast<std::size_t>(piece.side));
        return searchWith(
            std::move(source), Board(), [counts, total = std::ssize(material->pieces)](const Board& board) {
                bool same = std::popcount(board.occupied()) == total;
                for (int i = 0; same && i < 12; ++i)
                    same = std::popcount(board.men(static_cast<Side>(i % 2), static_cast<Kind>(i / 2))) == counts[i];
                return same;
            });
    }
    const auto& arrangement = std::get<Arrangement>(pattern);
    const Board wanted(Setup{.men = arrangement.men});
    return searchWith(std::move(source), wanted, [wanted, onlyThese = arrangement.noOtherPawns](const Board& board) {
        return (!onlyThese || board.men(Pawn) == wanted.men(Pawn)) && hasAllMenOf(board, wanted);
    });
}

} // namespace kifolio::chess
