#pragma once

#include "core/edit/commands.h"
#include "core/edit/excerpts.h"
#include "core/edit/judgements.h"
#include "core/edit/lines.h"
#include "core/edit/markup_edits.h"
#include "core/edit/merge.h"
#include "core/edit/node_facts.h"
#include "core/edit/replace_move.h"
#include "core/edit/strip.h"
#include "core/edit/tags.h"
#include "core/formats/game_writer.h"
#include "core/tree/reading_order.h"
#include "tests/support/random_games.h"

namespace kifolio::test {

inline std::string textOf(const Game& game)
{
    return gameText(pack(game), formatOf(game.info)).value();
}

/// Makes every kind of edit, at random places, from one seed.
class RandomEdits {
public:
    explicit RandomEdits(std::uint32_t seed) : random_(seed) {}

    Game game(const Rules& rules) { return randomGame(random_, rules, {}, static_cast<int>(below(14)), 3); }

    /// An edit that adds or reorders, and so must keep every word.
    void keepWords(GameEditor& editor)
    {
        const NodeId node = anyNode(editor);
        const auto position = positionAt(editor.game(), node);
        switch (below(9)) {
        case 0: return promoteLine(editor, node);
        case 1: return makeMainLine(editor, node);
        case 2: return demoteLine(editor, node);
        case 3: return raiseLine(editor, node);
        case 4: std::ignore = mergeGame(editor, game(*editor.game().info.rules)); return;
        case 5: std::ignore = pasteLine(editor, node, textOf(excerptFrom(editor.game(), anyNode(editor)))); return;
        case 6:
            if (node != rootNode)
                replaceMove(editor, node, anyMove(*positionAt(editor.game(), *editor.tree().parent(node))));
            return;
        default: addLine(editor, node, std::array{anyMove(*position)});
        }
    }

    void comment(GameEditor& editor)
    {
        const NodeId node = anyNode(editor);
        const bool hasBefore = node != rootNode && formatOf(editor.game().info) == Format::Pgn;
        const auto place = hasBefore && below(3) == 0 ? Comment::Place::BeforeMove : Comment::Place::AfterMove;
        editor.annotate(node, [&](Annotations& notes) { setProse(notes, place, anyText()); });
    }

    void any(GameEditor& editor)
    {
        const NodeId node = anyNode(editor);
        const Format format = formatOf(editor.game().info);
        switch (below(20)) {
        case 0: deleteFrom(editor, node); return;
        case 1: return std::array{&stripComments, &stripMarks, &stripVariations}.at(below(3))(editor);
        case 2:
        case 3:
            return editor.annotate(
                node, [&](Annotations& notes) { setJudgement(notes, static_cast<Nag>(1 + below(19)), true, format); });
        case 4: return setNodeFacts(editor, node, anyFacts(nodeFacts(editor.game(), node), format));
        case 5: return retag(editor, format);
        case 6:
        case 7: return mark(editor, node, format);
        case 8:
        case 9:
        case 10: return comment(editor);
        default: return keepWords(editor);
        }
    }

private:
    std::size_t below(std::size_t limit) { return random_() % limit; }

    NodeId anyNode(const GameEditor& editor)
    {
        const std::vector<NodeId> nodes = fileOrder(editor.tree());
        return nodes[below(nodes.size())];
    }

    Move anyMove(const Position& position)
    {
        const std::vector<Move> moves = position.legalMoves();
        return moves.empty() || (below(12) == 0 && allowsNullMove(position)) ? Move{position.turn()}
                                                                             : moves[below(moves.size())];
    }

    std::string anyText()
    {
        constexpr std::array texts{"Réti → ± 本因坊", "a } brace {", "one\n\ntwo", "x] \\ (;B[aa]",
                                   "1-0 [Event \"x\"]"};
        return texts.at(below(texts.size())) + (" #" + std::to_string(++texts_)) + '#';
    }

    NodeFacts anyFacts(NodeFacts facts, Format format)
    {
        facts.name = "Name " + std::to_string(below(9));
        facts.moveNumber = static_cast<std::uint16_t>(1 + below(40));
        if (format != Format::Pgn) {
            facts.figureTitle = "A: b";
            facts.options.flags.insert(static_cast<NodeFlag>(1 + below(10)));
        }
        return facts;
    }

    void retag(GameEditor& editor, Format format)
    {
        std::vector<Tag> tags = editor.game().info.tags;
        setTag(tags, format == Format::Pgn ? "White" : "PW", "Åsa \"" + std::to_string(below(9)) + "\" ]");
        setTag(tags, format == Format::Pgn ? "Result" : "RE", format == Format::Pgn ? "0-1" : "B+R");
        if (const Result<> set = setTags(editor, tags); !set)
            throw std::runtime_error(set.error().message);
    }

    void mark(GameEditor& editor, NodeId node, Format format)
    {
        if (format == Format::Pgn)
            return editor.annotate(node,
                                   [&](Annotations& notes) { setCommand(notes, "cal", below(2) ? "Ge2e4" : ""); });
        const Square point{static_cast<std::uint8_t>(below(3)), static_cast<std::uint8_t>(below(3))};
        switch (below(5)) {
        case 0: return setLabel(editor, node, point, "a:]");
        case 1: return toggleStroke(editor, node, StrokeKind::Arrow, {point, {4, 4}});
        case 2: return eraseMarkup(editor, node, {&point, 1});
        case 3: return setView(editor, node, point, {2, 2});
        default: return togglePointMarks(editor, node, static_cast<PointMark>(below(8)), {&point, 1});
        }
    }

    std::mt19937 random_;
    int texts_ = 0;
};

} // namespace kifolio::test
