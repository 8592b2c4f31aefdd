#include "ui/notation/comment_editor.h"

#include "core/edit/commands.h"
#include "core/edit/tags.h"
#include "ui/document/game_cursor.h"
#include "ui/theme/fonts.h"

#include <QAbstractTextDocumentLayout>
#include <QApplication>
#include <QScopedValueRollback>
#include <QTextBlock>
#include <QUuid>

namespace kifolio::ui {

CommentEditor::CommentEditor(GameCursor& cursor, QWidget* parent) : QPlainTextEdit(parent), cursor_(cursor)
{
    setObjectName("commentEditor");
    setAccessibleName(tr("Comment being edited"));
    setTabChangesFocus(true);
    bindFont(this, FontRole::Comments);
    hide();
    connect(this, &QPlainTextEdit::textChanged, this, &CommentEditor::write);
    connect(&cursor_, &GameCursor::gameChanged, this, &CommentEditor::finish);
    connect(&cursor_, &GameCursor::positionChanged, this, &CommentEditor::followPosition);
    connect(&cursor_, &GameCursor::gameEdited, this, &CommentEditor::followGame);
}

void CommentEditor::begin(Comment::Place place)
{
    finish();
    // The first edit of a damaged game adds a comment, which the text in here must already have.
    cursor_.edit(tr("Keep What Can Be Read"), [](GameEditor& editor) {
        std::ignore = salvageDamaged(editor);
        return std::nullopt;
    });
    if (cursor_.game().info.isDamaged())
        return;
    node_ = cursor_.node();
    knownNodes_ = cursor_.game().tree.size();
    place = node_ == rootNode ? Comment::Place::AfterMove : place;
    typed_ = shownProse_ = proseAt(cursor_.game().tree.annotations(node_), place);
    setPlainText(QString::fromStdString(typed_));
    setPlaceholderText(place == Comment::Place::BeforeMove
                           ? tr("Before the move. Enter ends, Shift+Enter starts a line.")
                           : tr("Comment. Enter ends, Shift+Enter starts a line."));
    moveCursor(QTextCursor::End);
    place_ = place;
    mergeKey_ = QUuid::createUuid().toString();
    formerFocus_ = QApplication::focusWidget();
    show();
    setFocus();
}

int CommentEditor::neededHeight() const
{
    qreal text = 0;
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next())
        text += blockBoundingRect(block).height();
    const int frame = 2 * (frameWidth() + qRound(document()->documentMargin())) + 2;
    return std::max(qRound(text), 2 * fontMetrics().lineSpacing()) + frame;
}

void CommentEditor::keyPressEvent(QKeyEvent* event)
{
    const bool isEnter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (isEnter && event->modifiers().testFlag(Qt::ShiftModifier))
        insertPlainText("\n");
    else if (isEnter || event->key() == Qt::Key_Escape)
        finish();
    else
        QPlainTextEdit::keyPressEvent(event);
    event->accept();
}

void CommentEditor::focusOutEvent(QFocusEvent* event)
{
    QPlainTextEdit::focusOutEvent(event);
    // The view around it ends the editing once its click is over, or else the text would move under the pointer.
    const QWidget* focused = QApplication::focusWidget();
    const Qt::FocusReason reason = event->reason();
    const bool isClickAround = reason == Qt::MouseFocusReason && focused && focused->isAncestorOf(this);
    if (!isClickAround && reason != Qt::ActiveWindowFocusReason && reason != Qt::PopupFocusReason &&
        reason != Qt::MenuBarFocusReason)
        finish();
}

void CommentEditor::write()
{
    if (!place_ || isWriting_)
        return;
    const QScopedValueRollback writing(isWriting_, true);
    // toPlainText would turn no-break spaces into plain ones.
    const std::string text = document()->toRawText().replace(QChar::ParagraphSeparator, '\n').toStdString();
    if (text == typed_)
        return;
    const auto change = [&](GameEditor& editor) {
        editor.annotate(node_, [&](Annotations& annotations) { setProse(annotations, *place_, text, typed_); });
        return std::nullopt;
    };
    cursor_.edit(tr("Comment"), change, mergeKey_);
    typed_ = text;
    shownProse_ = prose();
}

// An opponent's move can come in mid-sentence, and the rest of the sentence must not be played as moves.
void CommentEditor::followPosition()
{
    const GameTree& tree = cursor_.game().tree;
    const bool isNewMove = indexOf(cursor_.node()) >= std::exchange(knownNodes_, tree.size());
    if (!isNewMove || !tree.contains(node_))
        finish();
}

void CommentEditor::followGame()
{
    if (place_ && !isWriting_ && (!cursor_.game().tree.contains(node_) || prose() != shownProse_))
        finish();
}

void CommentEditor::finish()
{
    if (!std::exchange(place_, std::nullopt))
        return;
    if (hasFocus() && formerFocus_)
        formerFocus_->setFocus();
    hide();
    emit finished();
}

std::string CommentEditor::prose() const
{
    return proseAt(cursor_.game().tree.annotations(node_), *place_);
}

} // namespace kifolio::ui
