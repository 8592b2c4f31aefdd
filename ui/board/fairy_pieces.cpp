#include "ui/board/fairy_pieces.h"

#include "ui/board/mnemonic_pieces.h"

#include <QFontDatabase>
#include <QPainter>
#include <QPainterPath>
#include <QPixmapCache>

#include <algorithm>
#include <cmath>
#include <numbers>

namespace kifolio::ui {
namespace {

constexpr QRgb tokenIvory = 0xFAF6EC;
constexpr QRgb tokenEbony = 0x26272B;
constexpr QRgb tokenRed = 0xB3261E;

/// A piece that is drawn as one of chess, or as two whose moves it joins.
struct LookAlike {
    std::string_view name;
    PieceKind first;
    PieceKind second;
    bool isSmall = false; ///< It is much the weaker of the two.
};

const LookAlike* lookAlikeOf(const PieceKind& kind)
{
    static const PieceKind pawn{"pawn", "P"}, knight{"knight", "N"}, bishop{"bishop", "B"}, rook{"rook", "R"},
        queen{"queen", "Q"}, king{"king", "K"};
    static const std::vector<LookAlike> all{{"archbishop", bishop, knight}, {"hawk", bishop, knight},
                                            {"chancellor", rook, knight},   {"elephant", rook, knight},
                                            {"goblin", king, rook},         {"elf", king, bishop},
                                            {"ferz", queen, {}, true},      {"met", queen, {}, true},
                                            {"dwarf", king, {}, true},      {"pincer", pawn},
                                            {"long leaper", knight},        {"chameleon", bishop},
                                            {"coordinator", rook},          {"withdrawer", queen}};
    const auto found = std::ranges::find(all, kind.name, &LookAlike::name);
    return found == all.end() ? nullptr : &*found;
}

/// Draws on a square whose side is 100.
template <typename Draw>
QImage tokenImage(int pixels, Draw draw)
{
    QImage image(pixels, pixels, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    painter.scale(pixels / 100.0, pixels / 100.0);
    draw(painter);
    return image;
}

/// Centres the text's outline in the box, as large as fits. Several letters are narrowed before they are made smaller.
void fillWithText(QPainter& painter, const QString& text, const QRectF& box, const QColor& ink)
{
    QFont font;
    font.setBold(true);
    font.setPixelSize(100);
    QPainterPath shape;
    shape.addText(0, 0, font, text);
    const QRectF bounds = shape.boundingRect();
    if (bounds.isEmpty())
        return;
    const qreal upright = box.height() / std::max(bounds.height(), 72.0);
    const qreal across = std::min(upright, box.width() / bounds.width());
    painter.save();
    painter.translate(box.center());
    painter.scale(across, std::min(upright, 1.6 * across));
    painter.fillPath(shape.translated(-bounds.center()), ink);
    painter.restore();
}

void takeTokenColours(QPainter& painter, Side side)
{
    const QColor body = side == Side::White ? QColor(tokenIvory) : QColor(tokenEbony);
    QRadialGradient light(35, 30, 70);
    light.setColorAt(0, body.lighter(190));
    light.setColorAt(1, body.darker(112));
    painter.setPen(QPen(QColor(tokenEbony), 3, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(light);
}

QPolygonF maneOutline()
{
    constexpr int points = 28;
    QPolygonF outline;
    for (int point = 0; point < points; ++point) {
        const qreal angle = 2 * std::numbers::pi * point / points;
        outline << QPointF(50, 50) + QPointF(std::sin(angle), -std::cos(angle)) * (point % 2 == 0 ? 47 : 36);
    }
    return outline;
}

void paintLion(QPainter& painter, const QColor& ink)
{
    painter.drawPolygon(maneOutline());
    painter.setPen(QPen(ink, 3, Qt::SolidLine, Qt::RoundCap));
    painter.setBrush(Qt::NoBrush);
    painter.drawEllipse(QPointF(50, 51), 24, 26);
    painter.drawLines({QLineF(36, 42, 44, 45), QLineF(64, 42, 56, 45), QLineF(50, 58, 50, 64), QLineF(50, 64, 42, 68),
                       QLineF(50, 64, 58, 68)});
    painter.setBrush(ink);
    painter.drawPolygon(QPolygonF(QList<QPointF>{{45, 54}, {55, 54}, {50, 59}}));
}

void paintElephant(QPainter& painter, const QColor& ink)
{
    for (const qreal way : {-1.0, 1.0}) {
        QPainterPath ear({50 + 12 * way, 22});
        ear.cubicTo(50 + 50 * way, 2, 50 + 52 * way, 60, 50 + 14 * way, 64);
        ear.closeSubpath();
        painter.drawPath(ear);
        QPainterPath tusk({50 + 15 * way, 56});
        tusk.quadTo(50 + 18 * way, 72, 50 + 27 * way, 80);
        tusk.quadTo(50 + 10 * way, 78, 50 + 7 * way, 60);
        painter.drawPath(tusk);
    }
    QPainterPath head({50, 14});
    head.cubicTo(76, 14, 74, 50, 59, 62);
    head.cubicTo(57, 72, 56, 82, 57, 91);
    head.lineTo(43, 91);
    head.cubicTo(44, 82, 43, 72, 41, 62);
    head.cubicTo(26, 50, 24, 14, 50, 14);
    painter.drawPath(head);
    painter.setPen(QPen(ink, 2, Qt::SolidLine, Qt::RoundCap));
    painter.drawLines({QLineF(46, 62, 54, 62), QLineF(46, 70, 54, 70), QLineF(47, 78, 53, 78)});
    painter.drawArc(QRectF(33, 18, 34, 44), -25 * 16, 230 * 16);
    painter.setBrush(ink);
    for (const qreal x : {42.0, 58.0})
        painter.drawEllipse(QPointF(x, 41), 2, 2);
}

void paintToken(QPainter& painter, const PieceKind& kind, Side side)
{
    const QColor ink = side == Side::White ? QColor(tokenEbony) : QColor(tokenIvory);
    takeTokenColours(painter, side);
    if (kind.letter == "*") {
        painter.setBrush(QColor(0x5B4A42));
        painter.drawRoundedRect(QRectF(14, 14, 72, 72), 12, 12);
        painter.setPen(QPen(QColor(0xF0B35A), 7, Qt::SolidLine, Qt::RoundCap));
        painter.drawLines({QLineF(34, 34, 66, 66), QLineF(66, 34, 34, 66)});
        return;
    }
    if (kind.name == "lion" || kind.name == "warlock")
        return paintLion(painter, ink);
    if (kind.name == "alfil" || kind.name == "khon")
        return paintElephant(painter, ink);
    // A draughtsman leaves room for its square's number.
    const qreal radius = kind.name.ends_with("draughtsman") ? 37 : 42;
    painter.drawEllipse(QPointF(50, 50), radius, radius);
    if (kind.name.ends_with("draughtsman")) {
        painter.setPen(QPen(QColor(0x8A857C), 2.5));
        painter.drawEllipse(QPointF(50, 50), 29, 29);
        painter.setBrush(QColor(0xE3AE2E));
        if (kind.name.starts_with("crowned"))
            painter.drawPolygon(
                QPolygonF(QList<QPointF>{{34, 63}, {29, 38}, {41, 49}, {50, 32}, {59, 49}, {71, 38}, {66, 63}}));
    } else if (kind.name != "disc") {
        fillWithText(painter, QString::fromStdString(kind.letter), {20, 31, 60, 38}, ink);
    }
}

struct TokenInks {
    QColor edge;
    QColor body;
    QColor sign;
};

void paintWedge(QPainter& painter, const QString& glyph, const TokenInks& inks, bool pointsUp)
{
    painter.translate(50, 50);
    painter.rotate(pointsUp ? 0 : 180);
    painter.translate(-50, -50);
    painter.setPen(QPen(inks.edge, 2.5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(inks.body);
    painter.drawPolygon(QPolygonF(QList<QPointF>{{50, 5}, {81, 18}, {89, 94}, {11, 94}, {19, 18}}));
    fillWithText(painter, glyph, {24, 29, 52, 54}, inks.sign);
}

void paintXiangqiDisc(QPainter& painter, const QString& text, const TokenInks& inks)
{
    painter.setPen(QPen(inks.edge, 2));
    painter.setBrush(inks.body);
    painter.drawEllipse(QPointF(50, 50), 45, 45);
    painter.setPen(QPen(inks.sign, 2.5));
    painter.drawEllipse(QPointF(50, 50), 38, 38);
    fillWithText(painter, text, {25, 25, 50, 50}, inks.sign);
}

enum class Medium : std::uint8_t { Screen, Paper };

void paintTraditional(QPainter& painter, const Rules& rules, Piece piece, bool pointsUp, int pixels, Medium medium)
{
    const PieceKind& kind = rules.kindOf(piece.type);
    const QString glyph = hasChineseCharacters() ? QString::fromUtf8(pieceFactsOf(rules, piece).glyph) : QString();
    const bool isWedge = lookOf(rules).style == VariantLook::Style::Shogi;
    const bool isRed = isWedge ? kind.letter.starts_with('+') : piece.side == Side::White;
    TokenInks inks{QColor(0x4A3418), QColor(isWedge ? 0xF9E9C0 : 0xFBF0D5), QColor(isRed ? tokenRed : tokenEbony)};
    // Without red, a dark body tells Black's discs and promoted wedges.
    if (medium == Medium::Paper)
        inks =
            isRed == isWedge ? TokenInks{Qt::black, Qt::black, Qt::white} : TokenInks{Qt::black, Qt::white, Qt::black};
    if (!isWedge)
        paintXiangqiDisc(painter, glyph.isEmpty() ? QString::fromStdString(kind.letter) : glyph, inks);
    else if (glyph.isEmpty())
        paintMnemonicPiece(painter, kind, moveSummaryOf(rules, piece.type), piece.side, pointsUp, pixels);
    else
        paintWedge(painter, glyph, inks, pointsUp);
}

} // namespace

QImage fairyPicture(const PieceKind& kind, Side side, int pixels,
                    const std::function<QImage(const PieceKind&, int pixels)>& orthodox)
{
    const LookAlike* alike = lookAlikeOf(kind);
    if (alike && alike->second.name.empty() && !alike->isSmall)
        return orthodox(alike->first, pixels);
    if (kind.name == "immobilizer")
        return orthodox({"rook", "R"}, pixels).mirrored();
    return tokenImage(pixels, [&](QPainter& painter) {
        if (!alike)
            return paintToken(painter, kind, side);
        if (alike->isSmall)
            return painter.drawImage(QRectF(13, 23, 74, 74), orthodox(alike->first, pixels));
        painter.drawImage(QRectF(27, 1, 84, 84), orthodox(alike->first, pixels));
        painter.drawImage(QRectF(-6, 20, 80, 80), orthodox(alike->second, pixels));
    });
}

bool hasChineseCharacters()
{
    static const bool has = !QFontDatabase::families(QFontDatabase::Japanese).isEmpty() ||
                            !QFontDatabase::families(QFontDatabase::TraditionalChinese).isEmpty();
    return has;
}

QPixmap traditionalPicture(const Rules& rules, Piece piece, bool pointsUp, int pixels)
{
    // Rules live as long as the program, so their address names them.
    const QString key =
        QString::asprintf("traditional|%p|%d|%d|%d|%d", static_cast<const void*>(&rules), static_cast<int>(piece.type),
                          static_cast<int>(piece.side), pointsUp ? 1 : 0, pixels);
    QPixmap picture;
    if (pixels <= 0 || QPixmapCache::find(key, &picture))
        return picture;
    picture = QPixmap::fromImage(tokenImage(
        pixels, [&](QPainter& painter) { paintTraditional(painter, rules, piece, pointsUp, pixels, Medium::Screen); }));
    QPixmapCache::insert(key, picture);
    return picture;
}

void printTraditionalPiece(QPainter& painter, const QRectF& rect, const Rules& rules, Piece piece, bool pointsUp)
{
    painter.save();
    painter.translate(rect.topLeft());
    painter.scale(rect.width() / 100, rect.height() / 100);
    paintTraditional(painter, rules, piece, pointsUp, 100, Medium::Paper);
    painter.restore();
}

} // namespace kifolio::ui
