#include "ui/board/board_panel.h"

#include "ui/board/board_view.h"
#include "ui/board/focus_keys.h"
#include "ui/board/move_typing.h"
#include "ui/board/player_line.h"
#include "ui/commands/actions.h"
#include "ui/document/game_cursor.h"

#include <QKeyEvent>

namespace kifolio::ui {

BoardPanel::BoardPanel(GameCursor& cursor, QWidget* parent)
    : QWidget(parent), cursor_(cursor), above_(new PlayerLine(this)), board_(new BoardView(cursor, this)),
      below_(new PlayerLine(this))
{
    setAccessibleName(tr("Board and players"));
    setFocusProxy(board_);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setMinimumSize(board_->minimumSizeHint() + QSize(16, 2 * above_->height()));
    above_->setObjectName("above");
    below_->setObjectName("below");
    makeActions();
    new FocusKeys(*this);
    connect(board_, &BoardView::boardGeometryChanged, this, &BoardPanel::arrange);
    connect(board_, &BoardView::boardGeometryChanged, this, &BoardPanel::showPlayers);
    connect(&cursor_, &GameCursor::positionChanged, this, &BoardPanel::showPosition);
    showPosition();
}

QSize BoardPanel::sizeHint() const
{
    return board_->sizeHint() + QSize(16, 2 * above_->height());
}

void BoardPanel::setHintMove(std::optional<Move> move)
{
    board_->setHintMove(std::move(move));
}

void BoardPanel::makeActions()
{
    const auto add = [this](const char* id, const QString& text, Qt::Key key, const char* iconName,
                            void (GameCursor::*go)()) {
        QAction* action = makeAction(this, id, text, {QKeySequence(key)}, iconName);
        connect(action, &QAction::triggered, &cursor_, go);
        addAction(action);
    };
    add("board.first", tr("&Start of Game"), Qt::Key_Home, "first", &GameCursor::toStart);
    add("board.previous", tr("&Previous Move"), Qt::Key_Left, "previous", &GameCursor::back);
    add("board.next", tr("&Next Move"), Qt::Key_Right, "next", &GameCursor::forward);
    add("board.last", tr("&End of Line"), Qt::Key_End, "last", &GameCursor::toEnd);
    add("board.previousVariation", tr("Previous Variation"), Qt::Key_Up, "", &GameCursor::previousVariation);
    add("board.nextVariation", tr("Next &Variation"), Qt::Key_Down, "", &GameCursor::nextVariation);

    QAction* flip = makeAction(this, "board.flip", tr("&Flip Board"), {QKeySequence(Qt::Key_Period)}, "flip");
    connect(flip, &QAction::triggered, this, [this] { board_->setFlipped(!board_->isFlipped()); });
    addAction(flip);
}

void BoardPanel::resizeEvent(QResizeEvent* /*event*/)
{
    arrange();
}

void BoardPanel::arrange()
{
    // The lines hug the board, whose shape no box layout knows.
    const int lineHeight = above_->height();
    board_->setGeometry(rect().adjusted(8, lineHeight, -8, -lineHeight));
    const auto places = board_->boardGeometry();
    const QRect frame = places ? places->frame().toRect().translated(board_->pos()) : board_->geometry();
    above_->setGeometry(frame.left(), frame.top() - lineHeight, frame.width(), lineHeight);
    below_->setGeometry(frame.left(), frame.bottom() + 1, frame.width(), lineHeight);
    above_->raise();
}

void BoardPanel::showPosition()
{
    showPlayers();
    setTyped({});
}

void BoardPanel::showPlayers()
{
    const Side near = board_->isFlipped() ? Side::Black : Side::White;
    above_->showPlayer(cursor_, opponent(near));
    below_->showPlayer(cursor_, near);
}

QString BoardPanel::outcomeText() const
{
    const auto outcome = cursor_.position() ? cursor_.position()->outcome() : std::nullopt;
    if (!outcome)
        return {};
    switch (outcome->reason) {
    case Outcome::Reason::Checkmate: return tr("Checkmate");
    case Outcome::Reason::Stalemate: return tr("Stalemate");
    case Outcome::Reason::Repetition: return tr("Repetition");
    case Outcome::Reason::MoveLimit: return tr("Fifty-move rule");
    case Outcome::Reason::DeadMaterial: return tr("Insufficient material");
    }
    return {};
}

void BoardPanel::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    const QChar character = event->text().isEmpty() ? QChar() : event->text().front();
    const bool plain = !event->modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier);
    const bool typing = !typed_.isEmpty();
    if (typing && key == Qt::Key_Escape)
        setTyped({});
    else if (typing && key == Qt::Key_Backspace)
        setTyped(typed_.chopped(1));
    else if (typing && (key == Qt::Key_Return || key == Qt::Key_Enter))
        setTyped(typed_, true);
    else if (plain && (character.isLetterOrNumber() || character == '-' || (typing && character.isPrint())))
        setTyped(typed_ + character);
    else
        event->ignore();
}

void BoardPanel::setTyped(const QString& typed, bool confirmed)
{
    typed_ = cursor_.position() ? typed.trimmed() : QString();
    if (typed_.isEmpty()) {
        below_->setNote(outcomeText());
        return;
    }
    const std::vector<Completion> completions = completionsOf(typed_, *cursor_.position());
    if (!completions.empty() && (confirmed || (completions.size() == 1 && completions.front().isWhole))) {
        cursor_.play(completions.front().move);
        return;
    }
    constexpr std::size_t mostShown = 4;
    QStringList shown;
    for (std::size_t i = 0; i < completions.size() && i <= mostShown; ++i)
        shown.append(i < mostShown ? completions[i].text : "…");
    below_->setNote(tr("%1 → %2").arg(typed_, shown.empty() ? tr("no such move") : shown.join("  ")));
}

} // namespace kifolio::ui
