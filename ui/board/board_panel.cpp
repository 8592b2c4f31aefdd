#include "ui/board/board_panel.h"

#include "core/variants/definitions.h"
#include "core/variants/engine_games.h"
#include "core/variants/unchecked.h"
#include "ui/board/board_view.h"
#include "ui/board/focus_keys.h"
#include "ui/board/hand_panel.h"
#include "ui/board/piece_tips.h"
#include "ui/board/player_line.h"
#include "ui/board/variant_actions.h"
#include "ui/commands/actions.h"
#include "ui/document/game_cursor.h"
#include "ui/document/game_text.h"
#include "ui/theme/elided_label.h"
#include "ui/theme/fonts.h"

#include <QKeyEvent>

#include <cmath>

namespace kifolio::ui {

BoardPanel::BoardPanel(GameCursor& cursor, QWidget* parent)
    : QWidget(parent), cursor_(cursor), above_(new PlayerLine(this)), board_(new BoardView(cursor, this)),
      below_(new PlayerLine(this)), toolLine_(new ElidedLabel(TextRole::Normal, this))
{
    setAccessibleName(tr("Board and players"));
    setFocusProxy(board_);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setMinimumSize(board_->minimumSizeHint() + QSize(16, 2 * above_->height()));
    above_->setObjectName("above");
    below_->setObjectName("below");
    toolLine_->setObjectName("toolLine");
    toolLine_->setAlignment(Qt::AlignCenter);
    makeActions();
    makeOptions();
    makeTools();
    new FocusKeys(*this);
    connect(board_, &BoardView::boardGeometryChanged, this, &BoardPanel::arrange);
    connect(board_, &BoardView::boardGeometryChanged, this, &BoardPanel::showPlayers);
    connect(board_, &BoardView::toolChanged, this, &BoardPanel::showTools);
    connect(&cursor_, &GameCursor::positionChanged, this, &BoardPanel::showPosition);
    connect(&cursor_, &GameCursor::gameEdited, this, &BoardPanel::showPlayers);
    for (PlayerLine* line : {above_, below_}) {
        connect(line, &PlayerLine::clicked, this, [this](Side side) {
            if (const auto pass = legalPass(); pass && pass->side != side && board_->takesMoves())
                board_->play(*pass);
            emit clockClicked(side);
        });
    }
    new VariantActions(cursor, *board_, *this);
    bindFont(toolLine_, FontRole::Messages);
    onFontsChanged(this, [this] { arrange(); });
    new PieceTips(cursor, *board_);
    addBeside(new HandPanel(cursor, *board_), Qt::RightEdge);
    showTools();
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

void BoardPanel::addBeside(QWidget* widget, Qt::Edge edge)
{
    adopt(widget, edge == Qt::RightEdge ? right_ : left_);
}

void BoardPanel::addBar(QWidget* widget)
{
    adopt(widget, bars_);
}

void BoardPanel::adopt(QWidget* widget, QList<QPointer<QWidget>>& place)
{
    const bool hidden = widget->isHidden() && widget->testAttribute(Qt::WA_WState_ExplicitShowHide);
    widget->setParent(this);
    widget->setHidden(hidden);
    widget->installEventFilter(this);
    place.append(widget);
    arrange();
}

void BoardPanel::setClock(Side side, std::optional<ClockFace> face)
{
    std::optional<ClockFace>& shown = clocks_[static_cast<int>(side)];
    shown.swap(face);
    if (shown != face)
        showPlayers();
}

bool BoardPanel::event(QEvent* event)
{
    if (event->type() == QEvent::LayoutRequest)
        arrange();
    if (event->type() == QEvent::ShortcutOverride) {
        const auto& press = *static_cast<QKeyEvent*>(event);
        const bool editsTyping =
            QList<int>{Qt::Key_Return, Qt::Key_Enter, Qt::Key_Escape, Qt::Key_Backspace, Qt::Key_Delete}.contains(
                press.key());
        if ((editsTyping && !typed_.isEmpty()) || confirmsPlayedMove(press)) {
            event->accept();
            return true;
        }
        if (!QList<int>{Qt::Key_Shift, Qt::Key_Plus, Qt::Key_NumberSign}.contains(press.key()))
            lastTyped_.reset();
    }
    return QWidget::event(event);
}

bool BoardPanel::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::ShowToParent || event->type() == QEvent::HideToParent)
        arrange();
    return false;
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

void BoardPanel::makeOptions()
{
    const auto add = [this](const char* id, const QString& text, const QList<QKeySequence>& keys,
                            bool BoardOptions::*option) {
        QAction* action = makeAction(this, id, text, keys);
        action->setCheckable(true);
        action->setChecked(board_->options().*option);
        connect(action, &QAction::toggled, this, [this, option](bool on) {
            BoardOptions options = board_->options();
            options.*option = on;
            board_->setOptions(options);
        });
        addAction(action);
        return action;
    };
    add("board.coordinates", tr("&Coordinates"), {}, &BoardOptions::coordinates);
    stoneOptions_ = {
        add("board.moveNumbers", tr("Move N&umbers"), {QKeySequence("Ctrl+M")}, &BoardOptions::moveNumbers),
        add("board.nextMoves", tr("Ne&xt Moves"), {}, &BoardOptions::nextMoves)};
}

void BoardPanel::makeTools()
{
    pass_ = makeAction(this, "board.pass", tr("P&ass"), {QKeySequence("Ctrl+Shift+P")});
    selectRegion_ = makeAction(this, "board.selectRegion", tr("Select a &Region"), {QKeySequence("Ctrl+R")}, "region");
    score_ = makeAction(this, "board.score", tr("Sc&ore"), {QKeySequence("Ctrl+Shift+E")});
    selectRegion_->setCheckable(true);
    score_->setCheckable(true);
    addActions({pass_, selectRegion_, score_});
    connect(pass_, &QAction::triggered, this, [this] {
        if (const auto pass = legalPass())
            board_->play(*pass);
    });
    connect(selectRegion_, &QAction::triggered, board_, &BoardView::setRegionTool);
    connect(score_, &QAction::triggered, board_, &BoardView::setScoring);
    for (const QAction* tool : {selectRegion_, score_})
        connect(tool, &QAction::triggered, board_, qOverload<>(&QWidget::setFocus));
}

std::optional<Move> BoardPanel::legalPass() const
{
    const Position* position = cursor_.position();
    if (!position || !position->isLegal({position->turn()}))
        return std::nullopt;
    return Move{position->turn()};
}

void BoardPanel::showTools()
{
    selectRegion_->setEnabled(board_->offersRegion());
    selectRegion_->setChecked(board_->hasRegionTool());
    score_->setEnabled(cursor_.position() && cursor_.position()->score({}, 0));
    score_->setChecked(board_->score() != nullptr);
    for (QAction* option : std::as_const(stoneOptions_))
        option->setEnabled(cursor_.shownBoard().grid == BoardSpec::Grid::Intersections);
    toolLine_->setText(toolText());
    toolLine_->setHidden(toolLine_->text().isEmpty());
    showPlayers();
    arrange();
}

QString BoardPanel::toolText() const
{
    if (board_->hasRegionTool())
        return tr("Drag a region. Click in it to allow anything. Esc clears.");
    const Score* score = board_->score();
    if (!score)
        return {};
    const double lead = score->blackLead();
    const QString result =
        lead == 0 ? tr("Jigo") : (lead > 0 ? tr("Black by %1") : tr("White by %1")).arg(std::abs(lead));
    const QString text = score->method == Score::Method::Area ? tr("%1 (area, %2 to %3). Click dead stones.")
                                                              : tr("%1 (territory, %2 to %3). Click dead stones.");
    return text.arg(result)
        .arg(std::max(score->black.total, score->white.total))
        .arg(std::min(score->black.total, score->white.total));
}

void BoardPanel::resizeEvent(QResizeEvent* /*event*/)
{
    setBoardExtent(std::min(width(), height()));
    arrange();
}

void BoardPanel::arrange()
{
    // The lines hug the board, whose shape no box layout knows.
    constexpr int gap = 6;
    const auto shownOf = [](QList<QPointer<QWidget>> widgets) {
        widgets.removeIf([](const QWidget* widget) { return !widget || widget->isHidden(); });
        return widgets;
    };
    const auto sizeOf = [](const QWidget* widget) {
        return widget->sizeHint().expandedTo(widget->minimumSize()).boundedTo(widget->maximumSize());
    };
    const int lineHeight = above_->height();
    const int toolHeight = toolLine_->isHidden() ? 0 : toolLine_->fontMetrics().height() + gap;
    QMargins taken(8, lineHeight, 8, lineHeight + toolHeight);
    for (const QWidget* widget : shownOf(left_))
        taken.setLeft(taken.left() + sizeOf(widget).width() + gap);
    for (const QWidget* widget : shownOf(right_))
        taken.setRight(taken.right() + sizeOf(widget).width() + gap);
    for (const QWidget* widget : shownOf(bars_))
        taken.setBottom(taken.bottom() + sizeOf(widget).height());
    board_->setGeometry(rect() - taken);

    const auto places = board_->boardGeometry();
    const QRect frame = places ? places->frame().toRect().translated(board_->pos()) : board_->geometry();
    const int lineWidth = std::max(frame.width(), std::min(board_->width(), 320));
    const int left = frame.left() - (lineWidth - frame.width()) / 2;
    above_->setGeometry(left, frame.top() - lineHeight, lineWidth, lineHeight);
    below_->setGeometry(left, frame.bottom() + 1, lineWidth, lineHeight);
    toolLine_->setGeometry(8, below_->geometry().bottom() + 1, width() - 16, toolHeight);
    int x = frame.left();
    for (QWidget* widget : shownOf(left_)) {
        x -= sizeOf(widget).width() + gap;
        widget->setGeometry(x, frame.top(), sizeOf(widget).width(), frame.height());
    }
    x = frame.right() + 1;
    for (QWidget* widget : shownOf(right_)) {
        widget->setGeometry(x + gap, frame.top(), sizeOf(widget).width(), frame.height());
        x += sizeOf(widget).width() + gap;
    }
    int y = toolLine_->y() + toolHeight;
    for (QWidget* widget : shownOf(bars_)) {
        const int barWidth = std::min(std::max(lineWidth, sizeOf(widget).width()), width());
        widget->setGeometry(qBound(0, left + (lineWidth - barWidth) / 2, width() - barWidth), y, barWidth,
                            sizeOf(widget).height());
        y += sizeOf(widget).height();
    }
    above_->raise();
}

void BoardPanel::showPosition()
{
    pass_->setEnabled(legalPass().has_value());
    showPlayers();
    setTyped({});
}

void BoardPanel::showPlayers()
{
    // Where the board has no ends, whoever begins sits near.
    const bool hasNoEnds = cursor_.position() && cursor_.position()->rules().hasShapes();
    const Side opener = hasNoEnds ? cursor_.position()->rules().initialSetup().turn : Side::White;
    const Side near = board_->isFlipped() ? opponent(opener) : opener;
    above_->showPlayer(cursor_, opponent(near), board_->score(), clocks_[static_cast<int>(opponent(near))]);
    below_->showPlayer(cursor_, near, board_->score(), clocks_[static_cast<int>(near)]);
    if (typed_.isEmpty())
        below_->setNote(outcomeText());
}

QString BoardPanel::outcomeText() const
{
    if (!cursor_.position() || board_->score())
        return {};
    const Rules& rules = cursor_.position()->rules();
    if (hidesChildMoves(cursor_.fileInfo().type))
        return tr("%1 plays first").arg(sideText(&rules, firstToPlay(cursor_.game())));
    if (const auto& move = cursor_.game().tree.step(cursor_.node()).move; move && move->legs.empty())
        return tr("%1 passed").arg(sideText(&rules, move->side));
    const auto outcome = cursor_.position()->outcome();
    if (!outcome)
        return isUnchecked(rules) && !isDefinedByEngine(rules) ? tr("Legality off") : QString();
    switch (outcome->reason) {
    case Outcome::Reason::Checkmate: return tr("Checkmate");
    case Outcome::Reason::Stalemate: return tr("Stalemate");
    case Outcome::Reason::Repetition: return tr("Repetition");
    case Outcome::Reason::MoveLimit: return lookOf(rules).isDefined ? tr("Move limit") : tr("Fifty-move rule");
    case Outcome::Reason::DeadMaterial: return tr("Insufficient material");
    case Outcome::Reason::Goal:
        if (outcome->result == GameResult::Draw)
            return tr("Draw");
        return tr("%1 wins").arg(sideText(&rules, outcome->result == GameResult::WhiteWon ? Side::White : Side::Black));
    }
    return {};
}

} // namespace kifolio::ui
