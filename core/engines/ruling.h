#pragma once

#include "core/rules/position.h"

// What an engine tells of a game whose rules it knows better than we do.
namespace kifolio {

struct ResultClaim {
    GameResult result = GameResult::Unknown;
    std::string reason;
    bool operator==(const ResultClaim&) const = default;
};

/// What it makes of the last move.
struct Ruling {
    bool isRefused = false;
    std::optional<Setup> board; ///< After the move, if it has sent one.
    std::optional<ResultClaim> claim;
};

/// What a person does with a piece while entering a move.
struct Gesture {
    enum class Kind : std::uint8_t { Lift, Put, Hover };
    Kind kind = Kind::Lift;
    Square square;
};

/// An engine's answer to a gesture.
struct Guidance {
    struct Spot {
        enum class Colour : std::uint8_t { Yellow, Red, Magenta, Blue, Cyan, Green, White, Black, Clear };
        Square square;
        Colour colour = Colour::Yellow;
        bool isLegal = true;
        bool operator==(const Spot&) const = default;
    };
    struct Click {
        Square square;
        bool goesOn = false; ///< As with Ctrl held.
        bool operator==(const Click&) const = default;
    };

    std::optional<std::vector<Spot>> spots;
    std::vector<PieceType> choice; ///< What the piece may promote to, the likeliest first.
    std::vector<Click> clicks;
};

/// An engine's "setup" command and its "piece" commands, as spelledRules takes them.
struct GameDescription {
    std::string men;
    std::string setup;
};

} // namespace kifolio
