#include "ui/edit/line_actions.h"

#include "core/edit/excerpts.h"
#include "core/edit/lines.h"
#include "core/edit/replace_move.h"
#include "core/formats/game_writer.h"
#include "ui/collection/display_text.h"
#include "ui/edit/edit_notice.h"

#include <QApplication>
#include <QClipboard>
#include <QMimeData>

namespace kifolio::ui {

LineActions::LineActions(GameCursor& cursor, EditNotice& notice, QObject* parent)
    : ActionSet(cursor, parent), notice_(notice)
{
    makeOrderActions();
    makeDeleteActions();
    makeClipboardActions();
    makeMoveActions();
}

void LineActions::makeOrderActions()
{
    const auto addOrder = [this](const char* id, const QString& text, const char* key, auto startOf, auto reorder) {
        QAction* action = makeAction(this, id, text, {QKeySequence(key)});
        add(
            action, [this, startOf] { return startOf(tree(), node()).has_value(); },
            [this, action, reorder] { editHere(action, [&](GameEditor& editor) { reorder(editor, node()); }); });
    };
    addOrder("line.promote", tr("&Promote Line"), "Ctrl+Up", &variationStart, &promoteLine);
    addOrder("line.makeMain", tr("Make &Main Line"), "Ctrl+Shift+Up", &variationStart, &makeMainLine);
    addOrder("line.raise", tr("Move Line &Up"), "Alt+Up", &variationStart, &raiseLine);
    addOrder("line.demote", tr("Demote Line"), "Ctrl+Down", &demotableStart, &demoteLine);
}

void LineActions::makeDeleteActions()
{
    const auto addDelete = [this](QAction* action, auto first) {
        add(
            action, [first] { return first().has_value(); },
            [this, action, first] {
                cursor().edit(action->text().remove('&'),
                              [&](GameEditor& editor) { return deleteFrom(editor, *first()); });
            });
    };
    addDelete(makeAction(this, "line.deleteFrom", tr("&Delete from This Move"), {QKeySequence(Qt::Key_Delete)}),
              [this] { return node() == rootNode ? std::nullopt : std::optional(node()); });
    addDelete(makeAction(this, "line.deleteVariation", tr("Delete &Variation"), {QKeySequence("Ctrl+Delete")}),
              [this] { return variationStart(tree(), node()); });
    QAction* after = makeAction(this, "line.deleteAfter", tr("Delete the Moves &After"));
    add(
        after, [this] { return tree().firstChild(node()).has_value(); },
        [this, after] { editHere(after, [&](GameEditor& editor) { editor.setChildren(node(), {}); }); });
}

void LineActions::makeClipboardActions()
{
    const auto hasMoves = [this] { return tree().firstChild(rootNode).has_value(); };
    add(makeAction(this, "line.copy", tr("Copy &Line"), {QKeySequence("Ctrl+Alt+X")}), hasMoves,
        [this] { copyLine(); });
    add(makeAction(this, "line.cut", tr("Cu&t Line"), {QKeySequence("Ctrl+X")}), hasMoves, [this] {
        if (copyLine())
            cursor().edit(tr("Cut Line"), [&](GameEditor& editor) { return deleteFrom(editor, node()); });
    });
    add(makeAction(this, "line.paste", tr("Paste as a Li&ne"), {QKeySequence("Ctrl+Shift+V")}),
        [this] { pasteClipboard(); });
}

void LineActions::makeMoveActions()
{
    add(
        makeAction(this, "line.nullMove", tr("Insert a &Null Move"), {QKeySequence("Ctrl+0")}),
        [this] { return allowsNullMove(*cursor().position()); },
        [this] {
            const Move pass{cursor().position()->turn()};
            if (const auto existing = tree().childWith(node(), pass))
                return cursor().goTo(*existing);
            cursor().edit(tr("Null Move"), [&](GameEditor& editor) { return addLine(editor, node(), {&pass, 1}); });
        });
    replace_ = makeAction(this, "line.replaceMove", tr("&Replace This Move"), {QKeySequence("Ctrl+H")});
    replace_->setCheckable(true);
    add(
        replace_, [this] { return replacing_ || (node() != rootNode && tree().step(node()).move); },
        [this](bool isOn) { setReplacing(isOn); });
    // The move must be over, for every view, before it is taken back and made again.
    connect(&cursor(), &GameCursor::positionChanged, this, &LineActions::finishReplacing, Qt::QueuedConnection);
}

bool LineActions::copyLine()
{
    const Game& game = cursor().game();
    const Result<std::string> text = gameText(pack(excerptFrom(game, node())), formatOf(game.info));
    if (!text) {
        notice_.tell(errorText(text.error()), TextRole::Error);
        return false;
    }
    auto* data = new QMimeData;
    data->setText(fromUtf8(*text));
    data->setData(lineMimeType, "1");
    QApplication::clipboard()->setMimeData(data);
    notice_.tell(tr("Copied the line from this move on."), TextRole::Secondary);
    return true;
}

void LineActions::pasteClipboard()
{
    constexpr qsizetype longestText = 4'000'000;
    const QString text = QApplication::clipboard()->text();
    if (text.size() > longestText)
        return notice_.tell(tr("That is more than 4 MB of text. Open it as a file, and merge its games."),
                            TextRole::Error);
    Result<NodeId> first;
    const bool changed = cursor().edit(tr("Paste Line"), [&](GameEditor& editor) {
        first = pasteLine(editor, node(), text.toStdString());
        return first.value_or(node());
    });
    if (!first)
        notice_.tell(tr("Nothing was pasted: %1.").arg(fromUtf8(first.error().message)), TextRole::Error);
    else if (!changed)
        notice_.tell(tr("The game has that line already."), TextRole::Secondary);
}

void LineActions::setReplacing(bool isOn)
{
    if (!isOn) {
        if (const auto old = std::exchange(replacing_, std::nullopt))
            cursor().goTo(old->node);
        return;
    }
    const NodeId wrong = node();
    replacing_ = Replacing{cursor().document(), cursor().document()->revision(), wrong};
    cursor().goTo(*tree().parent(wrong));
    const QString label = cursor().shownLabel(*tree().step(wrong).move, *cursor().position());
    notice_.tell(tr("Play the move that replaces %1. The legal moves after it stay.").arg(label));
}

void LineActions::finishReplacing()
{
    if (!replacing_)
        return;
    const auto [document, revision, wrong] = *replacing_;
    const bool isSameGame = document.lock() == cursor().document() && tree().contains(wrong);
    if (isSameGame && node() == tree().parent(wrong))
        return;
    replacing_.reset();
    replace_->setChecked(false);
    const std::optional<Move> move = tree().step(node()).move;
    if (!isSameGame || node() == wrong || tree().parent(node()) != tree().parent(wrong) || !move)
        return;
    if (cursor().document()->revision() != revision && indexOf(node()) + 1 == tree().size())
        cursor().document()->undo();
    cursor().document()->edit({tr("Replace Move"), wrong},
                              [&, old = wrong](GameEditor& editor) { return replaceMove(editor, old, *move); });
}

} // namespace kifolio::ui
