#pragma once

#include "core/engines/engine_spec.h"
#include "core/play/ending.h"
#include "core/play/game_clock.h"
#include "core/tree/edit.h"

#include <map>

namespace kifolio {

constexpr int fullStrength = 20;

struct Contestant {
    std::string name;
    std::optional<EngineSpec> engine; ///< Nothing for a person.
    int strength = fullStrength;      ///< An engine's, from 0.
    std::filesystem::path book;       ///< An engine plays from it while it has a move. Empty for none.
};

/// Who plays, and on what terms.
struct PlayTerms {
    std::array<Contestant, 2> players; ///< By side.
    TimeControl control;
    int handicap = 0;           ///< For a game from the usual start.
    std::optional<double> komi; ///< The usual one unless given.

    [[nodiscard]] const Contestant& of(Side side) const { return players[static_cast<int>(side)]; }
    [[nodiscard]] Contestant& of(Side side) { return players[static_cast<int>(side)]; }
};

/// A game to be played: the line of `from` as far as the node, without its notes, under new tags.
/// It fails for a position that is impossible or decided, and for a handicap that the board does not have.
[[nodiscard]] Result<Game> gameToPlay(const Game& from, NodeId node, const PlayTerms& terms);

/// The one of these engines that the game's tags name for this side. A file never chooses a command to run.
[[nodiscard]] std::optional<EngineSpec> engineOfRecord(const GameInfo& info, Side side,
                                                       std::span<const EngineSpec> known);

/// Referees a game from the end of its main line on, and keeps its record such that it can be saved and resumed at any
/// moment. It holds no game and reads no time: every call is given the same game, and the caller times the moves.
class Sitting {
public:
    /// The game has rules. Its saved clocks are taken up if the terms have the time control that goes with them.
    Sitting(const Game& game, PlayTerms terms);

    [[nodiscard]] const PlayTerms& terms() const { return terms_; }
    /// The node after which the next move is played.
    [[nodiscard]] NodeId last() const { return last_; }
    [[nodiscard]] const Position& position() const { return *position_; }
    [[nodiscard]] const Contestant& mover() const { return terms_.of(position_->turn()); }
    [[nodiscard]] const GameClock& clock() const { return clock_; }
    [[nodiscard]] const std::optional<Ending>& ending() const { return ending_; }
    /// Both have passed, and the dead stones are to be settled. Another move plays on.
    [[nodiscard]] bool awaitsCount() const { return !ending_ && passes_ >= 2; }
    void playOn() { passes_ = 0; }
    /// A person who makes the very first move may take their time over it.
    [[nodiscard]] bool isTimed() const;
    /// The only person, or else the side to move.
    [[nodiscard]] Side personsSide() const;

    /// Writes the players, the time control and the clocks into the record.
    void begin(GameEditor& editor);
    /// Makes a legal move the main line, unless the flag fell while it was thought about.
    void play(GameEditor& editor, const Move& move, Milliseconds thinking, const Ruling& ruling = {});
    [[nodiscard]] bool hasFlagFallen(Milliseconds thinking) const;
    /// Notes in the record how long the side to move has thought so far. That time is booked only with its move.
    void noteClocks(GameEditor& editor, Milliseconds thinking) const;
    /// `thinking` is how long the side to move has been at it.
    void end(GameEditor& editor, Ending ending, Milliseconds thinking = {});

    [[nodiscard]] bool canTakeBack(const Game& game) const { return takeBackTarget(game).has_value(); }
    /// Removes a person's last move and any answer to it, gives their time back, and reopens a finished game.
    void takeBack(GameEditor& editor);
    /// Carries on from the end of the main line after the game was changed by someone else. Says if that is another.
    bool follow(const Game& game);

private:
    void standAt(const Game& game, NodeId node);
    [[nodiscard]] std::optional<NodeId> takeBackTarget(const Game& game) const;

    PlayTerms terms_;
    NodeId last_ = rootNode;
    std::unique_ptr<Position> position_;
    GameClock clock_;
    std::map<NodeId, GameClock> clocksAfter_; ///< For the nodes that were reached in this sitting.
    std::optional<Ending> ending_;
    int passes_ = 0;
};

} // namespace kifolio
