#include "core/chess/line_search.h"

#include "core/chess/written_moves.h"

#include <algorithm>

namespace kifolio::chess {
namespace {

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
