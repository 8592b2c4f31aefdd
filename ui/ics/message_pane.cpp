#include "ui/ics/message_pane.h"

#include "ui/theme/fonts.h"
#include "ui/theme/theme.h"

#include <QContextMenuEvent>
#include <QRegularExpression>
#include <QScrollBar>
#include <QTextBlock>

namespace kifolio::ui {
namespace {

QTextCharFormat formatOfKind(ics::Message::Kind kind)
{
    using Kind = ics::Message::Kind;
    const auto colour = [&]() -> QColor {
        switch (kind) {
        case Kind::Tell:
        case Kind::Say: return theme().accent;
        case Kind::Channel: return theme().comment;
        case Kind::Shout:
        case Kind::ChessShout: return theme().isDark ? QColor(0xD2A8FF) : QColor(0x7A3DB8);
        case Kind::Kibitz:
        case Kind::Whisper: return theme().isDark ? QColor(0x5CCFD6) : QColor(0x0B6B74);
        case Kind::Offer: return theme().warning;
        case Kind::Refusal: return theme().error;
        case Kind::Seek:
        case Kind::Sent: return theme().secondary;
        case Kind::Game:
        case Kind::Other: break;
        }
        return theme().text;
    };
    QTextCharFormat format;
    format.setForeground(colour());
    if (kind == Kind::Tell || kind == Kind::Offer || kind == Kind::Game)
        format.setFontWeight(QFont::Bold);
    return format;
}

} // namespace

MessagePane::MessagePane(QWidget* parent) : QPlainTextEdit(parent), isColouredDark_(theme().isDark)
{
    setReadOnly(true);
    setFocusPolicy(Qt::ClickFocus);
    setFrameShape(QFrame::NoFrame);
    setMaximumBlockCount(mostLines);
    setMinimumHeight(40);
    document()->setDocumentMargin(8);
    bindFont(this, FontRole::Console);
}

void MessagePane::add(ics::Message::Kind kind, const QString& text, bool continues)
{
    constexpr int longestBlock = 4000;
    QScrollBar* bar = verticalScrollBar();
    const bool follows = bar->value() == bar->maximum();
    QTextCursor end(document());
    end.movePosition(QTextCursor::End);
    const bool joins = continues && end.block().length() < longestBlock;
    if (!joins && !document()->isEmpty())
        end.insertBlock();
    const bool needsSpace = joins && !end.block().text().endsWith(' ');
    end.insertText((needsSpace ? " " : "") + QString(text).replace(QChar::ParagraphSeparator, ' '), formatOfKind(kind));
    end.block().setUserState(static_cast<int>(kind));
    if (follows)
        bar->setValue(bar->maximum());
}

bool MessagePane::findEarlier(const QString& text)
{
    if (textCursor().hasSelection() && find(text, QTextDocument::FindBackward))
        return true;
    moveCursor(QTextCursor::End);
    return find(text, QTextDocument::FindBackward);
}

void MessagePane::contextMenuEvent(QContextMenuEvent* event)
{
    static const QRegularExpression word("[A-Za-z0-9][A-Za-z0-9_-]*");
    const QTextCursor clicked = cursorForPosition(event->pos());
    QString found;
    for (const QRegularExpressionMatch& match : word.globalMatch(clicked.block().text())) {
        if (match.capturedStart() <= clicked.positionInBlock() && clicked.positionInBlock() <= match.capturedEnd())
            found = match.captured().left(32);
    }
    emit menuRequested(found, event->globalPos());
}

void MessagePane::changeEvent(QEvent* event)
{
    QPlainTextEdit::changeEvent(event);
    if (event->type() != QEvent::StyleChange || std::exchange(isColouredDark_, theme().isDark) == theme().isDark)
        return;
    QTextCursor all(document());
    all.beginEditBlock();
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
        QTextCursor line(block);
        line.movePosition(QTextCursor::EndOfBlock, QTextCursor::KeepAnchor);
        line.setCharFormat(formatOfKind(static_cast<ics::Message::Kind>(std::max(block.userState(), 0))));
    }
    all.endEditBlock();
}

void MessagePane::resizeEvent(QResizeEvent* event)
{
    QScrollBar* bar = verticalScrollBar();
    const bool follows = bar->value() == bar->maximum();
    QPlainTextEdit::resizeEvent(event);
    if (follows)
        bar->setValue(bar->maximum());
}

} // namespace kifolio::ui
