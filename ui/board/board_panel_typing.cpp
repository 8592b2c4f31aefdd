#include "core/variants/unchecked.h"
#include "ui/board/board_panel.h"
#include "ui/board/board_view.h"
#include "ui/board/move_typing.h"
#include "ui/board/player_line.h"
#include "ui/document/game_cursor.h"

#include <QKeyEvent>

// Moves that are typed.
namespace kifolio::ui {

class BoardPanel::TypingRelay : public QObject {
public:
    TypingRelay(BoardPanel& panel, QWidget& source) : QObject(&source), panel_(&panel)
    {
        source.installEventFilter(this);
    }

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override
    {
        if (event->type() != QEvent::KeyPress || !panel_)
            return false;
        event->accept();
        // There, Enter after a whole move starts no comment, and is the widget's own.
        panel_->lastTyped_.reset();
        panel_->keyPressEvent(static_cast<QKeyEvent*>(event));
        return event->isAccepted();
    }

private:
    QPointer<BoardPanel> panel_;
};

void BoardPanel::takeTypingFrom(QWidget& source)
{
    new TypingRelay(*this, source);
}

// Those who end each move with Enter do not mean to write a comment.
bool BoardPanel::confirmsPlayedMove(const QKeyEvent& press) const
{
    constexpr quint64 longestPause = 1000;
    return (press.key() == Qt::Key_Return || press.key() == Qt::Key_Enter) &&
           !press.modifiers().testAnyFlags(Qt::ShiftModifier | Qt::AltModifier | Qt::ControlModifier) && lastTyped_ &&
           press.timestamp() - *lastTyped_ < longestPause;
}

void BoardPanel::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    const QChar character = event->text().isEmpty() ? QChar() : event->text().front();
    const bool plain = !event->modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier);
    const bool typing = !typed_.isEmpty();
    const NodeId node = cursor_.node();
    if (!typing && confirmsPlayedMove(*event))
        lastTyped_.reset();
    else if (typing && key == Qt::Key_Escape)
        setTyped({});
    else if (typing && (key == Qt::Key_Backspace || key == Qt::Key_Delete))
        setTyped(typed_.chopped(1));
    else if (typing && (key == Qt::Key_Return || key == Qt::Key_Enter))
        setTyped(typed_, true);
    else if (!typing && character == '+' && cursor_.position() && !cursor_.position()->checkedSquares().empty())
        event->accept(); // The sign belongs to the move that was played before it could be typed.
    else if (plain &&
             (character.isLetterOrNumber() || QStringView(typing ? u"-+#=@:,/*'!" : u"-+*").contains(character)))
        setTyped(typed_ + character);
    else
        event->ignore();
    if (cursor_.node() != node && key != Qt::Key_Return && key != Qt::Key_Enter)
        lastTyped_ = event->timestamp();
}

void BoardPanel::setTyped(const QString& typed, bool confirmed)
{
    typed_ = cursor_.position() && !board_->shownSetup() ? typed.trimmed() : QString();
    if (typed_.isEmpty()) {
        below_->setNote(outcomeText());
        return;
    }
    const std::vector<Completion> completions = completionsOf(typed_, cursor_);
    // With legality off, any move may have another leg.
    const bool isSettled =
        completions.size() == 1 && completions.front().isWhole && !isUnchecked(cursor_.position()->rules());
    if (!completions.empty() && (confirmed || isSettled)) {
        setTyped({});
        board_->play(completions.front().move);
        return;
    }
    constexpr std::size_t mostShown = 4;
    QStringList shown;
    for (std::size_t i = 0; i < completions.size() && i <= mostShown; ++i)
        shown.append(i < mostShown ? completions[i].text : "…");
    below_->setNote(tr("%1 → %2").arg(typed_, shown.empty() ? tr("no such move") : shown.join("  ")));
}

} // namespace kifolio::ui
