#include "ui/theme/icons.h"

#include "ui/theme/theme.h"

#include <QFile>
#include <QIconEngine>
#include <QPainter>
#include <QPixmapCache>
#include <QSvgRenderer>

namespace kifolio::ui {
namespace {

class TintedIconEngine : public QIconEngine {
public:
    explicit TintedIconEngine(QString path) : path_(std::move(path)) {}

    [[nodiscard]] QIconEngine* clone() const override { return new TintedIconEngine(path_); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override
    {
        const int side = qMin(rect.width(), rect.height());
        QRect square(0, 0, side, side);
        square.moveCenter(rect.center());
        painter->drawPixmap(square, pixmap(square.size() * painter->device()->devicePixelRatioF(), mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override
    {
        const int side = qMin(size.width(), size.height());
        const QColor enabled = state == QIcon::On ? theme().accent : theme().secondary;
        const QColor tint = mode == QIcon::Disabled ? theme().outline : enabled;
        const QString key = path_ + tint.name() + '/' + QString::number(side);
        QPixmap picture;
        if (side <= 0 || QPixmapCache::find(key, &picture))
            return picture;
        picture = QPixmap(side, side);
        picture.fill(Qt::transparent);
        QPainter painter(&picture);
        QSvgRenderer(path_).render(&painter);
        painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
        painter.fillRect(picture.rect(), tint);
        painter.end();
        QPixmapCache::insert(key, picture);
        return picture;
    }

private:
    QString path_;
};

} // namespace

QIcon icon(const QString& name)
{
    const QString path = ":/icons/" + name + ".svg";
    return QFile::exists(path) ? QIcon(new TintedIconEngine(path)) : QIcon();
}

} // namespace kifolio::ui
