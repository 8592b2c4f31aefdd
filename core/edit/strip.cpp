#include "core/edit/strip.h"

#include "core/edit/commands.h"
#include "core/tree/reading_order.h"

namespace kifolio {

void stripComments(GameEditor& editor)
{
    for (const NodeId node : fileOrder(editor.tree())) {
        editor.annotate(node, [](Annotations& annotations) {
            using Place = Comment::Place;
            for (const Place place : {Place::BeforeMove, Place::AfterMove, Place::AfterVariations}) {
                if (!proseAt(annotations, place).empty())
                    setProse(annotations, place, {});
            }
        });
    }
}

void stripVariations(GameEditor& editor)
{
    for (const NodeId node : editor.tree().mainLine()) {
        if (const auto next = editor.tree().firstChild(node))
            editor.setChildren(node, {*next});
    }
}

void stripMarks(GameEditor& editor)
{
    for (const NodeId node : fileOrder(editor.tree())) {
        editor.annotate(node, [](Annotations& annotations) {
            annotations.nags.clear();
            for (const char* command : {"cal", "csl", "draw"})
                setCommand(annotations, command, {});
            for (const char* property : {"AR", "BM", "CR", "DD", "DM", "DO", "FG", "GB", "GW", "HO", "IT",
                                         "L",  "LB", "LN", "M",  "MA", "RG", "SL", "SQ", "TE", "TR", "UC"})
                annotations.setValues(property, {});
        });
    }
}

} // namespace kifolio
