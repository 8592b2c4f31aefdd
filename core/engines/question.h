#pragma once

#include "core/engines/coordinates.h"
#include "core/engines/search.h"

#include <map>

namespace kifolio {

/// A request in the form that protocols can say: a position, and then nothing but lawful moves.
struct Question {
    SearchRequest request;
    /// The position after the last step that no engine would accept as a move, such as a set-up or a null move.
    std::shared_ptr<const Position> base;
    std::vector<Move> moves;
    std::shared_ptr<const Position> position; ///< After the moves.
    /// By the index of a move: what an engine has said that it changes besides. The engine needs no telling.
    std::map<std::size_t, std::vector<Placement>> updates;
    bool isFischer = false;  ///< The game began with a king or a rook that castles from an unusual square.
    bool isRefereed = false; ///< The rules accept any move, and the engine has the last word.
    bool wantsThought = true;
    Dialect dialect;

    /// Fails for a position that engines are known to crash on.
    [[nodiscard]] static Result<Question> from(SearchRequest request);

    [[nodiscard]] const Rules& rules() const { return position->rules(); }
    [[nodiscard]] bool isAnalysis() const { return request.purpose == SearchRequest::Purpose::Analysis; }
    [[nodiscard]] Step stepAt(std::size_t index) const;
    [[nodiscard]] bool excludes(const Move& move) const;
    /// The legal moves that are not excluded.
    [[nodiscard]] std::vector<Move> candidates() const;
    /// Reads an engine's moves from the position, as far as they are legal.
    [[nodiscard]] std::vector<Move> readLine(std::span<const std::string_view> texts) const;
    /// A score for the side to move, as White sees it.
    [[nodiscard]] Evaluation centipawns(int forMover) const;
    [[nodiscard]] Evaluation mate(int movesForMover) const;
};

} // namespace kifolio
