#include "ui/print/paragraph_layout.h"

#include <QPainter>
#include <QRegularExpression>

namespace kifolio::ui {
namespace {

/// The three languages draw the characters that they share in different ways.
QString eastAsianFamily(const QString& text)
{
    static const QRegularExpression kana(R"([\x{3041}-\x{30FA}])");
    static const QRegularExpression hangul(R"([\x{AC00}-\x{D7A3}])");
    return QString("Noto Serif CJK ") + (text.contains(kana) ? "JP" : text.contains(hangul) ? "KR" : "SC");
}

QFont bookFont(const QString& text, qreal size)
{
    QFont font;
    font.setFamilies({"P052", "Palatino Linotype", "Palatino", "TeX Gyre Pagella", "Noto Serif", "Liberation Serif",
                      "DejaVu Serif", "DejaVu Sans", eastAsianFamily(text)});
    font.setStyleHint(QFont::Serif);
    font.setWeight(QFont::Normal);
    font.setHintingPreference(QFont::PreferNoHinting);
    font.setPixelSize(qRound(size));
    return font;
}

QList<QTextLayout::FormatRange> formatsOf(const Paragraph& paragraph, qreal size)
{
    static const QRegularExpression figurine("[♔-♟]");
    // These scripts have no italics, and slanting them is no substitute.
    static const QRegularExpression upright(R"([\x{2E80}-\x{D7A3}\x{FF00}-\x{FFEF}])");
    QList<QTextLayout::FormatRange> formats;
    int start = 0;
    for (const TextRun& run : paragraph.runs) {
        QTextCharFormat format;
        format.setFontWeight(run.face == TextRun::Face::Bold ? QFont::Bold : QFont::Normal);
        format.setFontItalic(run.face == TextRun::Face::Italic && !run.text.contains(upright));
        if (run.face != TextRun::Face::Roman)
            formats.append({start, static_cast<int>(run.text.size()), format});
        format.setFontFamilies({"DejaVu Sans"});
        format.setProperty(QTextFormat::FontPixelSize, qRound(1.12 * size));
        for (const QRegularExpressionMatch& match : figurine.globalMatch(run.text))
            formats.append({start + static_cast<int>(match.capturedStart()), 1, format});
        start += static_cast<int>(run.text.size());
    }
    return formats;
}

} // namespace

ParagraphLook lookOf(Paragraph::Style style)
{
    using Style = Paragraph::Style;
    switch (style) {
    case Style::Section: return {1.6, Qt::AlignHCenter, 2, 0.6, true};
    case Style::Title: return {1.22, Qt::AlignHCenter, 2.4, 0.2, true};
    case Style::Subtitle: return {0.92, Qt::AlignHCenter, 0, 0, true};
    case Style::Label: return {1, Qt::AlignLeft, 1.4, 0, true};
    case Style::Moves: return {1, Qt::AlignLeft, 0.55, 0.3};
    case Style::Caption: return {0.95, Qt::AlignHCenter, 0.3, 0.7, false, true};
    case Style::Note: return {0.88, Qt::AlignHCenter, 0, 0.7, false, true};
    case Style::Prose: break;
    }
    return {1, Qt::AlignJustify, 0.3, 0.3};
}

ParagraphLayout::ParagraphLayout(const Paragraph& paragraph, qreal width, qreal em)
    : size_(lookOf(paragraph.style).size * em * (paragraph.indent > 0 ? 0.95 : 1)), indent_(paragraph.indent * em)
{
    QTextOption option(lookOf(paragraph.style).alignment);
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    option.setUseDesignMetrics(true);
    layout_.setText(paragraph.text());
    layout_.setFont(bookFont(layout_.text(), size_));
    layout_.setFormats(formatsOf(paragraph, size_));
    layout_.setTextOption(option);
    layout_.setCacheEnabled(true);
    layout_.beginLayout();
    for (QTextLine line = layout_.createLine(); line.isValid(); line = layout_.createLine())
        line.setLineWidth(width - indent_);
    layout_.endLayout();
}

void ParagraphLayout::drawLine(QPainter& painter, int line, QPointF topLeft) const
{
    const QTextLine text = layout_.lineAt(line);
    painter.setPen(Qt::black);
    text.draw(&painter, topLeft + QPointF(indent_, size_ - text.ascent()));
}

} // namespace kifolio::ui
