#include "core/variants/piece_moves.h"

#include "core/fairy/draughts_notation.h"
#include "core/fairy/piece_line.h"
#include "core/variants/catalog.h"

#include <cmath>
#include <map>

namespace kifolio {
namespace {

using fairy::Path;
using fairy::Stride;

void summarize(const Path& path, MoveSummary& summary)
{
    const Stride& first = path.strides.front();
    const auto step = std::ranges::find(fairy::kingSteps, std::pair(first.files, first.ranks));
    const auto way = static_cast<std::size_t>(step - fairy::kingSteps.begin());
    if (step == fairy::kingSteps.end()) {
        summary.leaps.push_back({first.files, first.ranks});
        return;
    }
    if (first.skipped > 0)
        summary.leaps.push_back({first.files * (first.skipped + 1), first.ranks * (first.skipped + 1)});
    summary.ranges[way] = std::max<int>(summary.ranges[way], first.range);
    summary.flies[way] |= path.flight != Path::Flight::None;
    if (path.strides.size() == 1)
        return;
    const Stride& last = path.strides.back();
    summary.capturesInPassing |= (first.modes & Stride::Enemy) != 0;
    summary.turns[way] |= first.range > 1 && last.range > 1 && (first.files != last.files || first.ranks != last.ranks);
}

int strengthOf(const MoveSummary& summary)
{
    // The chance that a square is free.
    constexpr double free = 0.75;
    double strength = 1.2 * static_cast<double>(summary.leaps.size());
    for (std::size_t way = 0; way < summary.ranges.size(); ++way) {
        strength += (1 - std::pow(free, summary.ranges[way])) / (1 - free);
        strength += (summary.flies[way] ? 4 : 0) + (summary.turns[way] ? 7 : 0);
    }
    return static_cast<int>(std::lround(strength)) + (summary.capturesInPassing ? 5 : 0) +
           (summary.capturesInPassing && summary.leaps.size() >= summary.ranges.size() ? 10 : 0) +
           (summary.burns ? 24 : 0) + (summary.goesAnywhere ? 60 : 0);
}

class DiagramMaker {
public:
    explicit DiagramMaker(int radius) : radius_(radius) {}

    /// Follows the path as if each leg found what it needs. After a leg that needs a piece, `isFree` is false.
    void follow(const Path& path, std::size_t leg, int file, int rank, bool isFree)
    {
        const Stride& stride = path.strides[leg];
        const bool isLast = leg + 1 == path.strides.size();
        for (int step = 1 + stride.skipped; step <= stride.range + stride.skipped; ++step) {
            const int files = file + step * stride.files;
            const int ranks = rank + step * stride.ranks;
            if (std::max(std::abs(files), std::abs(ranks)) > radius_)
                return;
            DiagramMark& mark = marks_.try_emplace({files, ranks}, DiagramMark{files, ranks}).first->second;
            if (!isLast) {
                mark.goesOn |= leg == 0 && (stride.modes & Stride::Enemy) != 0;
                follow(path, leg + 1, files, ranks, isFree && (stride.modes & Stride::Empty) != 0);
                continue;
            }
            const bool isLong = std::max(std::abs(stride.files), std::abs(stride.ranks)) > 1 || stride.skipped > 0;
            mark.moves |= (stride.modes & Stride::Empty) != 0;
            mark.captures |= (stride.modes & Stride::Enemy) != 0;
            mark.leaps |= isFree && step == 1 + stride.skipped && isLong && stride.way == Stride::Way::Any;
            mark.leaps |= path.flight != Path::Flight::None && step > 1;
        }
    }

    [[nodiscard]] std::vector<DiagramMark> marks() const
    {
        std::vector<DiagramMark> all;
        for (const auto& [place, mark] : marks_) {
            if (place != std::pair(0, 0) && (mark.moves || mark.captures || mark.goesOn))
                all.push_back(mark);
        }
        return all;
    }

private:
    int radius_;
    std::map<std::pair<int, int>, DiagramMark> marks_;
};

} // namespace

MoveSummary moveSummaryOf(const Rules& rules, PieceType type)
{
    const fairy::Variant* variant = definitionOf(rules);
    if (!variant)
        return {};
    const fairy::Kind& kind = variant->kind(type);
    MoveSummary summary{.burns = kind.burns, .goesAnywhere = kind.goesAnywhere};
    for (const Path& path : kind.gait.paths) {
        if (!path.isInitial)
            summarize(path, summary);
    }
    std::ranges::sort(summary.leaps);
    summary.leaps.erase(std::ranges::unique(summary.leaps).begin(), summary.leaps.end());
    summary.strength = strengthOf(summary);
    return summary;
}

std::vector<DiagramMark> moveDiagramOf(const Rules& rules, PieceType type, int radius)
{
    const fairy::Variant* variant = definitionOf(rules);
    if (!variant)
        return {};
    DiagramMaker maker(radius);
    for (const Path& path : variant->kind(type).gait.paths) {
        if (!path.isInitial)
            maker.follow(path, 0, 0, 0, true);
    }
    return maker.marks();
}

std::vector<PieceType> promotionsOf(const Rules& rules, PieceType type)
{
    const fairy::Variant* variant = definitionOf(rules);
    return variant ? variant->kind(type).promotions : std::vector<PieceType>();
}

bool standsOnBoard(const Rules& rules, PieceType type)
{
    const fairy::Variant* variant = definitionOf(rules);
    return !variant || fairy::isPieceLetter(variant->kind(type).letter);
}

std::optional<PieceType> heldFormOf(const Rules& rules, PieceType type)
{
    const fairy::Variant* variant = definitionOf(rules);
    if (variant && variant->checksToWin > 0)
        return variant->lastType();
    if (!variant || variant->hands == fairy::Variant::Hands::None)
        return std::nullopt;
    const fairy::Kind& kind = variant->kind(type);
    return (kind.isRoyal && variant->checksMoves) || kind.isWall ? std::nullopt : std::optional(kind.inHand);
}

std::optional<int> squareNumberOf(const Rules& rules, Square square)
{
    const fairy::Variant* variant = definitionOf(rules);
    if (!variant || !variant->isDraughts() || (square.file + square.rank) % 2 != 0)
        return std::nullopt;
    return fairy::numberOf(*variant, square);
}

} // namespace kifolio
