#pragma once

#include "core/go/rule_set.h"
#include "core/go/scoring.h"
#include "core/rules/rules.h"

namespace kifolio::go {

class GoPosition final : public Position {
public:
    /// The setup's stones must be on the board.
    GoPosition(const Rules& rules, RuleSet ruleSet, const Setup& setup);

    [[nodiscard]] const Rules& rules() const override { return rules_; }
    [[nodiscard]] std::unique_ptr<Position> clone() const override { return std::make_unique<GoPosition>(*this); }

    [[nodiscard]] Setup setup() const override;
    [[nodiscard]] Side turn() const override { return turn_; }
    [[nodiscard]] MoveNumber moveNumber() const override { return {moveNumber_}; }
    [[nodiscard]] std::vector<Square> checkedSquares() const override { return {}; }
    /// Passes stop play, but the result needs the players to agree on the dead stones.
    [[nodiscard]] std::optional<Outcome> outcome() const override { return std::nullopt; }

    using Position::legalMoves;
    [[nodiscard]] std::vector<Move> legalMoves(std::span<const Leg> prefix) const override;

    [[nodiscard]] Result<Move> parseMove(std::string_view text) const override;
    [[nodiscard]] std::string moveText(const Move& move) const override;
    [[nodiscard]] std::string moveLabel(const Move& move) const override;

    Transition play(const Move& move) override;
    void rearrange(std::span<const Placement> placements, std::optional<Side> turn) override;

    [[nodiscard]] std::optional<Score> score(std::span<const Square> dead, double komi) const override;
    [[nodiscard]] std::vector<Square> groupAt(Square square) const override;

private:
    /// A board, by the sum of its stones' keys, and who was to move on it.
    struct Situation {
        Key board;
        Side turn;
    };
    /// A lone stone has just taken a lone stone.
    struct Ko {
        Point taken;
        Point taker;
    };
    struct Played {
        Goban::Removal removal;
        Key board;
        std::string_view brokenRule;
    };

    /// Plays on a goban that equals this position's, and judges the move by this position's history.
    [[nodiscard]] Played playOn(Goban& goban, Point point, Side side) const;
    [[nodiscard]] bool repeats(Situation situation) const;
    void remember();

    const Rules& rules_;
    const RuleSetSpec& ruleSet_;
    Goban goban_;
    Key board_ = 0;
    Side turn_;
    int moveNumber_;
    Prisoners prisoners_{};
    std::optional<Ko> ko_;
    std::vector<Situation> history_; ///< Since the last set-up stone, and only under superko.
};

} // namespace kifolio::go
