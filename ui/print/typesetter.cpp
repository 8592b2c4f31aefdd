#include "ui/print/typesetter.h"

#include "ui/print/diagram_painter.h"
#include "ui/print/paragraph_layout.h"

#include <QPainter>

namespace kifolio::ui {
namespace {

qreal squareSizeOf(const Picture& picture, const PageFrame& frame)
{
    const Diagram& diagram = picture.diagram;
    const bool hasLines = isPlayedOnLines(*diagram.rules);
    const QSizeF extent = diagramExtent(diagram);
    const qreal wanted = frame.em * (hasLines ? 1.5 : 1.95) * (frame.columns == 1 ? 1.1 : 1);
    return std::min({wanted * (picture.isMinor ? 0.82 : 1), frame.columnWidth / extent.width(),
                     0.8 * frame.body.height() / extent.height()});
}

void paintRunningLine(QPainter& painter, const QString& text, TextRun::Face face, qreal y, const PageFrame& frame)
{
    ParagraphLayout({Paragraph::Style::Subtitle, {{text, face}}}, frame.body.width(), frame.em)
        .drawLine(painter, 0, {frame.body.left(), y});
}

} // namespace

PageFrame::PageFrame(const HandoutOptions& options)
    : title(options.title.simplified()), paper(QPageSize::size(options.paper, QPageSize::Inch) * pageUnitsPerInch),
      columns(options.columns), em(options.pointSize * pageUnitsPerInch / 72.0)
{
    // One column across the whole sheet would be too long a line to read.
    const qreal side = std::max(0.082 * paper.width(), columns == 1 ? (paper.width() - 40 * em) / 2 : 0);
    const qreal end = 0.045 * paper.height() + 2.8 * em;
    body = QRectF({}, paper).adjusted(side, end, -side, -end);
    columnWidth = (body.width() - (columns - 1) * 8 * millimetre) / columns;
}

std::vector<Page> Typesetter::add(Block block)
{
    if (std::holds_alternative<PageBreak>(block))
        return finish();
    const auto shared = std::make_shared<const Block>(std::move(block));
    if (const auto* picture = std::get_if<Picture>(shared.get())) {
        push({shared, 0, diagramExtent(picture->diagram).height() * squareSizeOf(*picture, frame_), 0.9 * frame_.em,
              lastStyle_ && (lookOf(*lastStyle_).staysWithNext || picture->isAttached)});
        spaceAfter_ = 0.6 * frame_.em;
        lastStyle_.reset();
    } else {
        addParagraph(shared);
    }
    std::vector<Page> pages;
    while (waitingHeight_ > (frame_.columns + 1) * frame_.body.height())
        pages.push_back(takePage(frame_.body.height(), true));
    return pages;
}

void Typesetter::addParagraph(const std::shared_ptr<const Block>& block)
{
    const auto& paragraph = std::get<Paragraph>(*block);
    const ParagraphLook look = lookOf(paragraph.style);
    const ParagraphLayout layout(paragraph, frame_.columnWidth, frame_.em);
    const bool followsHeading = lastStyle_ && lookOf(*lastStyle_).staysWithNext;
    qreal space = look.spaceBefore * frame_.em;
    if (!look.staysWithPrevious)
        space =
            std::max(space, lastStyle_ == Paragraph::Style::Subtitle && paragraph.style != lastStyle_ ? 0.9 * frame_.em
                                                                                                      : spaceAfter_);
    push({block, 0, layout.lineHeight(), space, followsHeading || look.staysWithPrevious || paragraph.isAttached});
    // No column starts or ends with one line of a paragraph.
    for (int line = 1; line < layout.lineCount(); ++line) {
        push({block, line, layout.lineHeight(), 0,
              line == 1 || line + 1 == layout.lineCount() || look.staysWithNext || look.staysWithPrevious ||
                  paragraph.isAttached});
    }
    spaceAfter_ = look.spaceAfter * frame_.em;
    lastStyle_ = paragraph.style;
}

void Typesetter::push(Slice slice)
{
    waitingHeight_ += slice.height;
    slices_.push_back(std::move(slice));
}

std::vector<Page> Typesetter::finish()
{
    std::vector<Page> pages;
    qreal height = frame_.body.height();
    while (pageEnd(height) < slices_.size())
        pages.push_back(takePage(height, true));
    // The last page's columns end level, unless it holds too little to be worth parting.
    const bool isShort = columnEnd(0, height / 2) == slices_.size();
    while (!isShort && pageEnd(height - frame_.em) == slices_.size())
        height -= frame_.em;
    if (!slices_.empty())
        pages.push_back(takePage(height, false));
    return pages;
}

std::size_t Typesetter::columnEnd(std::size_t first, qreal height) const
{
    std::size_t end = first;
    for (qreal used = 0; end < slices_.size(); ++end) {
        used += slices_[end].height + (end == first ? 0 : slices_[end].spaceBefore);
        if (used > height)
            break;
    }
    std::size_t allowed = end;
    while (allowed > first && allowed < slices_.size() && slices_[allowed].staysWithPrevious)
        --allowed;
    // What belongs together is parted only if no whole column can hold it.
    const bool mustPart = allowed == first && first < slices_.size() && height >= frame_.body.height();
    return mustPart ? std::max(end, first + 1) : allowed;
}

std::size_t Typesetter::pageEnd(qreal height) const
{
    std::size_t end = 0;
    for (int column = 0; column < frame_.columns; ++column)
        end = columnEnd(end, height);
    return end;
}

Page Typesetter::takePage(qreal height, bool isFull)
{
    Page page{++pages_};
    for (int column = 0; column < frame_.columns; ++column) {
        const std::size_t end = columnEnd(0, height);
        qreal spare = height;
        qreal spaces = 0;
        for (std::size_t index = 0; index < end; ++index) {
            spare -= slices_[index].height;
            spaces += index == 0 ? 0 : slices_[index].spaceBefore;
        }
        // The spaces between paragraphs give a little, so that columns end level.
        const qreal stretch = isFull && spaces > 0 ? std::clamp(spare / spaces, 1.0, 1.8) : 1;
        QPointF place(column == 0 ? frame_.body.left() : frame_.body.right() - frame_.columnWidth, frame_.body.top());
        for (std::size_t index = 0; index < end; ++index, slices_.pop_front()) {
            const Slice& slice = slices_.front();
            place.ry() += index == 0 ? 0 : stretch * slice.spaceBefore;
            page.items.push_back({slice.block, slice.line, place});
            place.ry() += slice.height;
            waitingHeight_ -= slice.height;
        }
    }
    return page;
}

void paintPage(QPainter& painter, const Page& page, const PageFrame& frame)
{
    painter.setRenderHint(QPainter::Antialiasing);
    if (!frame.title.isEmpty()) {
        const qreal rule = frame.body.top() - 1.3 * frame.em;
        paintRunningLine(painter, frame.title, TextRun::Face::Italic, rule - 1.5 * frame.em, frame);
        painter.fillRect(QRectF(frame.body.left(), rule, frame.body.width(), 4), Qt::black);
    }
    paintRunningLine(painter, QString::number(page.number), TextRun::Face::Roman, frame.body.bottom() + 1.5 * frame.em,
                     frame);
    const Block* laidOut = nullptr;
    std::optional<ParagraphLayout> layout;
    for (const auto& [block, line, topLeft] : page.items) {
        if (const auto* picture = std::get_if<Picture>(block.get())) {
            const qreal size = squareSizeOf(*picture, frame);
            const qreal spare = frame.columnWidth - size * diagramExtent(picture->diagram).width();
            paintDiagram(painter, picture->diagram, topLeft + QPointF(spare / 2, 0), size);
            continue;
        }
        if (std::exchange(laidOut, block.get()) != block.get())
            layout.emplace(std::get<Paragraph>(*block), frame.columnWidth, frame.em);
        layout->drawLine(painter, line, topLeft);
    }
}

} // namespace kifolio::ui
