#include "ui/document/game_cursor.h"
#include "ui/notation/comment_editor.h"
#include "ui/notation/move_text.h"

#include <QMouseEvent>
#include <QScrollBar>
#include <QTextBlock>

// How MoveText lets a comment be edited where it stands.
namespace kifolio::ui {

void MoveText::makeEditor()
{
    editor_ = new CommentEditor(cursor_, viewport());
    editor_->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(editor_, &CommentEditor::textChanged, this, &MoveText::placeEditor);
    connect(editor_, &CommentEditor::finished, this, [this] {
        options_.edited.reset();
        rewrite();
    });
}

void MoveText::editComment(Comment::Place place)
{
    editor_->begin(place);
    if (!editor_->place())
        return;
    options_.edited = CommentSpot{cursor_.node(), *editor_->place()};
    options_.folded.erase(cursor_.node());
    rewrite();
}

void MoveText::placeEditor()
{
    if (!index_.editedBlock || !options_.edited)
        return;
    const QTextBlock first = document()->findBlockByNumber(*index_.editedBlock);
    const int left = caretRect(first.position()).left() - 5;
    editor_->resize(viewport()->width() - left - 8, editor_->height());
    const int room = viewport()->height();
    const int height = std::min(editor_->neededHeight(), std::max(room * 3 / 4, 48));

    QTextBlockFormat gap;
    gap.setTopMargin(std::max(0, height - 2 * (caretRect(first.position()).height() + 5)));
    if (first.next().blockFormat().topMargin() != gap.topMargin())
        QTextCursor(first.next()).mergeBlockFormat(gap);
    const auto top = [&] { return caretRect(first.position()).top(); };
    QScrollBar* bar = verticalScrollBar();
    bar->setMaximum(std::max(0, qRound(document()->size().height()) - room));
    bar->setValue(bar->value() + std::min(top(), std::max(0, top() + height + 8 - room)));
    editor_->setGeometry(left, top(), viewport()->width() - left - 8, height);
    editor_->ensureCursorVisible();
}

std::optional<CommentSpot> MoveText::commentAt(QPoint point) const
{
    const QTextCursor nearest = cursorForPosition(point);
    const auto span =
        std::ranges::upper_bound(index_.comments, nearest.position(), {}, &NotationIndex::CommentSpan::end);
    const bool isNear = cursorRect(nearest).adjusted(-16, -4, 16, 4).contains(point);
    return span != index_.comments.end() && span->start <= nearest.position() && isNear ? std::optional(span->spot)
                                                                                        : std::nullopt;
}

void MoveText::mousePressEvent(QMouseEvent* event)
{
    QTextEdit::mousePressEvent(event);
    isDoubleClick_ = false;
    if (const auto node = moveAt(event->pos()); node && event->button() == Qt::RightButton)
        cursor_.goTo(*node);
}

void MoveText::mouseDoubleClickEvent(QMouseEvent* event)
{
    const std::optional<CommentSpot> comment = commentAt(event->pos());
    if (!comment && !moveAt(event->pos()))
        return QTextEdit::mouseDoubleClickEvent(event);
    isDoubleClick_ = true;
    editComment(comment && comment->node == cursor_.node() ? comment->place : Comment::Place::AfterMove);
}

} // namespace kifolio::ui
