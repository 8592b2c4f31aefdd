#include "ui/board/wood.h"

#include "ui/theme/theme.h"

#include <QImage>

#include <algorithm>
#include <cmath>
#include <cstdint>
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
    QImage image(size, QImage::Format_RGB32);
    for (int y = 0; y < size.height(); ++y) {
        auto* row = reinterpret_cast<QRgb*>(image.scanLine(y));
        const double down = y / span;
        const double left = 0.04 + 0.005 * noiseAt(down * 2.5 + 11);
        const double right = 0.04 + 0.007 * noiseAt(down * 2 + 57);
        for (int x = 0; x < size.width(); ++x) {
            const double across = x / span;
            const double place = across + left + (right - left) * across;
            const double shade = section[static_cast<int>(place / 1.1 * samples)] + 0.025 * (1 - across - down);
            // Darker wood is also redder.
            const auto channel = [&](int index, double weight) {
                return std::min(static_cast<int>(base[index] * (1 + weight * shade)), 255);
            };
            row[x] = qRgb(channel(0, 0.9), channel(1, 1.25), channel(2, 1.9));
        }
    }
    return image;
}

} // namespace

QBrush woodBrush(const QRectF& frame, qreal pixelRatio)
{
    static QImage image;
    static QColor colour;
    const QRect pixels = QRectF(frame.topLeft() * pixelRatio, frame.size() * pixelRatio).toAlignedRect();
    if (image.size() != pixels.size() || colour != theme().goBoard) {
        colour = theme().goBoard;
        image = woodImage(pixels.size(), colour);
    }
    QBrush brush(image);
    brush.setTransform(QTransform::fromScale(1 / pixelRatio, 1 / pixelRatio).translate(pixels.x(), pixels.y()));
    return brush;
}

} // namespace kifolio::ui
