#pragma once

#include "core/chess/board.h"
#include "core/rules/keys.h"
#include "core/rules/position.h"

namespace kifolio::chess {

class ChessPosition final : public Position {
public:
    ChessPosition(const Rules& rules, const Board& board) : rules_(rules), board_(board) {}

    [[nodiscard]] const Rules& rules() const override { return rules_; }
    [[nodiscard]] std::unique_ptr<Position> clone() const override { return std::make_unique<ChessPosition>(*this); }
    [[nodiscard]] Setup setup() const override { return board_.setup(); }
    [[nodiscard]] Side turn() const override { return board_.turn(); }
    [[nodiscard]] MoveNumber moveNumber() const override { return {board_.moveNumber(), turn() == Side::Black}; }
    [[nodiscard]] std::vector<Square> checkedSquares() const override;
    [[nodiscard]] std::optional<Outcome> outcome() const override;
    [[nodiscard]] std::vector<Move> legalMoves(std::span<const Leg> prefix) const override;
    [[nodiscard]] std::vector<std::vector<Leg>> gestures(const Move& move) const override;
    [[nodiscard]] Result<Move> parseMove(std::string_view text) const override;
    [[nodiscard]] std::string moveText(const Move& move) const override;
    Transition play(const Move& move) override;
    void rearrange(std::span<const Placement> placements, std::optional<Side> turn) override;
    [[nodiscard]] std::uint64_t perft(int depth) const override;

private:
    const Rules& rules_;
    Board board_;
    std::vector<Key> earlier_; ///< Since the last capture or pawn move.
};

} // namespace kifolio::chess
