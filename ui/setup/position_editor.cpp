#include "ui/setup/position_editor.h"

#include "core/edit/setup_edits.h"
#include "ui/board/board_panel.h"
#include "ui/board/board_view.h"
#include "ui/board/hand_panel.h"
#include "ui/commands/actions.h"
#include "ui/document/game_cursor.h"
#include "ui/setup/piece_tray.h"
#include "ui/setup/setup_bar.h"

#include <QKeyEvent>
#include <QScopedValueRollback>

namespace kifolio::ui {

PositionEditor::PositionEditor(GameCursor& cursor, BoardPanel& panel)
    : QObject(&panel), cursor_(cursor), panel_(panel),
      tool_(
          draft_, [this] { showDraft(); }, [this](Piece piece, QPoint point) { drop(piece, point); }),
      hands_(panel.findChild<HandPanel*>()), tray_(new PieceTray), bar_(new SetupBar(draft_)),
      edit_(makeAction(this, "setup.edit", tr("Edit Pos&ition"), {QKeySequence("Ctrl+U")})),
      clear_(makeAction(this, "setup.clear", tr("Clear the Board")))
{
    tray_->hide();
    bar_->hide();
    panel.addBeside(tray_, Qt::RightEdge);
    panel.addBar(bar_);
    panel.installEventFilter(this);
    edit_->setCheckable(true);
    clear_->setEnabled(false);

    connect(edit_, &QAction::triggered, this, [this](bool on) { on ? begin() : finish(); });
    connect(clear_, &QAction::triggered, &draft_, &SetupDraft::clear);
    connect(&panel, &BoardPanel::clockClicked, clear_, &QAction::trigger);
    connect(bar_, &SetupBar::finished, this, &PositionEditor::finish);
    connect(bar_, &SetupBar::cancelled, this, &PositionEditor::end);
    connect(&draft_, &SetupDraft::changed, this, &PositionEditor::showDraft);
    connect(&draft_, &SetupDraft::edited, this, &PositionEditor::recordDraft);
    connect(tray_, &PieceTray::brushChosen, this, [this](SetupBrush brush) { tool_.setBrush(brush); });
    connect(tray_, &PieceTray::dropped, this, &PositionEditor::drop);
    connect(hands_, &HandPanel::pressedInSetup, this, &PositionEditor::pressHand);
    connect(&cursor, &GameCursor::gameChanged, this, &PositionEditor::end);
    connect(&cursor, &GameCursor::positionChanged, this, &PositionEditor::followCursor);
    followCursor();
}

void PositionEditor::begin()
{
    isEditing_ = true;
    original_ = cursor_.position()->setup();
    draft_.reset(cursor_.position()->rules(), original_);
    tray_->setRules(draft_.rules(), original_);
    tray_->show();
    bar_->show();
    clear_->setEnabled(true);
    panel_.board().setScoring(false);
    panel_.board().setRegionTool(false);
    panel_.board().addTool(tool_);
    panel_.setFocus();
}

void PositionEditor::drop(Piece piece, QPoint point)
{
    const BoardView& board = panel_.board();
    const QPoint inHands = hands_->mapFromGlobal(point);
    if (hands_->isVisible() && hands_->rect().contains(inHands))
        draft_.hold({hands_->sideAt(inHands), piece.type});
    else if (const auto square = board.boardGeometry()->squareAt(board.mapFromGlobal(point)))
        draft_.place(cursor_.gameSquare(*square), piece);
}

void PositionEditor::pressHand(std::optional<Piece> pile, Side side, Qt::MouseButton button)
{
    if (!isEditing_)
        return;
    const SetupBrush brush = tool_.brush();
    const bool adds = button == Qt::LeftButton && brush.kind != SetupBrush::Kind::Eraser;
    if (adds && brush.kind == SetupBrush::Kind::Piece)
        draft_.hold({side, brush.piece.type});
    else if (pile)
        adds ? draft_.hold(*pile) : draft_.release(*pile);
}

void PositionEditor::finish()
{
    if (!bar_->canFinish()) {
        edit_->setChecked(true);
        return;
    }
    const Rules& rules = draft_.rules();
    Setup setup = draft_.setup();
    end();
    if (rules.allowsPlacements() || setup == original_)
        return;
    // Counters that were not typed belong to the game that the men came from.
    if (setup.men != original_.men && setup.moveNumber == original_.moveNumber &&
        setup.quietPlies == original_.quietPlies) {
        setup.moveNumber = 1;
        setup.quietPlies = 0;
    }
    if (cursor_.game().tree.firstChild(rootNode) || cursor_.game().info.isDamaged() ||
        &rules != cursor_.game().info.rules) {
        emit newGameRequested(newGame(rules, startText(rules, setup)));
        return;
    }
    cursor_.edit(tr("Edit Position"), [&](GameEditor& editor) {
        setStart(editor, setup);
        return rootNode;
    });
}

void PositionEditor::end()
{
    if (!std::exchange(isEditing_, false))
        return;
    if (bar_->isAncestorOf(panel_.window()->focusWidget()) || tray_->isAncestorOf(panel_.window()->focusWidget()))
        panel_.setFocus();
    tray_->hide();
    bar_->hide();
    edit_->setChecked(false);
    clear_->setEnabled(false);
    panel_.board().removeTool(tool_);
    panel_.board().showSetup(std::nullopt);
}

void PositionEditor::followCursor()
{
    edit_->setEnabled(cursor_.position() != nullptr);
    if (!isEditing_ || isRecording_)
        return;
    if (draft_.rules().allowsPlacements())
        draft_.reset(draft_.rules(), cursor_.position()->setup());
    else
        showDraft();
}

void PositionEditor::showDraft()
{
    if (!isEditing_)
        return;
    if (draft_.rules().allowsPlacements()) {
        panel_.board().update();
        return;
    }
    Setup shown = draft_.setup();
    if (const auto lifted = tool_.lifted())
        shown.place({*lifted, std::nullopt});
    panel_.board().showSetup(ShownSetup{std::move(shown)});
}

void PositionEditor::recordDraft()
{
    if (!draft_.rules().allowsPlacements())
        return;
    const QScopedValueRollback recording(isRecording_, true);
    const Setup& setup = draft_.setup();
    const auto turn = setup.turn == cursor_.position()->turn() ? std::nullopt : std::optional(setup.turn);
    cursor_.edit(tr("Set Up"), [&](GameEditor& editor) { return setUpAt(editor, cursor_.node(), setup, turn); });
    // The cursor infers a turn that the record does not give, from the stones and the next move.
    if (cursor_.position()->turn() != setup.turn)
        draft_.reset(draft_.rules(), cursor_.position()->setup());
}

bool PositionEditor::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (!isEditing_ || (event->type() != QEvent::KeyPress && event->type() != QEvent::ShortcutOverride))
        return false;
    // These keys would otherwise act on the game behind the draft.
    const int key = static_cast<QKeyEvent*>(event)->key();
    const bool confirms = key == Qt::Key_Return || key == Qt::Key_Enter;
    if (!confirms && key != Qt::Key_Escape && key != Qt::Key_Delete)
        return false;
    if (event->type() == QEvent::KeyPress && key != Qt::Key_Delete)
        confirms ? finish() : end();
    event->accept();
    return true;
}

} // namespace kifolio::ui
