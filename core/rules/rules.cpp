#include "core/rules/rules.h"

#include "core/rules/plain_shape_search.h"

#include <algorithm>

namespace kifolio {
namespace {

/// Calls visit(ply, setup, steps) for each position of the line until it returns false.
template <typename Visit>
void replayPlainly(const Rules& rules, Line line, Visit visit)
{
    const auto position = rules.startPosition(line.start);
    if (!position)
        return;
    const std::vector<Step> steps = rules.unpackLine(line);
    for (Ply ply = 0; ply < steps.size(); ++ply) {
        (*position)->apply(steps[ply]);
        if (!visit(ply, (*position)->setup(), steps))
            return;
    }
}

class PlainSearch final : public LineSearch {
public:
    PlainSearch(const Rules& rules, Pattern pattern) : rules_(rules), pattern_(std::move(pattern)) {}

    [[nodiscard]] std::optional<Hit> find(Line line) const override
    {
        std::optional<Hit> hit;
        replayPlainly(rules_, line, [&](Ply ply, const Setup& setup, const std::vector<Step>& steps) {
            if (matches(pattern_, setup, rules_))
                hit = Hit{ply, ply + 1 < steps.size() ? steps[ply + 1].move : std::nullopt};
            return !hit;
        });
        return hit;
    }

private:
    const Rules& rules_;
    Pattern pattern_;
};

} // namespace

std::string Rules::squareName(Square square) const
{
    return board().fileLabels[square.file] + board().rankLabels[square.rank];
}

std::optional<Square> Rules::parseSquare(std::string_view name) const
{
    const auto& ranks = board().rankLabels;
    for (std::uint8_t file = 0; file < board().size.files; ++file) {
        const std::string& label = board().fileLabels[file];
        if (!name.starts_with(label))
            continue;
        if (const auto rank = std::ranges::find(ranks, name.substr(label.size())); rank != ranks.end())
            return Square{file, static_cast<std::uint8_t>(rank - ranks.begin())};
    }
    return std::nullopt;
}

Result<std::unique_ptr<Position>> Rules::startPosition(std::string_view text) const
{
    if (text.empty())
        return positionFrom(initialSetup());
    const auto parsed = parseSetup(text);
    if (!parsed)
        return passOn(parsed);
    return positionFrom(parsed->setup);
}

Result<> Rules::checkPossible(const Setup& setup) const
{
    return positionFrom(setup).map([](const auto&) {});
}

std::string Rules::packLine(std::string_view /*start*/, std::span<const Step> steps) const
{
    std::string packed;
    for (const Step& step : steps)
        appendStep(packed, step);
    return packed;
}

std::vector<Step> Rules::unpackLine(Line line) const
{
    std::vector<Step> steps;
    for (ByteReader reader(line.steps); steps.empty() || !reader.atEnd();)
        steps.push_back(readStep(reader));
    return steps;
}

std::optional<std::string> Rules::packWrittenLine(std::string_view start, std::span<const std::string_view> moves) const
{
    const auto position = startPosition(start);
    if (!position)
        return std::nullopt;
    std::vector<Step> steps(1);
    for (const std::string_view text : moves) {
        auto move = (*position)->parseMove(text);
        if (!move)
            return std::nullopt;
        (*position)->play(*move);
        steps.push_back({std::move(*move)});
    }
    return packLine(start, steps);
}

void Rules::writeLine(Line line, WrittenLine& written) const
{
    written.moves.clear();
    written.texts.clear();
    const auto position = startPosition(line.start);
    if (!position)
        return;
    for (const Step& step : unpackLine(line)) {
        if (step.move) {
            const std::string text = (*position)->moveText(*step.move);
            written.moves.push_back({(*position)->moveNumber(), static_cast<std::uint32_t>(text.size())});
            written.texts += text;
        }
        (*position)->apply(step);
    }
}

void Rules::traceLine(Line line, LineTrace& trace) const
{
    trace = {};
    replayPlainly(*this, line, [&](Ply ply, const Setup& setup, const std::vector<Step>& steps) {
        const LineTrace::Phase phase{ply, keys::pawns(setup.men, *this), keys::material(piecesOf(setup.men))};
        if (!hasShapes() &&
            (ply == 0 || phase.pawns != trace.phases.back().pawns || phase.material != trace.phases.back().material))
            trace.phases.push_back(phase);
        trace.moves += steps[ply].move ? 1 : 0;
        trace.finalMen = static_cast<std::uint16_t>(setup.men.size());
        return true;
    });
}

void Rules::positionKeys(Line line, std::size_t count, std::vector<Key>& keys) const
{
    keys.clear();
    replayPlainly(*this, line, [&](Ply ply, const Setup& setup, const std::vector<Step>& /*steps*/) {
        if (ply < count)
            keys.push_back(keys::position(setup));
        return ply < count;
    });
}

void Rules::digestLine(Line line, std::string& digest) const
{
    digest.clear();
    appendText(digest, line.start);
    digest += line.steps;
}

std::unique_ptr<LineSearch> Rules::searchFor(const Pattern& pattern) const
{
    if (const auto* shape = std::get_if<Shape>(&pattern))
        return plainShapeSearch(*this, *shape);
    return std::make_unique<PlainSearch>(*this, pattern);
}

} // namespace kifolio
