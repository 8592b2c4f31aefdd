#include "core/chess/line_replay.h"

#include "core/base/processor.h"
#include "core/chess/san.h"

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

template <typename AnyMove>
constexpr bool isUsualMove = std::is_same_v<AnyMove, UsualMove>;

/// As LineCodec::forEachMove, for written moves. False if it stopped early, or at a move that cannot be played.
template <typename Visit>
bool forEachWrittenMove(const Board& board, std::span<const std::string_view> texts, Visit visit)
{
    const auto visitAs = [&](Side side, std::string_view text) {
        if (const auto move = parseUsualSan(board, side, text)) [[likely]]
            return visit(*move);
        const auto move = parseSan(board, text);
        return move && visit(*move);
    };
    std::size_t next = 0;
    if (board.turn() == Side::Black && !texts.empty() && !visitAs(Side::Black, texts[next++]))
        return false;
    // A move for each side, so that the side is a constant.
    for (; next < texts.size(); next += 2) {
        if (!visitAs(Side::White, texts[next]) || (next + 1 < texts.size() && !visitAs(Side::Black, texts[next + 1])))
            return false;
    }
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

    [[nodiscard, gnu::flatten]] std::optional<Hit> find(Line line) const override
    {
        std::optional<LineCodec> codec = source_(line.start);
        if (!codec)
            return std::nullopt;
        const Board& board = codec->board();
        // No pawn returns to its second rank, unless the game began with one behind it.
        const Bitboard mustStay = board.men(Pawn) & (rankMask(0) | rankMask(7)) ? 0 : homePawns_;
        Ply ply = 0;
        const auto goesOn = [&] { return (board.men(Pawn) & mustStay) == mustStay && !test_(board); };
        std::optional<ChessMove> next;
        codec->forEachMove(line.steps, [&]<typename AnyMove>(AnyMove move) {
            if (goesOn()) {
                codec->play(move);
                ++ply;
                return true;
            }
            if constexpr (isUsualMove<AnyMove>)
                next = move.plain();
            else
                next = move;
            return false;
        });
        if (!test_(board))
            return std::nullopt;
        return Hit{ply, next ? std::optional(toMove(*next, board.turn())) : std::nullopt};
    }

    [[nodiscard, gnu::flatten]] bool mayFindIn(std::span<const std::string_view> moves) const override
    {
        Board board = initialBoard();
        const auto isTooLate = [&] { return (board.men(Pawn) & homePawns_) != homePawns_; };
        const bool hasEnded = forEachWrittenMove(board, moves, [&](auto move) {
            if (isTooLate() || test_(board))
                return false;
            board.play(move);
            return true;
        });
        // What follows a move that cannot be played is for the reader to judge.
        return test_(board) || !(hasEnded || isTooLate());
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
