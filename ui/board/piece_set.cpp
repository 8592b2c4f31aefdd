#include "ui/board/piece_set.h"

#include "ui/board/fairy_pieces.h"

#include <QDir>
#include <QPainter>
#include <QPixmapCache>
#include <QSvgRenderer>

#include <algorithm>
#include <map>
#include <set>

namespace kifolio::ui {
namespace {

/// The picture in the folder, fitted into a square; null if there is none that can be read.
QImage pictureIn(const QString& folder, const PieceKind& kind, Side side, int pixels)
{
    const QString path = pieceFile(folder, kind, side);
    if (path.isEmpty())
        return {};
    QImage picture(pixels, pixels, QImage::Format_ARGB32_Premultiplied);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    if (path.endsWith(".svg", Qt::CaseInsensitive)) {
        QSvgRenderer drawing(path);
        if (!drawing.isValid())
            return {};
        drawing.setAspectRatioMode(Qt::KeepAspectRatio);
        drawing.render(&painter);
    } else {
        const QImage read(path);
        if (read.isNull())
            return {};
        const QImage fitted = read.scaled(pixels, pixels, Qt::KeepAspectRatio, Qt::SmoothTransformation);
        painter.drawImage((pixels - fitted.width()) / 2, (pixels - fitted.height()) / 2, fitted);
    }
    painter.end();
    return picture;
}

/// Gives the piece's body this colour. What is darker or lighter than the body, such as an outline, stays so.
QImage tintedPiece(QImage picture, Side side, const QColor& colour)
{
    picture.convertTo(QImage::Format_ARGB32);
    const std::span pixels(reinterpret_cast<QRgb*>(picture.bits()),
                           static_cast<std::size_t>(picture.width()) * picture.height());
    std::vector<int> greys;
    for (const QRgb pixel : pixels) {
        if (qAlpha(pixel) > 200 && (qGray(pixel) >= 128) == (side == Side::White))
            greys.push_back(qGray(pixel));
    }
    std::ranges::sort(greys);
    const int body = greys.empty() ? 128 : greys[greys.size() / 2];
    for (QRgb& pixel : pixels) {
        const int grey = qGray(pixel);
        const auto channel = [&](int tint) {
            if (grey == body)
                return tint;
            // A white piece's highlights are only a little lighter than its body, and must not burn out.
            return grey < body ? tint * grey / body : tint + (255 - tint) * (grey - body) / std::max(255 - body, 64);
        };
        pixel = qRgba(channel(colour.red()), channel(colour.green()), channel(colour.blue()), qAlpha(pixel));
    }
    return picture;
}

} // namespace

QString pieceFile(const QString& folder, const PieceKind& kind, Side side)
{
    if (folder.isEmpty())
        return {};
    const QString colour = side == Side::White ? "white" : "black";
    const QString name = QString::fromStdString(kind.name);
    QStringList patterns;
    for (const QString& stem :
         QStringList{colour + '-' + name, colour + name, colour.front() + QString::fromStdString(kind.letter)})
        patterns << stem + ".svg" << stem + ".png";
    // A wall's letter would match every piece's file.
    patterns.removeIf([](const QString& pattern) { return pattern.contains('*'); });
    // By type, reversed, puts a drawing before a bitmap.
    const QFileInfoList found = QDir(folder).entryInfoList(patterns, QDir::Files, QDir::Type | QDir::Reversed);
    return found.isEmpty() ? QString() : found.front().filePath();
}

bool isInWholeSet(const QString& folder, const Rules& rules, PieceType type)
{
    static std::map<std::pair<QString, const Rules*>, std::set<PieceType>> sets;
    const auto [found, isNew] = sets.try_emplace({folder, &rules});
    const auto has = [&](PieceType kind) {
        return !pieceFile(folder, rules.kindOf(kind), Side::White).isEmpty() &&
               !pieceFile(folder, rules.kindOf(kind), Side::Black).isEmpty();
    };
    if (isNew &&
        std::ranges::all_of(rules.initialSetup().men, [&](const PlacedPiece& man) { return has(man.piece.type); })) {
        for (std::size_t kind = 0; kind < rules.pieces().size(); ++kind) {
            if (has(static_cast<PieceType>(kind)))
                found->second.insert(static_cast<PieceType>(kind));
        }
    }
    return found->second.contains(type);
}

bool isPieceReadable(const QString& folder, const PieceKind& kind, Side side)
{
    return !pictureIn(folder, kind, side, 8).isNull();
}

QPixmap piecePicture(const PieceKind& kind, Side side, int pixels, const PieceLook& look)
{
    const QString letter = QString::fromStdString(kind.letter);
    const QColor tint = look.hasTrueColours ? QColor() : side == Side::White ? look.white : look.black;
    const QString key = QStringList{"piece",
                                    look.folder,
                                    QString::fromStdString(kind.name),
                                    letter,
                                    side == Side::White ? "w" : "b",
                                    tint.isValid() ? tint.name() : QString(),
                                    QString::number(pixels)}
                            .join('|');
    QPixmap cached;
    if (pixels <= 0 || QPixmapCache::find(key, &cached))
        return cached;
    const auto drawn = [&](const PieceKind& wanted, int size) {
        const QImage own = pictureIn(look.folder, wanted, side, size);
        return own.isNull() ? pictureIn(":/pieces/staunton", wanted, side, size) : own;
    };
    QImage picture = drawn(kind, pixels);
    if (picture.isNull())
        picture = fairyPicture(kind, side, pixels, drawn);
    cached = QPixmap::fromImage(tint.isValid() ? tintedPiece(picture, side, tint) : picture);
    QPixmapCache::insert(key, cached);
    return cached;
}

} // namespace kifolio::ui
