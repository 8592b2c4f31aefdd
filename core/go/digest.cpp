#include "core/go/digest.h"

#include "core/go/step_codec.h"

#include <algorithm>

namespace kifolio::go {
namespace {

/// Replays the line into a visitor of readGoSteps. A start other than the usual one becomes part of the root's step.
template <typename Visitor>
bool replayGoLine(const Rules& rules, Line line, Visitor& visitor)
{
    if (!line.start.empty()) {
        const auto start = rules.parseSetup(line.start);
        if (!start)
            return false;
        for (const auto& [square, piece] : start->setup.men)
            visitor.place(square, piece.side);
        visitor.startWith(start->setup.turn);
    }
    readGoSteps(line.steps, rules.board().size, visitor);
    return true;
}

class DigestWriter {
public:
    void reset(BoardSize size)
    {
        goban_.clear(size);
        standing_.assign(goban_.pointLimit(), std::nullopt);
        entries_.clear();
        touched_.clear();
        move_.reset();
        startTurn_.reset();
        ply_ = 0;
    }

    void startWith(Side turn) { startTurn_ = turn; }

    void place(Square square, std::optional<Side> side)
    {
        goban_.set(goban_.pointOf(square), side ? stoneOf(*side) : Content::Empty);
        touched_.push_back(goban_.pointOf(square));
    }

    void play(Side side, std::optional<Square> square)
    {
        move_ = DigestWord::of(Kind::Barren, side, square ? spotOf(*square) : DigestWord::passSpot);
        if (square) {
            for (const Point point : goban_.play(goban_.pointOf(*square), side).points)
                touched_.push_back(point);
        }
    }

    /// Only what differs at the end of a step is recorded: a stone that comes and goes within it never stood.
    void endStep(std::optional<Side> turn)
    {
        const bool hasStone = move_ && move_->spot() != DigestWord::passSpot;
        const Point played = hasStone ? goban_.pointOf(squareAt(move_->spot())) : 0;
        for (const Point point : touched_) {
            if (point != played && settle(point))
                addStone(Kind::Placed, point, spotOf(goban_.squareOf(point)));
        }
        if (!turn && !move_ && ply_ == 0)
            turn = startTurn_;
        if (turn)
            entries_.push_back({DigestWord::of(Kind::Turn, *turn, 0)});
        if (hasStone && settle(played))
            addStone(Kind::Played, played, move_->spot());
        else
            entries_.push_back({move_.value_or(DigestWord::of(Kind::Barren, Side::White, DigestWord::noMoveSpot))});
        touched_.clear();
        move_.reset();
        ++ply_;
    }

    void write(std::string& digest)
    {
        if (ply_ == 0)
            endStep(std::nullopt);
        for (const Entry& entry : entries_) {
            const int bits = entry.word.bits | (entry.until != never ? DigestWord::leavesBit : 0);
            digest.push_back(static_cast<char>(bits));
            digest.push_back(static_cast<char>(bits >> 8));
            if (entry.until != never)
                appendNumber(digest, entry.until - entry.from);
        }
    }

private:
    using Kind = DigestWord::Kind;

    struct Entry {
        DigestWord word;
        Ply from = 0;
        Ply until = never;
    };

    /// Ends the stay of a stone that has gone from the point, and says whether a new one is there.
    bool settle(Point point)
    {
        if (std::optional<std::uint32_t>& entry = standing_[point]) {
            if (stoneOf(entries_[*entry].word.side()) == goban_.at(point))
                return false;
            entries_[*entry].until = ply_;
            entry.reset();
        }
        return isStone(goban_.at(point));
    }

    void addStone(Kind kind, Point point, Spot spot)
    {
        standing_[point] = static_cast<std::uint32_t>(entries_.size());
        entries_.push_back({DigestWord::of(kind, sideOf(goban_.at(point)), spot), ply_});
    }

    Goban goban_;
    std::vector<std::optional<std::uint32_t>> standing_; ///< By point, the entry of the stone there.
    std::vector<Entry> entries_;
    std::vector<Point> touched_;
    std::optional<DigestWord> move_;
    std::optional<Side> startTurn_;
    Ply ply_ = 0;
};

struct StoneCounter {
    Goban& goban;
    std::uint32_t moves = 0;

    void startWith(Side /*turn*/) {}
    void place(Square square, std::optional<Side> side)
    {
        goban.set(goban.pointOf(square), side ? stoneOf(*side) : Content::Empty);
    }
    void play(Side side, std::optional<Square> square)
    {
        ++moves;
        if (square)
            goban.play(goban.pointOf(*square), side);
    }
    void endStep(std::optional<Side> /*turn*/) {}
};

} // namespace

void writeDigest(const Rules& rules, Line line, std::string& digest)
{
    thread_local DigestWriter writer;
    writer.reset(rules.board().size);
    digest.clear();
    if (replayGoLine(rules, line, writer))
        writer.write(digest);
}

void traceStones(const Rules& rules, Line line, LineTrace& trace)
{
    thread_local Goban goban;
    goban.clear(rules.board().size);
    StoneCounter counter{goban};
    replayGoLine(rules, line, counter);
    trace.phases.clear();
    trace.moves = counter.moves;
    trace.finalMen = static_cast<std::uint16_t>(goban.stoneCount());
}

} // namespace kifolio::go
