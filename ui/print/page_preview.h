#pragma once

#include "ui/collection/job_slot.h"
#include "ui/print/typesetter.h"

#include <QAbstractScrollArea>
#include <QImage>

namespace kifolio::ui {

/// Pages one below the other, as wide as the view. Only those in sight are drawn, off the GUI thread.
class PagePreview : public QAbstractScrollArea {
    Q_OBJECT

public:
    explicit PagePreview(QWidget* parent = nullptr);

    void setPages(std::vector<Page> pages, PageFrame frame);
    [[nodiscard]] const std::vector<Page>& pages() const { return pages_; }
    /// Otherwise a page is as wide as the view.
    void setShowsWholePage(bool showsWhole);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    [[nodiscard]] QSize sheetSize() const;
    void arrange();
    void draw(std::size_t index, QSize pixels);

    std::vector<Page> pages_;
    PageFrame frame_{HandoutOptions{}};
    struct Drawn {
        QImage image;
        bool isCurrent = true;
    };
    std::map<std::size_t, Drawn> drawn_;
    JobSlot drawing_;
    bool showsWholePage_ = false;
};

} // namespace kifolio::ui
