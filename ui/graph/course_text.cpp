#include "ui/graph/course_text.h"

#include "ui/document/game_cursor.h"
#include "ui/notation/symbols.h"

#include <QCoreApplication>
#include <QStringList>

namespace kifolio::ui {
namespace {

struct CourseText {
    Q_DECLARE_TR_FUNCTIONS(CourseText)
};

QString durationText(double seconds)
{
    if (seconds < 60)
        return CourseText::tr("%1 s").arg(qRound(seconds * 10) / 10.0);
    return CourseText::tr("%1 min %2 s").arg(qRound(seconds) / 60).arg(qRound(seconds) % 60);
}

} // namespace

QString faultName(Fault fault)
{
    switch (fault) {
    case Fault::Inaccuracy: return CourseText::tr("Inaccuracy");
    case Fault::Mistake: return CourseText::tr("Mistake");
    case Fault::Blunder: break;
    }
    return CourseText::tr("Blunder");
}

QString faultGlyph(Fault fault)
{
    return nagText(std::array{nagOf(fault)});
}

QString numberedMove(const GameCursor& cursor, NodeId node)
{
    const Game& game = cursor.game();
    const auto& move = game.tree.step(node).move;
    if (!move || node == rootNode)
        return node == rootNode ? CourseText::tr("Start") : CourseText::tr("Set-up");
    const auto before = positionAt(game, *game.tree.parent(node));
    const MoveNumber number = before->moveNumber();
    return QString::number(number.value) + (number.isReply ? "… " : ". ") + cursor.shownLabel(*move, *before);
}

QString pointText(const GameCursor& cursor, const CoursePoint& point)
{
    QStringList parts{numberedMove(cursor, point.node)};
    if (point.evaluation) {
        const auto* mate = std::get_if<Mate>(&*point.evaluation);
        parts += mate && mate->moves == 0 ? CourseText::tr("Checkmate")
                                          : QString::fromStdString(evaluationText(*point.evaluation));
    }
    if (const auto fault = faultOf(point.loss.value_or(0)))
        parts += CourseText::tr("%1, −%2%").arg(faultName(*fault)).arg(qRound(100 * *point.loss));
    if (point.secondsUsed)
        parts += durationText(*point.secondsUsed);
    return parts.join(" · ");
}

} // namespace kifolio::ui
