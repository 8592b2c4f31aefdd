#include "ui/training/joseki_rows.h"

#include "core/edit/node_facts.h"
#include "core/study/drills/card.h"
#include "ui/collection/display_text.h"

namespace kifolio::ui {
namespace {

QString wordsAt(const GameTree& tree, NodeId node)
{
    return fromUtf8(nodeName(tree.annotations(node)) + ' ' + training::commentAt(tree, node)).simplified();
}

} // namespace

std::vector<JosekiRow> rowsOfChildren(const GameTree& tree, NodeId node)
{
    std::vector<JosekiRow> rows;
    for (const NodeId child : tree.children(node)) {
        if (const std::optional<Move>& move = tree.step(child).move)
            rows.push_back({*move, moveClass(tree, child), wordsAt(tree, child)});
    }
    return rows;
}

std::vector<JosekiRow> rowsOfEntry(const training::JosekiDictionary& dictionary,
                                   const training::JosekiDictionary::Entry& entry, Side turn)
{
    std::vector<JosekiRow> rows;
    for (const Side side : {turn, opponent(turn)}) {
        for (const auto& [move, node, josekiClass] : entry.continuations) {
            if (move.side == side)
                rows.push_back({move, josekiClass, wordsAt(dictionary.game().tree, node)});
        }
        if (!rows.empty())
            break;
    }
    return rows;
}

Shape cornerShape(const Position& position, training::Corner corner)
{
    const BoardSize size = position.rules().board().size;
    const Region quarter = training::quarterOf(corner, size);
    const Symmetry mirror{corner.isRight, corner.isTop};
    const Setup setup = position.setup();
    constexpr int room = 3;
    int reach = 6;
    for (const PlacedPiece& man : setup.men) {
        if (const Square local = mirror.map(man.square, size); quarter.contains(man.square))
            reach = std::max({reach, local.file + room, local.rank + room});
    }
    const Square inner{static_cast<std::uint8_t>(std::min(reach, quarter.size.files - 1)),
                       static_cast<std::uint8_t>(std::min(reach, quarter.size.ranks - 1))};
    Shape shape = shapeIn(setup, size, Region::between(mirror.map({0, 0}, size), mirror.map(inner, size)));
    shape.turn.reset();
    shape.eitherColour = true;
    return shape;
}

void addStatistics(std::vector<JosekiRow>& rows, const MoveTally& tally, const Shape& shape, const Position& position)
{
    constexpr int mostAdded = 5;
    const BoardSize size = position.rules().board().size;
    const std::vector<Orientation> ways = formsOf(shape).front().ways;
    int added = 0;
    for (const MoveTally::Row& played : tally.rows) {
        // The tally has one move for all those that the shape's symmetry makes alike.
        std::optional<JosekiRow> unknown;
        bool isKnown = false;
        for (const Orientation way : ways) {
            const Move move = shiftedOnto(way, shape.region, size, shape.region.origin).map(played.move, size);
            GameTally games = played.games;
            if (way.swapsColours) {
                std::swap(games.byResult.at(static_cast<std::size_t>(GameResult::BlackWon)),
                          games.byResult.at(static_cast<std::size_t>(GameResult::WhiteWon)));
            }
            if (const auto row = std::ranges::find(rows, move, &JosekiRow::move); row != rows.end()) {
                row->games = games;
                isKnown = true;
            } else if (!unknown && move.side == position.turn()) {
                unknown = JosekiRow{.move = move, .games = games};
            }
        }
        if (!isKnown && unknown && added++ < mostAdded)
            rows.push_back(*unknown);
    }
}

} // namespace kifolio::ui
