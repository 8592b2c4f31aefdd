#include "core/play/ending.h"

#include "core/rules/rules.h"
#include "core/variants/side_names.h"

#include <algorithm>
#include <cmath>

namespace kifolio {

GameResult lossFor(Side side)
{
    return side == Side::White ? GameResult::BlackWon : GameResult::WhiteWon;
}

std::optional<Ending> endingByRules(const Position& position)
{
    const auto outcome = position.outcome();
    if (!outcome)
        return std::nullopt;
    Ending ending{Ending::Cause::Rules, outcome->result};
    const Side winner = outcome->result == GameResult::WhiteWon ? Side::White : Side::Black;
    switch (outcome->reason) {
    case Outcome::Reason::Checkmate: ending.reason = fmt::format("{} mates", sideName(position.rules(), winner)); break;
    case Outcome::Reason::Stalemate: ending.reason = "Stalemate"; break;
    case Outcome::Reason::Repetition:
        ending.reason = outcome->result == GameResult::Draw ? "Draw by repetition"
                                                            : fmt::format("{} loses by a forbidden repetition",
                                                                          sideName(position.rules(), opponent(winner)));
        break;
    case Outcome::Reason::MoveLimit:
        ending.reason = position.setup().quietPlies / 2 == 50 || position.rules().family() == "chess"
                            ? "Draw by the fifty-move rule"
                            : "Draw by the limit on quiet moves";
        break;
    case Outcome::Reason::DeadMaterial: ending.reason = "Draw by insufficient material"; break;
    case Outcome::Reason::Goal: ending.reason = "The game has ended by its rules"; break;
    }
    return ending;
}

Ending endingByTime(const Position& position)
{
    const Side side = position.turn();
    // A bare king can still win where it has a goal to reach or pieces in hand, and then two kings are no draw.
    const auto isDeadWithoutOwnMen = [&] {
        Setup bare = position.setup();
        std::erase_if(bare.men, [&](const PlacedPiece& man) {
            return man.piece.side == side && !position.rules().kindOf(man.piece.type).isRoyal;
        });
        std::erase_if(bare.hands, [&](Piece piece) { return piece.side == side; });
        const auto rest = bare.men.size() == 2 ? position.rules().positionFrom(bare) : failure("there are more");
        return rest && (*rest)->outcome() == Outcome{GameResult::Draw, Outcome::Reason::DeadMaterial};
    };
    if (isDeadWithoutOwnMen())
        return {Ending::Cause::Time, GameResult::Draw,
                fmt::format("{} is out of time against a bare king", sideName(position.rules(), side))};
    return {Ending::Cause::Time, lossFor(side), fmt::format("{} loses on time", sideName(position.rules(), side))};
}

Ending endingByCount(const Score& score)
{
    const double lead = score.blackLead();
    if (lead == 0)
        return {Ending::Cause::Count, GameResult::Draw, "Jigo"};
    const Side winner = lead > 0 ? Side::Black : Side::White;
    const double margin = std::abs(lead);
    return {Ending::Cause::Count, lossFor(opponent(winner)),
            fmt::format("{} wins by {} {}", winner == Side::Black ? "Black" : "White", margin,
                        margin == 1 ? "point" : "points"),
            margin};
}

Ending endingByResignation(const Rules& rules, Side side)
{
    return {Ending::Cause::Resignation, lossFor(side), fmt::format("{} resigns", sideName(rules, side))};
}

Ending endingByClaim(const ResultClaim& claim)
{
    return {Ending::Cause::Rules, claim.result, claim.reason.empty() ? "The engine has ended the game" : claim.reason};
}

Ending endingByAgreement()
{
    return {Ending::Cause::Agreement, GameResult::Draw, "Draw agreed"};
}

} // namespace kifolio
