#pragma once

#include "core/fairy/ending.h"
#include "core/fairy/honour_count.h"

namespace kifolio::fairy {

class FairyPosition final : public Position {
public:
    FairyPosition(const Rules& rules, Board board);

    [[nodiscard]] const Rules& rules() const override { return rules_; }
    [[nodiscard]] std::unique_ptr<Position> clone() const override { return std::make_unique<FairyPosition>(*this); }
    [[nodiscard]] Setup setup() const override { return board_.setup(); }
    [[nodiscard]] Side turn() const override { return board_.turn(); }
    [[nodiscard]] MoveNumber moveNumber() const override;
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
    [[nodiscard]] Move moveOf(const Action& action) const;
    /// Nothing unless the move is legal, or a pass.
    [[nodiscard]] std::optional<Action> actionOf(const Move& move) const;

    Transition playUnchecked(const Move& move);

    const Rules& rules_;
    Board board_;
    std::vector<Visit> earlier_;
    HonourCount count_;
};

} // namespace kifolio::fairy
