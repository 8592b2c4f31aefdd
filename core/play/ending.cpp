#include "core/play/ending.h"

#include <algorithm>
#include <cmath>

namespace kifolio {

std::string_view colourName(Side side)
{
    return side == Side::White ? "White" : "Black";
}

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
    switch (outcome->reason) {
    case Outcome::Reason::Checkmate:
        ending.reason =
            fmt::format("{} mates", colourName(outcome->result == GameResult::WhiteWon ? Side::White : Side::Black));
        break;
    case Outcome::Reason::Stalemate: ending.reason = "Stalemate"; break;
    case Outcome::Reason::Repetition: ending.reason = "Draw by repetition"; break;
    case Outcome::Reason::MoveLimit: ending.reason = "Draw by the fifty-move rule"; break;
    case Outcome::Reason::DeadMaterial: ending.reason = "Draw by insufficient material"; break;
    case Outcome::Reason::Goal: ending.reason = "The game has ended by its rules"; break;
    }
    return ending;
}

Ending endingByTime(const Position& position)
{
    const Side side = position.turn();
    const auto isOpponents = [&](const PlacedPiece& man) { return man.piece.side != side; };
    if (!position.score({}, 0) && std::ranges::count_if(position.setup().men, isOpponents) == 1)
        return {Ending::Cause::Time, GameResult::Draw,
                fmt::format("{} is out of time against a bare king", colourName(side))};
    return {Ending::Cause::Time, lossFor(side), fmt::format("{} loses on time", colourName(side))};
}

Ending endingByCount(const Score& score)
{
    const double lead = score.blackLead();
    if (lead == 0)
        return {Ending::Cause::Count, GameResult::Draw, "Jigo"};
    const Side winner = lead > 0 ? Side::Black : Side::White;
    return {Ending::Cause::Count, lossFor(opponent(winner)),
            fmt::format("{} wins by {} points", colourName(winner), std::abs(lead)), std::abs(lead)};
}

Ending endingByResignation(Side side)
{
    return {Ending::Cause::Resignation, lossFor(side), fmt::format("{} resigns", colourName(side))};
}

Ending endingByAgreement()
{
    return {Ending::Cause::Agreement, GameResult::Draw, "Draw agreed"};
}

} // namespace kifolio
