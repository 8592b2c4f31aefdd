#include "core/openings/occurrences.h"

#include "core/book/polyglot.h"
#include "core/book/running_key.h"
#include "core/openings/way.h"

#include <cmath>

namespace kifolio::openings {
namespace {

/// What each of a side's moves in this game counts for.
Tally visitBy(Side side, const GameFacts& facts, const BuildOptions& options)
{
    const GameResult win = side == Side::White ? GameResult::WhiteWon : GameResult::BlackWon;
    const bool isDecided = facts.result == GameResult::WhiteWon || facts.result == GameResult::BlackWon;
    const int rating = side == Side::White ? facts.whiteElo : facts.blackElo;
    const int year = facts.date.year;
    float doublings = 0;
    if (options.weighting == Weighting::Rating)
        doublings = static_cast<float>(rating == 0 ? 0 : std::min(rating, 5000) - 2000) / 200;
    if (options.weighting == Weighting::Recency)
        doublings = static_cast<float>((year == 0 ? 1900 : std::clamp(year, 1600, 2300)) - 2000) / 5;
    return {.visits = 1,
            .isOwn = options.side != opponent(side),
            .halfPoints = !isDecided            ? 1U
                          : facts.result == win ? 2U
                                                : 0U,
            .mass = std::exp2(doublings)};
}

/// Collects one game's tallies.
struct Visits {
    std::array<Tally, 2> bySide;
    bool keepsOtherSide;
    std::vector<Tally>& out;

    void add(Key key, MoveCode code, Side side, bool isInMainLine = true) const
    {
        const Tally& visit = bySide[static_cast<std::size_t>(side)];
        if (!visit.isOwn && !keepsOtherSide)
            return;
        Tally& tally = out.emplace_back(visit);
        tally.key = key;
        tally.code = code;
        if (!isInMainLine)
            tally.halfPoints = 1;
    }
};

/// The same as going through Places, without allocating.
[[gnu::flatten]] bool addChessLine(const BookGame& game, std::uint32_t plies, const Visits& visits)
{
    static const Key usualStart = book::polyglotKey(chess::initialBoard());
    chess::Board start = chess::initialBoard();
    Key key = usualStart;
    if (!game.start.empty()) {
        const auto position = game.rules->startPosition(game.start);
        if (!position)
            return false;
        start = chess::Board((*position)->setup());
        key = placeOf(**position, game.start)->key();
    }
    chess::LineCodec codec(start);
    book::RunningKey running(start);
    codec.forEachMove(game.steps, [&]<typename AnyMove>(AnyMove move) {
        if (plies-- == 0)
            return false;
        if constexpr (std::is_same_v<AnyMove, chess::UsualMove>)
            visits.add(key, MoveCode{book::polyglotCode(move.plain())}, move.side);
        else if (!move.isNull())
            visits.add(key, MoveCode{book::polyglotCode(move)}, codec.board().turn());
        key = running.play(codec, move);
        return true;
    });
    return true;
}

} // namespace

bool appendOccurrences(const Rules& rules, const BookGame& game, const BuildOptions& options, std::vector<Tally>& out)
{
    if (!covers(rules, game.rules))
        return false;
    // A book that is a tree needs the other side's moves to hang its own from.
    const Visits visits{{visitBy(Side::White, game.facts, options), visitBy(Side::Black, game.facts, options)},
                        !usesPolyglot(rules),
                        out};
    const std::uint32_t plies = options.plies.value_or(UINT32_MAX);
    const bool readsNotes = options.countsVariations && !game.notes.empty();
    if (usesPolyglot(rules) && !readsNotes)
        return addChessLine(game, plies, visits);

    const auto whole = unpack({{.rules = game.rules, .start = game.start}, game.steps, readsNotes ? game.notes : ""});
    if (!whole || (!usesPolyglot(rules) && !hasUsualStart(*whole)))
        return false;
    std::vector<bool> isInMainLine(whole->tree.size());
    for (const NodeId node : whole->tree.mainLine())
        isInMainLine[indexOf(node)] = true;
    forEachMove(*whole, plies, [&](const Place& place, NodeId node, std::uint32_t) {
        const auto code = place.codeOf(*whole->tree.step(node).move);
        if (code && !isMarkedBad(whole->tree.annotations(node)))
            visits.add(place.key(), *code, place.turn(), isInMainLine[indexOf(node)]);
    });
    return true;
}

} // namespace kifolio::openings
