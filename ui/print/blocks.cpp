#include "ui/print/blocks.h"

#include "core/edit/commands.h"
#include "core/formats/record.h"
#include "ui/notation/machine_text.h"

#include <QRegularExpression>

namespace kifolio::ui {

namespace {

QString withCurlyQuotes(QString text)
{
    static const QRegularExpression openingDouble(R"re((?<![^\s(\[])"(?=\S))re");
    static const QRegularExpression openingSingle(R"((?<![^\s(\[“])'(?=\p{L}))");
    return text.replace(openingDouble, "“").replace('"', u'”').replace(openingSingle, "‘").replace('\'', u'’');
}

} // namespace

QString Paragraph::text() const
{
    QString whole;
    for (const TextRun& run : runs)
        whole += run.text;
    return whole;
}

QStringList paragraphsAt(const Game& game, NodeId node, Comment::Place place)
{
    // ChessBase writes the word before its mark.
    static const QRegularExpression diagramMark(R"((\bDiagramm?\s*)?\[#\])");
    const std::string prose = readableComment(proseAt(game.tree.annotations(node), place), Side::White).prose;
    return paragraphsOf(QString::fromStdString(prose).remove(diagramMark), formatOf(game.info) == Format::Sgf);
}

QStringList paragraphsOf(const QString& text, bool keepsLines)
{
    static const QRegularExpression emptyLine(R"(\n\s*\n)");
    static const QRegularExpression meantBreak(R"(\n\s*\n|\n(?![a-z]))");
    QStringList paragraphs = withCurlyQuotes(text).split(keepsLines ? meantBreak : emptyLine);
    for (QString& paragraph : paragraphs)
        paragraph = paragraph.simplified();
    paragraphs.removeAll(QString());
    return paragraphs;
}

} // namespace kifolio::ui
