#include "ui/edit/flag_actions.h"

#include "core/edit/node_facts.h"
#include "ui/commands/actions.h"

namespace kifolio::ui {

FlagActions::FlagActions(GameCursor& cursor, QObject* parent) : ActionSet(cursor, parent)
{
    const auto offer = [this](NodeFlag flag, const char* id, const QString& text, const char* iconName) {
        QAction* action = makeAction(this, id, text, {}, iconName);
        action->setCheckable(true);
        action->setIconVisibleInMenu(false);
        const auto change = [this, flag](GameEditor& editor) {
            NodeFacts facts = nodeFacts(editor.game(), node());
            std::set<NodeFlag>& flags = facts.options.flags;
            if (flags.erase(flag) == 0)
                flags.insert(flag);
            if (flag == NodeFlag::Right || flag == NodeFlag::Wrong)
                flags.erase(flag == NodeFlag::Right ? NodeFlag::Wrong : NodeFlag::Right);
            setNodeFacts(editor, node(), facts);
        };
        add(
            action, [this, flag] { return flag == NodeFlag::Force || node() != rootNode; },
            [this, action, change] { editHere(action, change); });
        follow([this, action, flag] { action->setChecked(hasFlag(tree(), node(), flag)); });
    };
    offer(NodeFlag::Right, "flag.right", tr("&Right: Solves the Problem"), "flag-right");
    offer(NodeFlag::Wrong, "flag.wrong", tr("&Wrong: Fails at Once"), "flag-wrong");
    offer(NodeFlag::Force, "flag.force", tr("&Force: Only the Next Moves Given"), "flag-force");
    offer(NodeFlag::NotThis, "flag.notThis", tr("&Not This: The Move Is Ignored"), "flag-not-this");
    offer(NodeFlag::Reference, "flag.reference", tr("R&eference: Never the Reply"), "flag-reference");
}

} // namespace kifolio::ui
