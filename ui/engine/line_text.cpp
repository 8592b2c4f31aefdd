#include "ui/engine/line_text.h"

#include "ui/collection/display_text.h"
#include "ui/document/game_cursor.h"
#include "ui/notation/symbols.h"

namespace kifolio::ui {
namespace {

/// At most three digits: "950", "1.2k", "34M".
QString roundCount(std::optional<std::uint64_t> count)
{
    if (!count)
        return {};
    auto value = static_cast<double>(*count);
    std::string_view units = " kMGTPE";
    for (; value >= 999.5; value /= 1000)
        units.remove_prefix(1);
    return (QString::number(value, 'f', value < 9.95 && units.front() != ' ' ? 1 : 0) + units.front()).trimmed();
}

QString scoreText(const EngineLine& line)
{
    if (!line.evaluation)
        return {};
    QString text = fromUtf8(evaluationText(*line.evaluation)).replace('-', u'−');
    if (line.bound == EngineLine::Bound::Exact)
        return text;
    const bool isAtLeast = (line.bound == EngineLine::Bound::Lower) == (line.moves.front().side == Side::White);
    return QChar(isAtLeast ? u'≥' : u'≤') + text;
}

QString thinkingTime(Milliseconds time)
{
    const auto seconds = static_cast<int>(time.count() / 1000);
    return seconds < 10 ? QString::number(static_cast<double>(time.count()) / 1000, 'f', 1)
                        : QString::asprintf("%d:%02d", seconds / 60, seconds % 60);
}

} // namespace

QString figureText(const EngineLine& line, LineColumn column)
{
    switch (column) {
    case LineColumn::Depth: return line.depth ? QString::number(*line.depth) : QString();
    case LineColumn::SelectiveDepth: return line.selectiveDepth ? QString::number(*line.selectiveDepth) : QString();
    case LineColumn::Score: return scoreText(line);
    case LineColumn::Time: return line.time ? thinkingTime(*line.time) : QString();
    case LineColumn::Nodes: return roundCount(line.nodes);
    case LineColumn::Speed: return line.nodesPerSecond ? roundCount(line.nodesPerSecond) + "/s" : QString();
    case LineColumn::TablebaseHits: return roundCount(line.tablebaseHits);
    case LineColumn::Moves: break;
    }
    return {};
}

QStringList moveTexts(const std::vector<Move>& moves, const GameCursor& cursor, bool hasFigurines)
{
    QStringList texts;
    const auto position = cursor.position()->clone();
    const Rules& rules = position->rules();
    const bool hasNumbers = rules.board().grid == BoardSpec::Grid::Cells;
    for (const Move& move : moves) {
        const MoveNumber number = position->moveNumber();
        QString text = cursor.shownLabel(move, *position);
        if (hasFigurines && hasNumbers)
            text = withFigurines(text, rules);
        if (hasNumbers && (!number.isReply || texts.isEmpty()))
            text.prepend(QString::number(number.value) + (number.isReply ? "…" : "."));
        texts.append(text);
        position->play(move);
    }
    return texts;
}

} // namespace kifolio::ui
