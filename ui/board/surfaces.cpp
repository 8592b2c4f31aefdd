#include "ui/board/surfaces.h"

#include <QCache>
#include <QImage>
#include <QPainter>

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <functional>
#include <vector>

namespace kifolio::ui {
namespace {

/// Smooth noise between -1 and 1 that changes about once a unit, the same on every run.
double noiseAt(double place)
{
    const auto knot = [](double at) {
        auto bits = static_cast<std::uint32_t>(at) * 0x9E3779B1U;
        bits = (bits ^ (bits >> 15)) * 0x85EBCA77U;
        return ((bits ^ (bits >> 13)) & 0xFFFFU) / 32767.5 - 1;
    };
    const double before = std::floor(place);
    const double part = place - before;
    return std::lerp(knot(before), knot(before + 1), part * part * (3 - 2 * part));
}

/// How much lighter or darker the wood is across the grain: broad bands, growth rings and fibres.
double grainAt(double across)
{
    const double ring = std::sin(across * 520 + 7 * noiseAt(across * 23 + 40));
    return 0.016 * noiseAt(across * 9 + 3) + 0.012 * noiseAt(across * 55 + 90) + 0.012 * noiseAt(across * 330 + 200) -
           0.03 * std::pow(std::max(ring, 0.0), 3) + 0.008;
}

QImage woodImage(QSize size, const QColor& colour)
{
    // Each row reads one cross-section at a place that drifts, so that the grain wanders a little.
    constexpr int samples = 8192;
    std::vector<float> section(samples);
    for (int i = 0; i < samples; ++i)
        section[i] = static_cast<float>(grainAt(1.1 * i / samples));
    const double span = std::max(size.width(), size.height());
    const double base[] = {colour.redF() * 255.0, colour.greenF() * 255.0, colour.blueF() * 255.0};
    // On dark wood the same grain would not show.
    const double strength = std::max(1.0, 4.0 - 5.0 * colour.lightnessF());
    QImage image(size, QImage::Format_RGB32);
    for (int y = 0; y < size.height(); ++y) {
        auto* row = reinterpret_cast<QRgb*>(image.scanLine(y));
        const double down = y / span;
        const double left = 0.04 + 0.005 * noiseAt(down * 2.5 + 11);
        const double right = 0.04 + 0.007 * noiseAt(down * 2 + 57);
        for (int x = 0; x < size.width(); ++x) {
            const double across = x / span;
            const double place = across + left + (right - left) * across;
            const double shade =
                strength * section[static_cast<int>(place / 1.1 * samples)] + 0.025 * (1 - across - down);
            // Darker wood is also redder.
            const auto channel = [&](int index, double weight) {
                return std::min(static_cast<int>(base[index] * (1 + weight * shade)), 255);
            };
            row[x] = qRgb(channel(0, 0.9), channel(1, 1.25), channel(2, 1.9));
        }
    }
    return image;
}

/// Smooth noise over a plane, between -1 and 1.
double cloudAt(double x, double y)
{
    const double row = std::floor(y);
    const double part = y - row;
    return std::lerp(noiseAt(x + 157 * row), noiseAt(x + 157 * (row + 1)), part * part * (3 - 2 * part));
}

QImage marbleImage(const QColor& colour)
{
    // The veins are soft, so one size serves every board. Each colour is cut from another part of the block.
    constexpr int side = 384;
    const double offset = colour.lightness();
    QImage image(side, side, QImage::Format_RGB32);
    for (int y = 0; y < side; ++y) {
        auto* row = reinterpret_cast<QRgb*>(image.scanLine(y));
        for (int x = 0; x < side; ++x) {
            double cloud = 0;
            for (const double scale : {1, 2, 4, 8, 16})
                cloud += cloudAt(offset + scale * 6 * x / side, offset + scale * 6 * y / side) / scale;
            const double vein = std::pow(1 - std::abs(std::sin((11.0 * x + 7.0 * y) / side + 2.2 * cloud)), 5);
            const double shade = 1 + 0.025 * cloud + (colour.lightness() > 160 ? -0.11 : 0.2) * vein;
            const auto channel = [shade](int value) { return std::clamp(static_cast<int>(value * shade), 0, 255); };
            row[x] = qRgb(channel(colour.red()), channel(colour.green()), channel(colour.blue()));
        }
    }
    return image;
}

/// Keeps what `make` gives under the key.
QImage keptImage(const QString& key, const std::function<QImage()>& make)
{
    constexpr qsizetype kilobytes = qsizetype{96} * 1024;
    static QCache<QString, QImage> kept(kilobytes);
    if (const QImage* found = kept.object(key))
        return *found;
    QImage image = make();
    kept.insert(key, new QImage(image), image.sizeInBytes() / 1024 + 1);
    return image;
}

QImage sourceImage(const BoardSurface& surface, const QColor& colour)
{
    if (surface.texture == BoardSurface::Texture::Marble)
        return marbleImage(colour);
    constexpr int largest = 2048;
    QImage read(surface.picture);
    if (std::max(read.width(), read.height()) > largest)
        read = read.scaled(largest, largest, Qt::KeepAspectRatio, Qt::SmoothTransformation);
    QImage opaque(read.size(), QImage::Format_RGB32);
    if (!read.isNull()) {
        opaque.fill(colour);
        QPainter(&opaque).drawImage(0, 0, read);
    }
    return opaque;
}

} // namespace

QBrush surfaceBrush(const BoardSurface& surface, const QColor& colour, const QRectF& frame, qreal tile,
                    qreal pixelRatio)
{
    const QRect pixels = QRectF(frame.topLeft() * pixelRatio, frame.size() * pixelRatio).toAlignedRect();
    if (surface.texture == BoardSurface::Texture::Plain || pixels.isEmpty())
        return colour;
    const int tilePixels = std::max(1, qRound(tile * pixelRatio));
    const QString key = QString::number(static_cast<int>(surface.texture)) + colour.name() + surface.picture;
    const QImage image =
        keptImage(QString::asprintf("%d %d %d ", pixels.width(), pixels.height(), tilePixels) + key, [&] {
            if (surface.texture == BoardSurface::Texture::Wood)
                return woodImage(pixels.size(), colour);
            const QImage source = keptImage(key, [&] { return sourceImage(surface, colour); });
            if (source.isNull())
                return QImage();
            constexpr int smallestWhole = 256;
            if (std::min(source.width(), source.height()) < smallestWhole)
                return source.scaled(tilePixels, tilePixels, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
            return source.scaled(pixels.size(), Qt::KeepAspectRatioByExpanding, Qt::SmoothTransformation);
        });
    if (image.isNull())
        return colour;
    QBrush brush(image);
    brush.setTransform(QTransform::fromScale(1 / pixelRatio, 1 / pixelRatio).translate(pixels.x(), pixels.y()));
    return brush;
}

} // namespace kifolio::ui
