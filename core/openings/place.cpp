#include "core/openings/place.h"

#include "core/base/ascii.h"
#include "core/book/polyglot.h"
#include "core/chess/chess_position.h"
#include "core/chess/chess_rules.h"
#include "core/chess/movegen.h"

#include <algorithm>

namespace kifolio::openings {
namespace {

class PolyglotPlace final : public Place {
public:
    PolyglotPlace(const Rules& rules, const chess::Board& board, Key key) : rules_(rules), board_(board), key_(key) {}

    [[nodiscard]] Key key() const override { return key_; }
    [[nodiscard]] Side turn() const override { return board_.turn(); }
    [[nodiscard]] std::unique_ptr<Position> position() const override
    {
        return std::make_unique<chess::ChessPosition>(rules_, board_);
    }

    [[nodiscard]] std::optional<MoveCode> codeOf(const Move& move) const override
    {
        if (move.legs.empty())
            return std::nullopt;
        return MoveCode{book::polyglotCode(chess::toChessMove(move))};
    }

    [[nodiscard]] std::optional<Move> moveOf(MoveCode code) const override
    {
        for (const chess::ChessMove move : chess::legalMoves(board_)) {
            if (MoveCode{book::polyglotCode(move)} == code)
                return chess::toMove(move, turn());
        }
        return std::nullopt;
    }

    [[nodiscard]] std::string rawText(MoveCode code) const override
    {
        const auto bits = static_cast<std::uint32_t>(code);
        const auto name = [&](std::uint32_t cell) { return rules_.squareName(chess::squareOf(cell & 63)); };
        constexpr std::string_view promotions = " nbrq";
        const std::uint32_t promotion = bits >> 12;
        return name(bits >> 6) + name(bits) +
               (promotion == 0 ? "" : std::string(1, promotion < promotions.size() ? promotions[promotion] : '?'));
    }

    [[nodiscard]] PlacePtr after(const Move& move) const override
    {
        const chess::ChessMove played = chess::toChessMove(move);
        chess::Board next = board_;
        next.play(played);
        return std::make_shared<PolyglotPlace>(rules_, next, book::polyglotKeyAfter(board_, played));
    }

private:
    const Rules& rules_;
    chess::Board board_;
    Key key_;
};

/// What the key lacks if the FEN names an en passant square that the board has dropped because of a pin.
Key pinnedCaptureKey(const chess::Board& board, std::string_view fen)
{
    const std::vector<std::string_view> fields = words(fen);
    const auto passed = fields.size() > 3 ? chess::standardRules().parseSquare(fields[3]) : std::nullopt;
    const bool whiteStepped = board.turn() == Side::Black;
    if (!passed || board.enPassant() || passed->rank != (whiteStepped ? 2 : 5))
        return 0;
    const chess::ChessMove step{chess::cellAt(passed->file, whiteStepped ? 1 : 6),
                                chess::cellAt(passed->file, whiteStepped ? 3 : 4)};
    Setup before = board.setup();
    before.turn = opponent(before.turn);
    const Piece pawn = chess::pieceOf(before.turn, chess::Pawn);
    if (before.at(chess::squareOf(step.to)) != pawn || before.at(chess::squareOf(step.from)))
        return 0;
    before.place({chess::squareOf(step.to), std::nullopt});
    before.place({chess::squareOf(step.from), pawn});
    return book::polyglotKeyAfter(chess::Board(before), step) ^ book::polyglotKey(board);
}

// A move of one leg is coded as: target (12 bits), origin (12), whether it has an origin (1), piece plus one (6).
// Any other is a hash with the top bit set, which is read back by trying the legal moves.
constexpr std::uint32_t hasOriginBit = 1U << 24;
constexpr int pieceShift = 25;
constexpr std::uint32_t isHashBit = 1U << 31;

std::uint32_t squareBits(Square square)
{
    return square.file * 64U + square.rank;
}

Square squareOfBits(std::uint32_t bits)
{
    return {static_cast<std::uint8_t>(bits >> 6 & 63), static_cast<std::uint8_t>(bits & 63)};
}

std::uint32_t moveBits(const Move& move)
{
    const auto legBits = [](const Leg& leg) {
        return squareBits(leg.to) | (leg.from ? squareBits(*leg.from) << 12 | hasOriginBit : 0);
    };
    const std::uint32_t piece = move.piece ? static_cast<std::uint32_t>(*move.piece) + 1 : 0;
    if (move.legs.size() == 1 && piece < 64)
        return legBits(move.legs.front()) | piece << pieceShift;
    Key hash = scrambled(piece);
    for (const Leg& leg : move.legs)
        hash = scrambled(hash + legBits(leg));
    return static_cast<std::uint32_t>(hash) | isHashBit;
}

class RulesPlace final : public Place {
public:
    explicit RulesPlace(std::unique_ptr<Position> position)
        : position_(std::move(position)), size_(position_->rules().board().size)
    {
        Setup setup = position_->setup();
        if (position_->rules().handsArePrisoners())
            setup.hands.clear();
        const std::vector<PlacedPiece> men = std::exchange(setup.men, {});
        const Key rest = keys::position(setup);
        for (const Symmetry symmetry : std::span(allSymmetries).first(position_->rules().hasShapes() ? 8 : 1)) {
            if (symmetry.map(size_) != size_)
                continue;
            Key key = rest;
            for (const auto& [square, piece] : men)
                key += keys::of(keys::Feature::Man, piece, symmetry.map(square, size_));
            if (toStandard_.empty() || key < key_) {
                key_ = key;
                toStandard_.clear();
            }
            if (key == key_)
                toStandard_.push_back(symmetry);
        }
    }

