#include "ui/board/variant_actions.h"

#include "core/edit/tags.h"
#include "core/formats/pgn_writer.h"
#include "core/formats/record.h"
#include "core/variants/engine_games.h"
#include "core/variants/unchecked.h"
#include "ui/board/board_view.h"
#include "ui/commands/actions.h"
#include "ui/document/game_cursor.h"

#include <QMessageBox>
#include <QRegularExpression>

namespace kifolio::ui {
namespace {

/// The same moves are stored in other ways by other rules, and a damaged game has only its text; so text it is.
std::string textWithLegality(const Game& game, bool isOff)
{
    static const QRegularExpression legalityTag(R"(^\[Legality .*\n)", QRegularExpression::MultilineOption |
                                                                           QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression tagLines(R"((^\[\w+ .*\n)+)", QRegularExpression::MultilineOption);
    QString text = QString::fromStdString(pgnText(game)).remove(legalityTag);
    if (isOff)
        text.insert(std::max<qsizetype>(tagLines.match(text).capturedEnd(), 0), "[Legality \"off\"]\n");
    return text.toStdString();
}

} // namespace

VariantActions::VariantActions(GameCursor& cursor, BoardView& board, QWidget& panel)
    : QObject(&panel), cursor_(cursor), board_(board), panel_(panel),
      legalityOff_(makeAction(this, "board.legalityOff", tr("Legality Off")))
{
    legalityOff_->setCheckable(true);
    panel.addAction(legalityOff_);
    connect(legalityOff_, &QAction::triggered, this, &VariantActions::switchLegality);
    connect(&cursor, &GameCursor::gameChanged, this, &VariantActions::showLegality);
    connect(&cursor, &GameCursor::unaidedChanged, this, &VariantActions::showLegality);
    showLegality();
    makeZoomActions();
}

void VariantActions::makeZoomActions()
{
    const auto add = [this](const char* id, const QString& text, const QList<QKeySequence>& keys, auto act) {
        QAction* action = makeAction(this, id, text, keys);
        connect(action, &QAction::triggered, this, act);
        panel_.addAction(action);
        return action;
    };
    const auto pan = [this](qreal right, qreal down) {
        return [=, this] { board_.panBy(QPointF(right, down) * std::max(board_.boardGeometry()->rows() / 4, 1)); };
    };
    QAction* zoomIn = add("board.zoomIn", tr("Zoom the Board &In"), {QKeySequence("Ctrl++"), QKeySequence("Ctrl+=")},
                          [this] { board_.zoomBy(1); });
    const QList<QAction*> whileZoomed{
        add("board.zoomOut", tr("Zoom the Board &Out"), {QKeySequence("Ctrl+-")}, [this] { board_.zoomBy(-1); }),
        add("board.zoomAll", tr("Show the &Whole Board"), {QKeySequence("Ctrl+Alt+0")},
            [this] { board_.showWholeBoard(); }),
        add("board.panLeft", tr("Pan &Left"), {QKeySequence("Shift+Left")}, pan(-1, 0)),
        add("board.panRight", tr("Pan &Right"), {QKeySequence("Shift+Right")}, pan(1, 0)),
        add("board.panUp", tr("Pan &Up"), {QKeySequence("Shift+Up")}, pan(0, -1)),
        add("board.panDown", tr("Pan &Down"), {QKeySequence("Shift+Down")}, pan(0, 1))};
    const auto enable = [this, zoomIn, whileZoomed] {
        zoomIn->setEnabled(board_.zoom().canZoomIn());
        for (QAction* action : whileZoomed)
            action->setEnabled(board_.zoom().part().has_value());
    };
    connect(&board_, &BoardView::boardGeometryChanged, this, enable);
    enable();
}

void VariantActions::showLegality()
{
    const GameInfo& info = cursor_.game().info;
    // A game that an engine defines takes any move by its nature, and has no legality to switch on.
    const bool isEngines = info.rules && isDefinedByEngine(*info.rules);
    legalityOff_->setChecked(info.rules && isUnchecked(*info.rules) && !isEngines);
    legalityOff_->setEnabled(formatOf(info) == Format::Pgn && !cursor_.isUnaided() && !isEngines);
}

void VariantActions::switchLegality(bool isOff)
{
    const std::string text = textWithLegality(cursor_.game(), isOff);
    const std::size_t depth = cursor_.game().tree.pathTo(cursor_.node()).size();
    Result<> outcome;
    cursor_.edit(isOff ? tr("Legality Off") : tr("Legality On"), [&](GameEditor& editor) {
        outcome = replaceWithText(editor, text);
        const std::vector<NodeId> line = editor.tree().mainLine();
        return line[std::clamp<std::size_t>(depth, 1, line.size()) - 1];
    });
    showLegality();
    if (outcome)
        return;
    const QString what =
        isOff ? tr("This game cannot be read even with legality off: %1") : tr("This game needs legality off: %1");
    auto* box = new QMessageBox(QMessageBox::NoIcon, tr("Legality"),
                                what.arg(QString::fromStdString(outcome.error().message)), QMessageBox::Close, &panel_);
    box->setTextFormat(Qt::PlainText);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

} // namespace kifolio::ui
