#include "ui/tree/node_text.h"

#include "ui/document/game_cursor.h"
#include "ui/document/game_text.h"
#include "ui/notation/comment_editor.h"
#include "ui/notation/game_facts.h"
#include "ui/theme/fonts.h"
#include "ui/theme/theme.h"
#include "ui/tree/node_notes.h"

#include <QMouseEvent>
#include <QTextCursor>

#include <utility>

namespace kifolio::ui {
namespace {

void beginTextBlock(QTextCursor& out, int gap, QTextBlockFormat format = {})
{
    format.setTopMargin(out.atStart() ? 0 : gap);
    format.setLineHeight(2, QTextBlockFormat::LineDistanceHeight);
    if (out.atStart())
        out.setBlockFormat(format);
    else
        out.insertBlock(format);
}

void writePlain(QTextCursor& out, const QString& text, const QColor& colour, QFont::Weight weight = QFont::Normal)
{
    QTextCharFormat format;
    format.setForeground(colour);
    format.setFontWeight(weight);
    out.insertText(text, format);
}

bool hasAnnotatedMoves(const GameTree& tree)
{
    for (std::uint32_t i = 1; i < tree.size(); ++i) {
        if (!tree.annotations(NodeId{i}).comments.empty())
            return true;
    }
    return false;
}

} // namespace

NodeText::NodeText(GameCursor& cursor, QWidget* parent)
    : QTextEdit(parent), cursor_(cursor), editor_(new CommentEditor(cursor, this))
{
    setAccessibleName(tr("Comment"));
    setReadOnly(true);
    setUndoRedoEnabled(false);
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFocusPolicy(Qt::TabFocus);
    document()->setDocumentMargin(12);
    bindFont(this, FontRole::Comments);
    onFontsChanged(this, [this] { rewrite(); });
    connect(&cursor_, &GameCursor::positionChanged, this, &NodeText::rewrite);
    connect(&cursor_, &GameCursor::gameEdited, this, &NodeText::rewrite);
    connect(editor_, &CommentEditor::finished, this, &NodeText::rewrite);
}

void NodeText::editComment(Comment::Place place)
{
    editor_->begin(place);
    rewrite();
    placeEditor();
}

void NodeText::placeEditor()
{
    const int title = document()->isEmpty() ? 8 : qRound(document()->size().height()) - 8;
    editor_->setGeometry(rect().adjusted(8, std::min(title, height() / 3), -8, -8));
}

void NodeText::resizeEvent(QResizeEvent* event)
{
    QTextEdit::resizeEvent(event);
    placeEditor();
}

void NodeText::mouseReleaseEvent(QMouseEvent* event)
{
    QTextEdit::mouseReleaseEvent(event);
    if (event->button() == Qt::LeftButton && !textCursor().hasSelection() && !factsOnly_)
        editComment(Comment::Place::AfterMove);
}

void NodeText::setFactsOnly(bool factsOnly)
{
    factsOnly_ = factsOnly;
    rewrite();
}

void NodeText::showEvent(QShowEvent* event)
{
    QTextEdit::showEvent(event);
    rewrite();
}

void NodeText::changeEvent(QEvent* event)
{
    QTextEdit::changeEvent(event);
    if (event->type() == QEvent::StyleChange)
        rewrite();
}

void NodeText::rewrite()
{
    // The title stays that of the move which is being commented on.
    if (editor_->place() && editor_->node() != cursor_.node())
        return;
    if (!isVisible())
        return;
    document()->clear();
    QTextCursor out(document());
    out.beginEditBlock();
    const bool isEditing = editor_->place().has_value();
    if (isEditing || !factsOnly_)
        writeNode(out);
    if (!isEditing && (factsOnly_ || cursor_.node() == rootNode || !hasAnnotatedMoves(cursor_.game().tree)))
        writeFacts(out);
    out.endEditBlock();
    setTextCursor(QTextCursor(document()));
}

QString NodeText::moveTitle() const
{
    const Game& game = cursor_.game();
    const Step& step = game.tree.step(cursor_.node());
    const auto parent = game.tree.parent(cursor_.node());
    if (!step.move || !cursor_.position())
        return !parent || step.placements.empty() ? QString() : tr("Set-up");
    const auto before =
        parent ? positionAt(game, *parent) : std::move(*game.info.rules->startPosition(game.info.start));
    const int number = cursor_.shownBoard().grid == BoardSpec::Grid::Intersections
                           ? stoneNumbers(game.tree)[indexOf(cursor_.node())]
                           : before->moveNumber().value;
    return tr("Move %1: %2 %3")
        .arg(QString::number(number), sideText(game.info.rules, step.move->side),
             cursor_.shownLabel(*step.move, *before));
}

void NodeText::writeNode(QTextCursor& out) const
{
    const NodeNotes notes = notesOf(cursor_.game().tree, cursor_.node());
    QStringList titles{moveTitle(), notes.name};
    titles.removeAll(QString());
    beginTextBlock(out, 0);
    writePlain(out, titles.join(" · "), theme().text, QFont::DemiBold);
    if (!notes.judgements.empty())
        writePlain(out, (titles.empty() ? "" : "   ") + notes.judgements.join(" · "), theme().accent, QFont::Medium);
    if (editor_->place())
        return;
    if (notes.comment.isEmpty()) {
        beginTextBlock(out, 4);
        writePlain(out, tr("Click here or press Enter to comment."), theme().secondary);
        return;
    }
    for (int gap = 4; const QString& line : notes.comment.split('\n')) {
        beginTextBlock(out, std::exchange(gap, 0));
        writePlain(out, line, theme().text);
    }
}

void NodeText::writeFacts(QTextCursor& out) const
{
    const GameInfo& info = cursor_.game().info;
    for (const auto& [line, reason] : info.warnings) {
        const QString text = QString::fromStdString(reason);
        beginTextBlock(out, 4);
        writePlain(out, "⚠ " + (line > 0 ? tr("Line %1: %2").arg(line).arg(text) : text), theme().warning);
    }
    constexpr int titleWidth = 104;
    QTextBlockFormat columns;
    columns.setLeftMargin(titleWidth);
    columns.setTextIndent(-titleWidth);
    columns.setTabPositions({QTextOption::Tab(titleWidth, QTextOption::LeftTab)});
    for (int gap = 8; GameFact & fact : factsOf(info, cursor_.fileInfo())) {
        beginTextBlock(out, std::exchange(gap, 0), columns);
        QTextCharFormat format;
        format.setFont(fontFor(FontRole::Tags));
        format.setForeground(theme().secondary);
        out.insertText(fact.title + " \t", format);
        format.setForeground(theme().text);
        out.insertText(fact.value.replace('\n', QChar::LineSeparator), format);
    }
}

} // namespace kifolio::ui
