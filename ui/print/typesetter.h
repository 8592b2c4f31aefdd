#pragma once

#include "ui/print/blocks.h"
#include "ui/print/handout_options.h"

#include <QRectF>

#include <deque>

class QPainter;

namespace kifolio::ui {

/// Where things go on every page, in tenths of a point.
struct PageFrame {
    explicit PageFrame(const HandoutOptions& options);

    QString title;
    QSizeF paper;
    QRectF body;
    int columns;
    qreal columnWidth;
    qreal em;
};

/// Plain data: any thread may paint it.
struct Page {
    struct Item {
        std::shared_ptr<const Block> block;
        int line = 0; ///< Of a paragraph.
        QPointF topLeft;
    };
    int number = 0;
    std::vector<Item> items;
};

/// Pours blocks into columns and pages. It keeps only what has not filled a page yet.
class Typesetter {
public:
    explicit Typesetter(PageFrame frame) : frame_(std::move(frame)) {}

    /// Returns the pages that are full now.
    [[nodiscard]] std::vector<Page> add(Block block);
    /// The rest, with the last page's columns of one length.
    [[nodiscard]] std::vector<Page> finish();

private:
    /// A line or a picture.
    struct Slice {
        std::shared_ptr<const Block> block;
        int line = 0;
        qreal height = 0;
        qreal spaceBefore = 0;
        bool staysWithPrevious = false;
    };

    void addParagraph(const std::shared_ptr<const Block>& block);
    void push(Slice slice);
    /// Where a column that starts with this slice ends.
    [[nodiscard]] std::size_t columnEnd(std::size_t first, qreal height) const;
    [[nodiscard]] std::size_t pageEnd(qreal height) const;
    [[nodiscard]] Page takePage(qreal height, bool isFull);

    PageFrame frame_;
    std::deque<Slice> slices_;
    qreal waitingHeight_ = 0;
    qreal spaceAfter_ = 0;
    std::optional<Paragraph::Style> lastStyle_; ///< None after a picture.
    int pages_ = 0;
};

/// In tenths of a point, from the paper's corner.
void paintPage(QPainter& painter, const Page& page, const PageFrame& frame);

} // namespace kifolio::ui
