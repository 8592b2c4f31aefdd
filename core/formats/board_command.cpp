#include "core/formats/board_command.h"

#include "core/rules/placements.h"
#include "core/tree/comment.h"
#include "core/variants/unchecked.h"

namespace kifolio {

std::string boardCommandValue(const Rules& rules, const Setup& board)
{
    std::string fen = rules.setupText(board);
    if (const std::size_t open = fen.find('['); open != std::string::npos)
        fen.erase(open, fen.find(']') + 1 - open);
    return fen;
}

Result<std::vector<Placement>> placementsOfComment(std::string_view comment, const Position& position)
{
    if (comment.find("[%fen") == std::string_view::npos || !isUnchecked(position.rules()))
        return {};
    for (const auto& [name, value] : commandsIn(comment)) {
        if (name != "fen")
            continue;
        const auto board = position.rules().parseSetup(value);
        if (!board)
            return failure("bad [%fen]: {}", board.error().message);
        return placementsBetween(position.setup(), board->setup);
    }
    return {};
}

} // namespace kifolio
