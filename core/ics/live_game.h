#pragma once

#include "core/ics/board_report.h"
#include "core/tree/edit.h"

#include <map>

namespace kifolio::ics {

struct ListedMove {
    std::string text;
    std::optional<Milliseconds> took;
};

/// A game as the server has told it so far.
class LiveGame {
public:
    /// Fails if no known rules can play from the board. `kind` is the server's word for it, such as "blitz".
    [[nodiscard]] static Result<LiveGame> from(const BoardReport& report, std::string_view kind);

    /// Takes the next move, a move taken back, or else starts anew from the board.
    [[nodiscard]] Result<> follow(const BoardReport& report);
    /// Whether the moves from the start are missing.
    [[nodiscard]] bool isPartial() const { return firstPly_ > 0; }
    /// Puts the earlier moves in front, if they lead to a position that is known. An empty start is the usual one.
    bool complete(const std::string& start, std::span<const ListedMove> listed);
    void setTag(std::string_view name, std::string_view value);
    /// The reason becomes the last comment.
    void end(GameResult result, std::string reason);

    [[nodiscard]] const BoardReport& report() const { return report_; }
    [[nodiscard]] bool isOver() const { return ending_.has_value(); }
    [[nodiscard]] bool hasMoves() const { return !moves_.empty(); }
    [[nodiscard]] std::optional<Side> usersSide() const;
    [[nodiscard]] Game game() const;

    /// Makes the server's moves the main line of a game that the user may have annotated, and keeps the notes.
    /// Returns the last move's node.
    NodeId writeInto(GameEditor& editor) const;

private:
    LiveGame() = default;
    [[nodiscard]] Result<> restart(const BoardReport& report);
    [[nodiscard]] std::unique_ptr<Position> positionAfter(std::size_t moves) const;

    const Rules* rules_ = nullptr;
    std::string kind_;
    std::string start_;
    int firstPly_ = 0;
    std::vector<Move> moves_;
    std::map<int, Milliseconds> clocks_; ///< The mover's, by the ply that the move led to.
    std::map<int, Milliseconds> taken_;
    std::vector<Tag> tags_;
    std::string lostMoves_; ///< Those before a gap, as text.
    GameResult result_ = GameResult::Unknown;
    std::optional<std::string> ending_;
    BoardReport report_;
};

} // namespace kifolio::ics
