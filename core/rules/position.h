#pragma once

#include "core/base/result.h"
#include "core/rules/score.h"
#include "core/rules/setup.h"

#include <memory>
#include <span>
#include <string>
#include <string_view>

namespace kifolio {

class Rules;

/// What a move did to the board, for a view to animate.
struct Transition {
    struct Slide {
        Piece piece;
        Square from;
        Square to;
    };
    std::vector<Slide> slides;
    std::vector<Square> changed; ///< Every square whose content may differ now.
    std::string brokenRule;      ///< Set when a record's move was carried out although the rules forbid it.
};

enum class GameResult : std::uint8_t { Unknown, WhiteWon, BlackWon, Draw };

/// "1-0", "0-1", "1/2-1/2" or "*".
[[nodiscard]] std::string_view resultText(GameResult result);

/// The end of a game by the rules, or a draw that a player may claim.
struct Outcome {
    /// Goal is an end of the game's own, such as a third check, a king blown up or the count of discs.
    enum class Reason : std::uint8_t { Checkmate, Stalemate, Repetition, MoveLimit, DeadMaterial, Goal };
    GameResult result = GameResult::Unknown;
    Reason reason = Reason::Checkmate;
    bool operator==(const Outcome&) const = default;
};

/// The number that notation gives the next move.
struct MoveNumber {
    int value = 1;
    bool isReply = false; ///< The second move under this number, as in "12...".
    bool operator==(const MoveNumber&) const = default;
};

/// A playable position with the history that its rules need. One thread at a time may use it.
class Position {
public:
    virtual ~Position() = default;

    [[nodiscard]] virtual const Rules& rules() const = 0;
    [[nodiscard]] virtual std::unique_ptr<Position> clone() const = 0;

    /// Rights that cannot be used, such as an en passant square with no legal capture, are left out.
    [[nodiscard]] virtual Setup setup() const = 0;
    [[nodiscard]] virtual Side turn() const = 0;
    [[nodiscard]] virtual MoveNumber moveNumber() const = 0;
    /// The royal pieces of the side to move that are in check.
    [[nodiscard]] virtual std::vector<Square> checkedSquares() const = 0;
    [[nodiscard]] virtual std::optional<Outcome> outcome() const = 0;

    /// The legal moves whose first legs are `prefix`.
    [[nodiscard]] virtual std::vector<Move> legalMoves(std::span<const Leg> prefix) const = 0;
    [[nodiscard]] std::vector<Move> legalMoves() const { return legalMoves({}); }
    [[nodiscard]] bool isLegal(const Move& move) const;
    /// The ways in which a player may trace the move on the board; the first is the one to highlight.
    /// Castling is both the king's step and the king onto its rook.
    [[nodiscard]] virtual std::vector<std::vector<Leg>> gestures(const Move& move) const;

    /// Reads a move in any usual notation, without its number or marks such as "!?". A pass is "--".
    [[nodiscard]] virtual Result<Move> parseMove(std::string_view text) const = 0;
    /// The move in standard notation.
    [[nodiscard]] virtual std::string moveText(const Move& move) const = 0;
    /// The move as people read it, where the standard notation is one for files: "Q16" for B[pd].
    [[nodiscard]] virtual std::string moveLabel(const Move& move) const { return moveText(move); }

    /// Carries out a move that legalMoves, parseMove or a stored game gave for this position.
    virtual Transition play(const Move& move) = 0;
    /// Sets squares and the turn outright.
    virtual void rearrange(std::span<const Placement> placements, std::optional<Side> turn) = 0;
    Transition apply(const Step& step);

    /// Counts the board with these stones taken as dead; nothing in a game that is not decided by counting.
    [[nodiscard]] virtual std::optional<Score> score(std::span<const Square> dead, double komi) const;
    /// The stones that live or die with the one on this square, sorted; none on an empty square or in such a game.
    [[nodiscard]] virtual std::vector<Square> groupAt(Square square) const;

    /// Counts the move sequences of this length.
    [[nodiscard]] virtual std::uint64_t perft(int depth) const;

protected:
    Position() = default;
    Position(const Position&) = default;
};

} // namespace kifolio
