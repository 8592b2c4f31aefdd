#include "core/go/go_rules.h"

#include "core/base/ascii.h"
#include "core/go/digest.h"
#include "core/go/go_position.h"
#include "core/go/notation.h"
#include "core/go/shape_search.h"
#include "core/go/step_codec.h"

#include <algorithm>
#include <map>
#include <mutex>

namespace kifolio::go {
namespace {

/// A to Z without I, then AA, AB and so on.
std::string fileLabel(std::size_t file)
{
    constexpr std::string_view letters = "ABCDEFGHJKLMNOPQRSTUVWXYZ";
    const char last = letters[file % letters.size()];
    return file < letters.size() ? std::string{last} : std::string{letters[file / letters.size() - 1], last};
}

bool hasCentre(BoardSize size)
{
    return size.files % 2 == 1 && size.ranks % 2 == 1;
}

std::vector<Square> starPoints(BoardSize size)
{
    const int shorter = std::min(size.files, size.ranks);
    if (shorter >= 5 && shorter < 7 && hasCentre(size))
        return {{static_cast<std::uint8_t>(size.files / 2), static_cast<std::uint8_t>(size.ranks / 2)}};
    if (!hasCentre(size) || shorter < 9)
        return handicapPoints(size, 4);
    return handicapPoints(size, shorter >= 15 ? 9 : 5);
}

RulesSpec goSpec(BoardSize size, RuleSet ruleSet)
{
    BoardSpec board{.size = size, .grid = BoardSpec::Grid::Intersections, .starPoints = starPoints(size)};
    for (std::size_t file = 0; file < size.files; ++file)
        board.fileLabels.push_back(fileLabel(file));
    for (int rank = 1; rank <= size.ranks; ++rank)
        board.rankLabels.push_back(std::to_string(rank));
    return {.id = fmt::format("go:{}x{}:{}", size.files, size.ranks, specOf(ruleSet).name),
            .variant = "go",
            .family = "go",
            .board = std::move(board),
            .pieces = {{"stone", "O"}},
            .handsArePrisoners = true,
            .hasShapes = true,
            .allowsPlacements = true};
}

class GoRules final : public Rules {
public:
    GoRules(BoardSize size, RuleSet ruleSet) : Rules(goSpec(size, ruleSet)), ruleSet_(ruleSet) {}

    [[nodiscard]] Setup initialSetup() const override { return {.turn = Side::Black}; }
    [[nodiscard]] Result<ExactPosition> parseSetup(std::string_view text) const override
    {
        return parseRows(text, board().size);
    }
    [[nodiscard]] std::string setupText(const Setup& setup) const override { return rowsText(setup, board().size); }

    [[nodiscard]] Result<std::unique_ptr<Position>> positionFrom(const Setup& setup) const override
    {
        for (const auto& [square, piece] : setup.men) {
            if (!board().size.contains(square) || piece.type != PieceType{})
                return failure("the position is not one of Go on this board");
        }
        return std::make_unique<GoPosition>(*this, ruleSet_, setup);
    }

    [[nodiscard]] Result<> checkPossible(const Setup& setup) const override
    {
        const auto position = positionFrom(setup);
        if (!position)
            return passOn(position);
        static constexpr std::pair<int, int> steps[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
        const auto hasLiberty = [&](Square stone) {
            return std::ranges::any_of(steps, [&](auto step) {
                const Square next{static_cast<std::uint8_t>(stone.file + step.first),
                                  static_cast<std::uint8_t>(stone.rank + step.second)};
                return board().size.contains(next) && !setup.at(next);
            });
        };
        for (const PlacedPiece& man : setup.men) {
            if (!hasLiberty(man.square) && std::ranges::none_of((*position)->groupAt(man.square), hasLiberty))
                return failure("the group at {} has no liberties", squareName(man.square));
        }
        return {};
    }

    [[nodiscard]] std::vector<Square> handicapSquares(int count) const override
    {
        return handicapPoints(board().size, count);
    }

    [[nodiscard]] std::string packLine(std::string_view /*start*/, std::span<const Step> steps) const override
    {
        std::string packed;
        packed.reserve(steps.size() * 2);
        for (const Step& step : steps)
            appendGoStep(packed, step);
        return packed;
    }

    [[nodiscard]] std::vector<Step> unpackLine(Line line) const override
    {
        return unpackGoSteps(line.steps, board().size);
    }

    void traceLine(Line line, LineTrace& trace) const override { traceStones(*this, line, trace); }
    void digestLine(Line line, std::string& digest) const override { writeDigest(*this, line, digest); }

    [[nodiscard]] std::unique_ptr<LineSearch> searchFor(const Pattern& pattern) const override
    {
        const auto* shape = std::get_if<Shape>(&pattern);
        return shape ? makeShapeSearch(*this, *shape) : Rules::searchFor(pattern);
    }

private:
    RuleSet ruleSet_;
};

} // namespace

const Rules* rulesFor(BoardSize size, RuleSet ruleSet)
{
    if (std::min(size.files, size.ranks) < smallestBoard || std::max(size.files, size.ranks) > largestBoard)
        return nullptr;
    static std::mutex mutex;
    static std::map<std::tuple<int, int, RuleSet>, GoRules> made;
    const std::scoped_lock lock(mutex);
    return &made.try_emplace({size.files, size.ranks, ruleSet}, size, ruleSet).first->second;
}

const Rules* rulesWithId(std::string_view id)
{
    const std::vector<std::string_view> parts = split(id, ':');
    if (parts.front() != "go" || parts.size() > 3)
        return nullptr;
    const std::optional<BoardSize> size = parts.size() > 1 ? parseBoardSize(parts[1]) : usualSize;
    return size ? rulesFor(*size, ruleSetNamed(parts.size() > 2 ? parts[2] : "")) : nullptr;
}

std::vector<Square> handicapPoints(BoardSize size, int stones)
{
    const int shorter = std::min(size.files, size.ranks);
    if (shorter < 7 || stones < 2 || stones > (hasCentre(size) && shorter > 7 ? 9 : 4))
        return {};
    const auto linesOf = [&](int count) {
        const int inset = shorter >= 12 ? 3 : 2;
        return std::array{static_cast<std::uint8_t>(inset), static_cast<std::uint8_t>(count / 2),
                          static_cast<std::uint8_t>(count - 1 - inset)};
    };
    const auto [left, centre, right] = linesOf(size.files);
    const auto [bottom, middle, top] = linesOf(size.ranks);
    std::vector<Square> points{{left, bottom}, {right, top},    {left, top},      {right, bottom},
                               {left, middle}, {right, middle}, {centre, bottom}, {centre, top}};
    const bool takesCentre = stones >= 5 && stones % 2 == 1;
    points.resize(takesCentre ? stones - 1 : stones);
    if (takesCentre)
        points.push_back({centre, middle});
    return points;
}

} // namespace kifolio::go
