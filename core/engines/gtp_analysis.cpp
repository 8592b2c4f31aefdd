#include "core/engines/gtp_analysis.h"

#include "core/base/ascii.h"

#include <cmath>

namespace kifolio {
namespace {

std::optional<double> finiteNumber(std::string_view text)
{
    const auto number = toNumber<double>(text);
    return number && std::abs(*number) < 1e6 ? number : std::nullopt;
}

struct GtpCandidate {
    std::span<const std::string_view> move;
    std::span<const std::string_view> line; ///< It may run on into other keys.
    std::uint64_t visits = 0;
    std::optional<double> winRate;
    std::optional<double> lead;
    int order = 0;
    bool isMirror = false; ///< Its figures are copies of another's.
};

std::vector<GtpCandidate> readGtpCandidates(std::span<const std::string_view> parts)
{
    std::vector<GtpCandidate> candidates;
    for (std::size_t i = 0; i + 1 < parts.size() && parts[i] != "rootInfo"; ++i) {
        if (parts[i] == "info")
            candidates.push_back({.order = static_cast<int>(candidates.size())});
        if (candidates.empty())
            continue;
        GtpCandidate& candidate = candidates.back();
        if (parts[i] == "move")
            candidate.move = parts.subspan(i + 1, 1);
        else if (parts[i] == "pv")
            candidate.line = parts.subspan(i + 1);
        else if (parts[i] == "visits")
            candidate.visits = toNumber<std::uint64_t>(parts[i + 1]).value_or(0);
        else if (parts[i] == "winrate")
            candidate.winRate = finiteNumber(parts[i + 1]);
        else if (parts[i] == "scoreLead" || (parts[i] == "scoreMean" && !candidate.lead))
            candidate.lead = finiteNumber(parts[i + 1]);
        else if (parts[i] == "isSymmetryOf")
            candidate.isMirror = true;
        else if (parts[i] == "order")
            candidate.order = toNumber(parts[i + 1]).value_or(candidate.order);
    }
    std::ranges::stable_sort(candidates, {}, &GtpCandidate::order);
    return candidates;
}

} // namespace

GtpCandidates readGtpReport(std::string_view text, bool hasFractions, const Question& question)
{
    const std::vector<std::string_view> parts = words(text);
    const bool isWhite = question.position->turn() == Side::White;
    GtpCandidates report;
    for (const GtpCandidate& candidate : readGtpCandidates(parts)) {
        report.visits += candidate.isMirror ? 0 : candidate.visits;
        if (std::ssize(report.lines) == question.request.lines || !candidate.winRate)
            continue;
        EngineLine line{.moves = question.readLine(candidate.line), .nodes = candidate.visits};
        if (line.moves.empty())
            line.moves = question.readLine(candidate.move);
        if (line.moves.empty() || question.excludes(line.moves.front()))
            continue;
        const double rate = std::clamp(*candidate.winRate / (hasFractions ? 1 : 10'000), 0.0, 1.0);
        Prospects prospects{.winRate = isWhite ? rate : 1 - rate};
        if (candidate.lead)
            prospects.points = isWhite ? *candidate.lead : -*candidate.lead;
        line.evaluation = prospects;
        line.depth = static_cast<int>(line.moves.size());
        report.lines.push_back(std::move(line));
    }
    return report;
}

std::vector<EngineLine> readGnuGoEstimates(std::string_view topMoves, std::string_view score, const Question& question)
{
    // Moves from its opening patterns get made-up values near 75, which say nothing in points.
    constexpr double madeUpValue = 70;
    constexpr double largestValue = 20;
    // The estimate ignores whose turn it is. Without a share of the next move, it swings to whoever moved last.
    constexpr double shareOfTurn = 0.25;
    score = trimmed(score);
    const auto margin = score.size() > 2 ? finiteNumber(score.substr(2, score.find(' ') - 2)) : std::nullopt;
    const double forWhite = margin.value_or(0) * (score.starts_with('B') ? -1 : 1);
    const double sign = question.position->turn() == Side::White ? 1 : -1;

    std::vector<std::string_view> parts = words(topMoves);
    parts.insert(parts.end(), {"pass", "0"});
    const double best = finiteNumber(parts[1]).value_or(0);
    std::vector<EngineLine> lines;
    for (std::size_t i = 0; i + 1 < parts.size(); i += 2) {
        EngineLine line{.moves = question.readLine({&parts[i], 1})};
        const auto value = finiteNumber(parts[i + 1]);
        if (line.moves.empty() || !value || question.excludes(line.moves.front()) ||
            (parts[i] == "pass" && !lines.empty()))
            continue;
        const double gain = best < madeUpValue ? best : largestValue;
        const double loss = std::clamp(gain - *value, 0.0, largestValue);
        if (margin)
            line.evaluation =
                Prospects{.points = forWhite + sign * (shareOfTurn * std::min(best, largestValue) - loss)};
        lines.push_back(std::move(line));
    }
    return lines;
}

} // namespace kifolio
