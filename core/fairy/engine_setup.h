#pragma once

#include "core/base/result.h"
#include "core/rules/setup.h"

#include <string>

namespace kifolio::fairy {

/// What an engine's "setup" command says: "(PIECETOCHAR) WxH+S_PARENT FEN", of which only the FEN is needed.
struct EngineSetup {
    static constexpr int kingImage = 1000;
    struct Entry {
        std::string letter; ///< White's.
        int image = 0;      ///< The place in XBoard's row of pictures, which also tells how the piece moves.
        std::string alias;
    };

    std::vector<Entry> pieces;
    BoardSize size;
    bool hasHands = false;
    std::string parent; ///< Empty if it names none.
    std::string fen;    ///< Perhaps a meta-FEN. Short ranks are filled up.
};

[[nodiscard]] Result<EngineSetup> readEngineSetup(std::string_view text);

/// How many squares a rank of a FEN has, if each piece has one letter.
[[nodiscard]] int widthOfRank(std::string_view rank);

/// The pieces that stand in a FEN's board and hands, by White's letters.
[[nodiscard]] std::vector<std::string> lettersIn(std::string_view fen);

} // namespace kifolio::fairy
