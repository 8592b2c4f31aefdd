#include "ui/shell/manual.h"

#include "ui/theme/theme.h"

#include <QBoxLayout>
#include <QDesktopServices>
#include <QFile>
#include <QFileInfo>
#include <QListWidget>
#include <QRegularExpression>
#include <QScrollBar>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTextTable>

namespace kifolio::ui {
namespace {

QString manualText(const QString& path)
{
    QFile file(":/manual/" + path);
    return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
}

/// What a link calls a heading.
QString anchorOf(const QString& heading)
{
    static const QRegularExpression signs("[^\\w -]");
    return heading.toLower().remove(signs).replace(' ', '-');
}

class ManualPage : public QTextBrowser {
public:
    ManualPage()
    {
        setObjectName("manualPage");
        setAccessibleName(Manual::tr("Page of the manual"));
        setOpenLinks(false);
        setFrameShape(NoFrame);
    }

    void showPage(const QString& file)
    {
        setMarkdown(manualText("docs/" + file));
        document()->setDocumentMargin(20);
        for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
            QTextCursor cursor(block);
            if (cursor.currentTable() || block.blockFormat().hasProperty(QTextFormat::BlockCodeFence))
                continue;
            QTextBlockFormat spacing;
            spacing.setTopMargin(block.blockFormat().headingLevel() > 1 ? 20 : 8);
            spacing.setBottomMargin(8);
            cursor.mergeBlockFormat(spacing);
        }
        for (QTextFrame* frame : document()->rootFrame()->childFrames()) {
            if (auto* table = qobject_cast<QTextTable*>(frame)) {
                QTextTableFormat format = table->format();
                format.setBorderCollapse(true);
                format.setBorderStyle(QTextFrameFormat::BorderStyle_Solid);
                format.setBorderBrush(theme().divider);
                format.setCellPadding(5);
                table->setFormat(format);
            }
        }
    }

    void showHeading(const QString& anchor)
    {
        for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
            if (block.blockFormat().headingLevel() > 0 && anchorOf(block.text()) == anchor) {
                moveCursor(QTextCursor::End);
                return setTextCursor(QTextCursor(block));
            }
        }
    }

protected:
    QVariant loadResource(int /*type*/, const QUrl& name) override
    {
        constexpr int widest = 720;
        // Qt 6.4 can crash in scaling an image that has a colour table.
        QImage picture = QImage(":/manual/docs/" + name.path()).convertToFormat(QImage::Format_ARGB32_Premultiplied);
        picture.setDevicePixelRatio(std::max(1.0, static_cast<double>(picture.width()) / widest));
        if (picture.devicePixelRatio() > devicePixelRatioF()) {
            picture = picture.scaledToWidth(qRound(widest * devicePixelRatioF()), Qt::SmoothTransformation);
            picture.setDevicePixelRatio(devicePixelRatioF());
        }
        return picture;
    }
};

} // namespace

Manual::Manual(QWidget* parent) : QDialog(parent)
{
    setWindowTitle(tr("Manual"));
    auto* page = new ManualPage;
    auto* pages = new QListWidget;
    pages->setObjectName("manualPages");
    pages->setAccessibleName(tr("Pages"));
    pages->setFixedWidth(fontMetrics().averageCharWidth() * 30);
    pages->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    static const QRegularExpression link(R"(\[([^\]]+)\]\(docs/([\w-]+\.md)\))");
    for (const QRegularExpressionMatch& match : link.globalMatch(manualText("README.md").section("## Manual", 1)))
        (new QListWidgetItem(match.captured(1), pages))->setData(Qt::UserRole, match.captured(2));
    connect(pages, &QListWidget::currentItemChanged, page, [page](const QListWidgetItem* item) {
        if (item)
            page->showPage(item->data(Qt::UserRole).toString());
    });
    connect(page, &QTextBrowser::anchorClicked, this, [page, pages](const QUrl& target) {
        if (target.scheme().startsWith("http")) {
            QDesktopServices::openUrl(target);
            return;
        }
        if (target.path().endsWith(".md") && QFileInfo::exists(":/manual/docs/" + target.path())) {
            const QAbstractItemModel* model = pages->model();
            const auto listed = model->match(model->index(0, 0), Qt::UserRole, target.path(), 1, Qt::MatchExactly);
            pages->setCurrentIndex(listed.value(0));
            if (listed.isEmpty())
                page->showPage(target.path());
        }
        page->showHeading(target.fragment());
    });
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(0);
    row->addWidget(pages);
    row->addWidget(page, 1);
    resize(1020, 660);
    pages->setCurrentRow(0);
}

} // namespace kifolio::ui
