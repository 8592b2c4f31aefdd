#include "core/study/problems/presentation.h"

#include "core/base/ascii.h"
#include "core/formats/sgf_points.h"
#include "core/study/problems/tree_walk.h"

namespace kifolio::training {
namespace {

constexpr std::pair<std::string_view, std::string_view> colourWords[] = {
    {"Black", "White"}, {"White", "Black"}, {"black", "white"}, {"white", "black"},
    {"BLACK", "WHITE"}, {"WHITE", "BLACK"}, {"黑", "白"},       {"黒", "白"},
    {"白", "黑"},       {"흑", "백"},       {"백", "흑"}};

std::string withColoursExchanged(std::string_view text)
{
    std::string exchanged;
    while (!text.empty()) {
        const auto* words = std::ranges::find_if(colourWords, [&](const auto& pair) {
            return text.starts_with(pair.first) &&
                   (!isLetter(text.front()) || exchanged.empty() || !isLetter(exchanged.back()));
        });
        const bool isWord = words != std::end(colourWords);
        exchanged += isWord ? words->second : text.substr(0, 1);
        text.remove_prefix(isWord ? words->first.size() : 1);
    }
    return exchanged;
}

/// The lines from `low` to `high` with their margins, where those leave at least three out.
std::pair<std::uint8_t, std::uint8_t> widened(int low, int high, int margin, int lines)
{
    constexpr int nearEdge = 3;
    // Fewer lines would make the stones huge.
    constexpr int fewest = 7;
    const int first = low - margin < nearEdge ? 0 : low - margin;
    const int last = high + margin >= lines - nearEdge ? lines - 1 : high + margin;
    const int missing = std::max(0, fewest - (last - first + 1));
    return {std::max(0, first - (last == lines - 1 ? missing : 0)), std::min(lines - 1, last + missing)};
}

} // namespace

std::optional<Region> cropOf(const Game& game, int margin)
{
    if (!game.info.rules || !game.info.rules->hasShapes())
        return std::nullopt;
    std::vector<Square> used;
    for (const PlacedPiece& man : positionAt(game, rootNode)->setup().men)
        used.push_back(man.square);
    for (const NodeId node : nodesBelow(game.tree, rootNode)) {
        const Step& step = game.tree.step(node);
        for (const Placement& placement : step.placements) {
            if (placement.piece)
                used.push_back(placement.square);
        }
        if (step.move && !step.move->legs.empty())
            used.push_back(step.move->legs.back().to);
    }
    if (used.empty())
        return std::nullopt;
    const BoardSize size = game.info.rules->board().size;
    const auto files = std::ranges::minmax(used, {}, &Square::file);
    const auto ranks = std::ranges::minmax(used, {}, &Square::rank);
    const auto [left, right] = widened(files.min.file, files.max.file, margin, size.files);
    const auto [bottom, top] = widened(ranks.min.rank, ranks.max.rank, margin, size.ranks);
    const Region region = Region::between({left, bottom}, {right, top});
    return region.size == size ? std::nullopt : std::optional(region);
}

void setCrop(Game& game, Region region)
{
    Annotations& root = game.tree.annotations(rootNode);
    if (!root.values("VW").empty())
        return;
    const BoardSize size = game.info.rules->board().size;
    const Square upperLeft{region.origin.file, static_cast<std::uint8_t>(region.origin.rank + region.size.ranks - 1)};
    const Square lowerRight{static_cast<std::uint8_t>(region.origin.file + region.size.files - 1), region.origin.rank};
    root.setValues("VW", {sgf::pointText(upperLeft, size) + ':' + sgf::pointText(lowerRight, size)});
}

Game recoloured(Game game)
{
    if (!game.info.start.empty()) {
        Setup start = (*game.info.rules->startPosition(game.info.start))->setup();
        start.turn = opponent(start.turn);
        for (PlacedPiece& man : start.men)
            man.piece.side = opponent(man.piece.side);
        game.info.start = game.info.rules->setupText(start);
    }
    for (const NodeId node : nodesBelow(game.tree, rootNode)) {
        Step step = game.tree.takeStep(node);
        if (step.move)
            step.move->side = opponent(step.move->side);
        if (step.turn)
            step.turn = opponent(*step.turn);
        for (Placement& placement : step.placements) {
            if (placement.piece)
                placement.piece->side = opponent(placement.piece->side);
        }
        game.tree.setStep(node, std::move(step));
        for (Comment& comment : game.tree.annotations(node).comments)
            comment.text = withColoursExchanged(comment.text);
    }
    return game;
}

} // namespace kifolio::training
