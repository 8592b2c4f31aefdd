#pragma once

#include "core/rules/rules.h"

namespace kifolio::openings {

/// A move as a book stores it. It has a meaning only together with a Place.
enum class MoveCode : std::uint32_t {};

class Place;
using PlacePtr = std::shared_ptr<const Place>;

/// A position as books know it. Chess has Polyglot's keys and codes. Where the rules have shapes, a position has one
/// key however the board is turned, and moves that its symmetry makes alike have one code. Immutable.
class Place {
public:
    Place() = default;
    virtual ~Place() = default;
    Place(const Place&) = delete;
    Place& operator=(const Place&) = delete;

    [[nodiscard]] virtual Key key() const = 0;
    [[nodiscard]] virtual Side turn() const = 0;
    [[nodiscard]] virtual std::unique_ptr<Position> position() const = 0;
    /// Nothing for a move that a book cannot hold: one out of turn, or a null move in chess.
    [[nodiscard]] virtual std::optional<MoveCode> codeOf(const Move& move) const = 0;
    /// Nothing if the code is not that of a legal move.
    [[nodiscard]] virtual std::optional<Move> moveOf(MoveCode code) const = 0;
    /// What a code says, legal or not, such as "e2e5".
    [[nodiscard]] virtual std::string rawText(MoveCode code) const = 0;
    [[nodiscard]] virtual PlacePtr after(const Move& move) const = 0;
};

/// Polyglot's key counts a pawn's double step even where a pin forbids the capture, which a Position forgets. If the
/// position was read from a FEN, `text` is that, and tells.
[[nodiscard]] PlacePtr placeOf(const Position& position, std::string_view text = {});
[[nodiscard]] PlacePtr startOf(const Rules& rules);

/// Whether books of this game are Polyglot files. The others are game trees.
[[nodiscard]] bool usesPolyglot(const Rules& rules);
/// Whether a book of the first rules can hold the moves of a game of the second, which may be null.
[[nodiscard]] bool covers(const Rules& book, const Rules* game);

} // namespace kifolio::openings
