#include "core/match/referee.h"

#include "core/play/search_limits.h"
#include "core/tablebase/tablebase.h"

namespace kifolio {
namespace {

constexpr std::size_t mostAdjudicatedMen = 5;

std::string_view winnerName(GameResult result)
{
    return result == GameResult::WhiteWon ? "White" : "Black";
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
        if (auto over = endingByRules(*position_))
            return over;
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
            return endingByTime(*position_);
        if (!found->move)
            return found->ruling.claim ? endingByClaim(*found->ruling.claim)
                                       : endingByResignation(position_->rules(), side);

        last_ = recordMove(game_, last_, *found, terms_.control.perMove ? std::nullopt : clock_.reading(side));
        position_->play(*found->move);
        if (const auto& board = found->ruling.board) {
            Step step = game_.tree.step(last_);
            recordBoard(step, game_.tree.annotations(last_), *position_, *board);
            game_.tree.setStep(last_, std::move(step));
            position_ = positionAt(game_, last_);
        }
        passes_ = found->move->legs.empty() ? passes_ + 1 : 0;
        ++plies_;
        return found->ruling.claim ? std::optional(endingByClaim(*found->ruling.claim)) : std::nullopt;
    }

    [[nodiscard]] static Ending stopped()
    {
        return {Ending::Cause::Stopped, GameResult::Unknown, "The match was stopped"};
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
        Ending ending = endingByCount(*position_->score(dead, end.komi));
        ending.reason += remark;
        return ending;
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
