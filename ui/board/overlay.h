#pragma once

#include "core/study/markup.h"
#include "core/study/xgf.h"

#include <QString>

namespace kifolio::ui {

class GameCursor;

/// What the user wants to see on a board, whatever the record asks for.
struct BoardOptions {
    bool coordinates = true;
    bool moveNumbers = false;
    bool nextMoves = true;
};

/// Everything that is drawn on the points of a board besides its pieces, in the game's own squares.
struct Overlay {
    struct NextMove {
        Square square;
        Side side = Side::Black;
        bool continuesLine = false;
        std::optional<JosekiClass> josekiClass;
    };
    Markup markup;
    std::vector<NumberedStone> numbers;
    std::vector<NextMove> nextMoves;
    std::optional<Square> lastPlaced;
    std::vector<std::pair<Square, QString>> letters;
    bool hasCoordinates = true;

    /// Whether the record's view takes the point in.
    [[nodiscard]] bool shows(Square square) const;
};

/// The overlay of the cursor's node, without letters.
[[nodiscard]] Overlay overlayAt(const GameCursor& cursor, const BoardOptions& options);

} // namespace kifolio::ui
