#pragma once

#include "core/engines/search.h"

namespace kifolio {

/// A request in the form that protocols can say: a position, and then nothing but lawful moves.
struct Question {
    SearchRequest request;
    /// The position after the last step that no engine would accept as a move, such as a set-up or a null move.
    std::shared_ptr<const Position> base;
    std::vector<Move> moves;
    std::shared_ptr<const Position> position; ///< After the moves.

    /// Fails for a position that engines are known to crash on.
    [[nodiscard]] static Result<Question> from(SearchRequest request);

    [[nodiscard]] const Rules& rules() const { return position->rules(); }
    [[nodiscard]] bool isAnalysis() const { return request.purpose == SearchRequest::Purpose::Analysis; }
    [[nodiscard]] bool isChess960() const { return rules().variant() == "chess960"; }
    [[nodiscard]] bool excludes(const Move& move) const;
    /// The legal moves that are not excluded.
    [[nodiscard]] std::vector<Move> candidates() const;
    /// Reads an engine's moves from the position, as far as they are legal.
    [[nodiscard]] std::vector<Move> readLine(std::span<const std::string_view> texts) const;
    /// A score for the side to move, as White sees it.
    [[nodiscard]] Evaluation centipawns(int forMover) const;
    [[nodiscard]] Evaluation mate(int movesForMover) const;
};

/// "e2e4" or "e7e8q". Castling is the king's own step, but in Chess960 the king onto its rook.
[[nodiscard]] std::string coordinateText(const Position& position, const Move& move);

} // namespace kifolio
