#include "ui/print/page_preview.h"

#include "ui/theme/theme.h"

#include <QPainter>
#include <QScrollBar>

namespace kifolio::ui {
namespace {

constexpr int sheetGap = 16;

} // namespace

PagePreview::PagePreview(QWidget* parent) : QAbstractScrollArea(parent)
{
    setObjectName("preview");
    setAccessibleName(tr("Preview"));
    setFrameShape(NoFrame);
    setMinimumSize(360, 360);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    verticalScrollBar()->setSingleStep(32);
}

void PagePreview::setPages(std::vector<Page> pages, PageFrame frame)
{
    pages_ = std::move(pages);
    frame_ = std::move(frame);
    drawing_.abandon();
    // The old pictures stay until the new are there, so that nothing flickers.
    for (auto& [index, drawn] : drawn_)
        drawn.isCurrent = false;
    arrange();
}

void PagePreview::setShowsWholePage(bool showsWhole)
{
    showsWholePage_ = showsWhole;
    arrange();
}

QSize PagePreview::sheetSize() const
{
    const QSizeF room = viewport()->size().shrunkBy({sheetGap, sheetGap, sheetGap, sheetGap});
    return frame_.paper.scaled(room.width(), showsWholePage_ ? room.height() : 1e6, Qt::KeepAspectRatio).toSize();
}

void PagePreview::arrange()
{
    const int height = static_cast<int>(pages_.size()) * (sheetSize().height() + sheetGap) + sheetGap;
    verticalScrollBar()->setRange(0, std::max(0, height - viewport()->height()));
    verticalScrollBar()->setPageStep(viewport()->height() - sheetGap);
    viewport()->update();
}

void PagePreview::resizeEvent(QResizeEvent*)
{
    arrange();
}

void PagePreview::paintEvent(QPaintEvent*)
{
    QPainter painter(viewport());
    painter.fillRect(viewport()->rect(), theme().divider);
    const QSize size = sheetSize();
    const QSize pixels = size * devicePixelRatioF();
    for (std::size_t index = 0; index < pages_.size(); ++index) {
        const int top = sheetGap + static_cast<int>(index) * (size.height() + sheetGap) - verticalScrollBar()->value();
        const QRect sheet({(viewport()->width() - size.width()) / 2, top}, size);
        if (!sheet.adjusted(0, -size.height(), 0, size.height()).intersects(viewport()->rect())) {
            drawn_.erase(index);
            continue;
        }
        const auto drawn = drawn_.find(index);
        if (drawn == drawn_.end())
            painter.fillRect(sheet, Qt::white);
        else
            painter.drawImage(sheet, drawn->second.image);
        const bool isFresh = drawn != drawn_.end() && drawn->second.isCurrent && drawn->second.image.size() == pixels;
        if (!isFresh && !drawing_.isRunning() && sheet.intersects(viewport()->rect()))
            draw(index, pixels);
    }
}

void PagePreview::draw(std::size_t index, QSize pixels)
{
    drawing_.start(
        [page = pages_[index], frame = frame_, pixels](const Job&) {
            // Glyphs snap to whole pixels, which at twice the size does not show.
            QImage image(2 * pixels, QImage::Format_RGB32);
            image.fill(Qt::white);
            QPainter painter(&image);
            painter.scale(image.width() / frame.paper.width(), image.height() / frame.paper.height());
            paintPage(painter, page, frame);
            painter.end();
            return image.scaled(pixels, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
        },
        [this, index](QImage image) {
            drawn_[index] = {std::move(image)};
            viewport()->update();
        });
}

} // namespace kifolio::ui