    [[nodiscard]] Key key() const override { return key_; }
    [[nodiscard]] Side turn() const override { return position_->turn(); }
    [[nodiscard]] std::unique_ptr<Position> position() const override { return position_->clone(); }

    [[nodiscard]] std::optional<MoveCode> codeOf(const Move& move) const override
    {
        if (move.side != turn())
            return std::nullopt;
        std::uint32_t least = UINT32_MAX;
        for (const Symmetry symmetry : toStandard_)
            least = std::min(least, moveBits(Orientation{symmetry}.map(move, size_)));
        return MoveCode{least};
    }

    [[nodiscard]] std::optional<Move> moveOf(MoveCode code) const override
    {
        const auto bits = static_cast<std::uint32_t>(code);
        if (bits & isHashBit) {
            const std::vector<Move> legal = position_->legalMoves();
            const auto found = std::ranges::find_if(legal, [&](const Move& move) { return codeOf(move) == code; });
            return found == legal.end() ? std::nullopt : std::optional(*found);
        }
        const Move move = unpacked(bits);
        return position_->isLegal(move) ? std::optional(move) : std::nullopt;
    }

    [[nodiscard]] std::string rawText(MoveCode code) const override
    {
        const auto bits = static_cast<std::uint32_t>(code);
        const Leg leg = unpacked(bits).legs.front();
        if (bits & isHashBit || !size_.contains(leg.to) || !size_.contains(leg.from.value_or(leg.to)))
            return "?";
        return (leg.from ? position_->rules().squareName(*leg.from) : "") + position_->rules().squareName(leg.to);
    }

    [[nodiscard]] PlacePtr after(const Move& move) const override
    {
        auto next = position_->clone();
        next->play(move);
        return std::make_shared<RulesPlace>(std::move(next));
    }

private:
    /// Of the moves that are alike, the one nearest to the upper right corner, where Go players begin.
    [[nodiscard]] Move unpacked(std::uint32_t bits) const
    {
        Move standard{turn(), {{std::nullopt, squareOfBits(bits)}}};
        if (bits & hasOriginBit)
            standard.legs.front().from = squareOfBits(bits >> 12);
        if (const std::uint32_t piece = bits >> pieceShift & 63)
            standard.piece = static_cast<PieceType>(piece - 1);
        std::vector<Move> alike;
        alike.reserve(toStandard_.size());
        for (const Symmetry symmetry : toStandard_)
            alike.push_back(Orientation{symmetry.inverse()}.map(standard, size_));
        return std::ranges::max(alike, {}, [](const Move& move) {
            const Square to = move.legs.front().to;
            return std::pair(to.file + to.rank, to.file);
        });
    }

    std::unique_ptr<Position> position_;
    BoardSize size_;
    Key key_ = 0;
    std::vector<Symmetry> toStandard_; ///< Each turns the board into the form that has the key.
};

} // namespace

PlacePtr placeOf(const Position& position, std::string_view text)
{
    if (!usesPolyglot(position.rules()))
        return std::make_shared<RulesPlace>(position.clone());
    const chess::Board board(position.setup());
    return std::make_shared<PolyglotPlace>(position.rules(), board,
                                           book::polyglotKey(board) ^ pinnedCaptureKey(board, text));
}

PlacePtr startOf(const Rules& rules)
{
    return placeOf(**rules.startPosition());
}

bool usesPolyglot(const Rules& rules)
{
    return &rules == &chess::standardRules() || &rules == &chess::chess960Rules();
}

bool covers(const Rules& book, const Rules* game)
{
    if (!game || usesPolyglot(book))
        return game && usesPolyglot(*game);
    return game->variant() == book.variant() && game->board().size == book.board().size;
}

} // namespace kifolio::openings
