#include "ui/board/piece_tips.h"

#include "core/variants/definitions.h"
#include "ui/board/board_view.h"
#include "ui/document/game_cursor.h"

#include <QHelpEvent>
#include <QToolTip>

namespace kifolio::ui {

PieceTips::PieceTips(const GameCursor& cursor, BoardView& board) : QObject(&board), cursor_(cursor), board_(board)
{
    board.installEventFilter(this);
}

bool PieceTips::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() != QEvent::ToolTip || !cursor_.position() || !lookOf(cursor_.position()->rules()).isDefined)
        return false;
    const Rules& rules = cursor_.position()->rules();
    const auto* help = static_cast<QHelpEvent*>(event);
    const BoardGeometry places = *board_.boardGeometry();
    const auto square = places.squareAt(help->pos());
    const Setup setup = board_.shownSetup() ? board_.shownSetup()->setup : cursor_.position()->setup();
    const auto piece = square ? setup.at(*square) : std::nullopt;
    if (!piece)
        return false;
    const auto escaped = [](std::string_view text) { return QString::fromUtf8(text).toHtmlEscaped(); };
    const PieceKind& kind = rules.kindOf(piece->type);
    const QString moves = escaped(pieceFactsOf(rules, *piece).moves);
    const QString text =
        tr("<b>%1</b> (%2) on %3").arg(escaped(kind.name), escaped(kind.letter), escaped(rules.squareName(*square)));
    QToolTip::showText(help->globalPos(),
                       "<p style='white-space:pre'>" + text + (moves.isEmpty() ? "" : "<br>" + moves), &board_,
                       places.rectOf(*square).toRect());
    return true;
}

} // namespace kifolio::ui
