#include "core/match/referee.h"

#include "core/match/search_limits.h"
#include "core/tablebase/tablebase.h"

#include <cmath>

namespace kifolio {
namespace {

constexpr std::size_t mostAdjudicatedMen = 5;

std::string_view colourName(Side side)
{
    return side == Side::White ? "White" : "Black";
}

GameResult lossFor(Side side)
{
    return side == Side::White ? GameResult::BlackWon : GameResult::WhiteWon;
}

std::string_view winnerName(GameResult result)
{
    return colourName(result == GameResult::WhiteWon ? Side::White : Side::Black);
}

std::string outcomeReason(const Outcome& outcome)
{
    switch (outcome.reason) {
    case Outcome::Reason::Checkmate: return fmt::format("{} mates", winnerName(outcome.result));
    case Outcome::Reason::Stalemate: return "Stalemate";
    case Outcome::Reason::Repetition: return "Draw by repetition";
    case Outcome::Reason::MoveLimit: return "Draw by the fifty-move rule";
    case Outcome::Reason::DeadMaterial: return "Draw by insufficient material";
    case Outcome::Reason::Goal: return "The game has ended by its rules";
    }
    return {};
}

class Referee {
public:
    Referee(Game& game, Engine& white, Engine& black, const GameTerms& terms, std::stop_token stop)
        : game_(game), white_(white), black_(black), terms_(terms), stop_(std::move(stop)),
          last_(game.tree.mainLine().back()), position_(positionAt(game, last_)),
          isCounted_(position_->score({}, 0).has_value()), clock_(terms.control)
    {
    }

    Ending run(const std::function<void(const GameInPlay&)>& watch)
    {
        std::optional<Ending> ending;
        while (!(ending = judge()) && !(ending = takeTurn(watch))) {
        }
        recordEnding(game_, last_, *ending);
        return *ending;
    }

private:
    /// Whether the game ends before the next move.
    std::optional<Ending> judge()
    {
        if (const auto outcome = position_->outcome())
            return Ending{Ending::Cause::Rules, outcome->result, outcomeReason(*outcome)};
        // Under simple ko a game of Go can go round for ever.
        const BoardSize size = position_->rules().board().size;
        const bool isTooLong =
            terms_.mostMoves ? plies_ >= 2 * *terms_.mostMoves : isCounted_ && plies_ >= 4 * size.files * size.ranks;
        if (isCounted_ && (passes_ >= 2 || isTooLong))
            return count();
        if (isTooLong)
            return Ending{Ending::Cause::Length, GameResult::Draw, "Draw by the limit on moves"};

        const bool isAdjudicated =
            terms_.adjudication.usesTables && position_->setup().men.size() <= mostAdjudicatedMen;
        const std::optional<GameResult> known = isAdjudicated ? tablebase::resultOf(*position_) : std::nullopt;
        isKnownDraw_ = known == GameResult::Draw;
        if (!known || (isKnownDraw_ && terms_.adjudication.drawDepth))
            return std::nullopt;
        return Ending{Ending::Cause::Tablebase, *known,
                      isKnownDraw_ ? "Draw by the tablebases"
                                   : fmt::format("{} wins by the tablebases", winnerName(*known))};
    }

    std::optional<Ending> takeTurn(const std::function<void(const GameInPlay&)>& watch)
    {
        const Side side = position_->turn();
        SearchRequest request{enginePosition(game_, last_), limitsFromClock(clock_, side),
                              SearchRequest::Purpose::Play};
        request.limits.nodes = terms_.nodes;
        request.limits.depth = terms_.depth;
        if (isKnownDraw_ && (!terms_.depth || terms_.adjudication.drawDepth < terms_.depth))
            request.limits.depth = terms_.adjudication.drawDepth;
        const auto show = [&](const std::vector<EngineLine>& lines) {
            if (watch)
                watch({game_, clock_, side, lines});
        };
        show({});
        const Result<SearchResult> found =
            (side == Side::White ? white_ : black_).search(request, {.cancel = stop_, .onLines = show});
        if (!found && stop_.stop_requested())
            return stopped();
        if (!found)
            return Ending{Ending::Cause::EngineFault, lossFor(side), found.error().message};
        // A fixed time is a request, which engines overrun by a moment.
        if (!terms_.control.perMove && !clock_.charge(side, found->elapsed))
            return flagFall(side);
        if (!found->move)
            return Ending{Ending::Cause::Resignation, lossFor(side), fmt::format("{} resigns", colourName(side))};

        last_ = recordMove(game_, last_, *found, terms_.control.perMove ? std::nullopt : clock_.reading(side));
        position_->play(*found->move);
        passes_ = found->move->legs.empty() ? passes_ + 1 : 0;
        ++plies_;
        return std::nullopt;
    }

    [[nodiscard]] static Ending stopped()
    {
        return {Ending::Cause::Stopped, GameResult::Unknown, "The match was stopped"};
    }

    [[nodiscard]] Ending flagFall(Side side) const
    {
        const auto isOpponents = [&](const PlacedPiece& man) { return man.piece.side != side; };
        if (!isCounted_ && std::ranges::count_if(position_->setup().men, isOpponents) == 1)
            return {Ending::Cause::Time, GameResult::Draw,
                    fmt::format("{} is out of time against a bare king", colourName(side))};
        return {Ending::Cause::Time, lossFor(side), fmt::format("{} loses on time", colourName(side))};
    }

    /// A stone is dead if each engine that can tell says so.
    Ending count()
    {
        const EnginePosition end = enginePosition(game_, last_);
        const auto byWhite = white_.deadStones(end, stop_);
        const auto byBlack = black_.deadStones(end, stop_);
        if (stop_.stop_requested())
            return stopped();
        std::vector<Square> dead;
        if (byWhite || byBlack)
            std::ranges::set_intersection(byWhite ? *byWhite : *byBlack, byBlack ? *byBlack : *byWhite,
                                          std::back_inserter(dead));
        const std::string_view remark = !byWhite && !byBlack ? "; neither engine named the dead stones"
                                        : byWhite && byBlack && *byWhite != *byBlack
                                            ? "; disputed stones count as alive"
                                            : "";
        const double lead = position_->score(dead, end.komi)->blackLead();
        if (lead == 0)
            return {Ending::Cause::Count, GameResult::Draw, fmt::format("Jigo{}", remark)};
        const GameResult result = lead > 0 ? GameResult::BlackWon : GameResult::WhiteWon;
        return {Ending::Cause::Count, result,
                fmt::format("{} wins by {} points{}", winnerName(result), std::abs(lead), remark), std::abs(lead)};
    }

    Game& game_;
    Engine& white_;
    Engine& black_;
    const GameTerms& terms_;
    std::stop_token stop_;
    NodeId last_;
    std::unique_ptr<Position> position_;
    bool isCounted_;
    GameClock clock_;
    int plies_ = 0;
    int passes_ = 0; ///< In a row.
    bool isKnownDraw_ = false;
};

} // namespace

Ending playOut(Game& game, Engine& white, Engine& black, const GameTerms& terms, const std::stop_token& stop,
               const std::function<void(const GameInPlay&)>& watch)
{
    white.newGame();
    black.newGame();
    return Referee(game, white, black, terms, stop).run(watch);
}

} // namespace kifolio
