#pragma once

#include "ui/print/blocks.h"

#include <QTextLayout>

namespace kifolio::ui {

/// Pages are measured in tenths of a point.
constexpr int pageUnitsPerInch = 720;
constexpr qreal millimetre = pageUnitsPerInch / 25.4;

/// Lengths are in ems of the body text.
struct ParagraphLook {
    qreal size = 1;
    Qt::Alignment alignment = Qt::AlignJustify;
    qreal spaceBefore = 0;
    qreal spaceAfter = 0;
    bool staysWithNext = false;
    bool staysWithPrevious = false;
};

[[nodiscard]] ParagraphLook lookOf(Paragraph::Style style);

/// A paragraph broken into lines, the same way on every device. It must stay on the thread that made it.
class ParagraphLayout {
public:
    ParagraphLayout(const Paragraph& paragraph, qreal width, qreal em);

    [[nodiscard]] int lineCount() const { return layout_.lineCount(); }
    /// The same for every line, whatever fonts it needs.
    [[nodiscard]] qreal lineHeight() const { return 1.3 * size_; }
    void drawLine(QPainter& painter, int line, QPointF topLeft) const;

private:
    QTextLayout layout_;
    qreal size_;
    qreal indent_;
};

} // namespace kifolio::ui
