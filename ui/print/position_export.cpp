#include "ui/print/position_export.h"

#include "core/formats/output_file.h"
#include "ui/board/board_geometry.h"
#include "ui/collection/display_text.h"
#include "ui/document/game_text.h"
#include "ui/print/blocks.h"
#include "ui/print/diagram_painter.h"

#include <QBuffer>
#include <QPainter>
#include <QSvgGenerator>

#include <cmath>

namespace kifolio::ui {
namespace {

QSize sizeAtWidth(const Diagram& diagram, int width)
{
    const QSizeF extent = diagramExtent(diagram);
    return {width, static_cast<int>(std::ceil(width * extent.height() / extent.width()))};
}

void paintOnWhite(QPaintDevice& device, const Diagram& diagram, QSize size)
{
    QPainter painter(&device);
    painter.fillRect(QRect({}, size), Qt::white);
    paintDiagram(painter, diagram, {}, size.width() / diagramExtent(diagram).width());
}

QString signAt(const Diagram& diagram, Square square)
{
    const auto piece = diagram.setup.at(square);
    if (!piece)
        return std::ranges::count(diagram.rules->board().starPoints, square) > 0 ? "," : ".";
    if (isPlayedOnLines(*diagram.rules))
        return piece->side == Side::White ? "O" : "X";
    const QString letter = fromUtf8(diagram.rules->kindOf(piece->type).letter);
    return piece->side == Side::White ? letter : letter.toLower();
}

QString diagramText(const Diagram& diagram)
{
    const BoardSpec& board = diagram.rules->board();
    const BoardGeometry places(board, {1000, 1000}, 1, diagram.isFlipped, {.part = diagram.part});
    const auto indent = std::ssize(board.rankLabels.back());
    const auto width = std::ssize(board.fileLabels.back()) + 1;
    QString text;
    for (int row = 0; row < places.rows(); ++row) {
        text += fromUtf8(board.rankLabels[places.squareIn(0, row).rank]).rightJustified(indent) + ' ';
        for (int column = 0; column < places.columns(); ++column)
            text += signAt(diagram, places.squareIn(column, row)).rightJustified(width);
        text += '\n';
    }
    text += QString(indent + 1, ' ');
    for (int column = 0; column < places.columns(); ++column)
        text += fromUtf8(board.fileLabels[places.squareIn(column, 0).file]).rightJustified(width);
    return text + '\n' + toPlayText(diagram.rules, diagram.setup.turn) + '\n';
}

} // namespace

std::optional<PositionFormat> positionFormatOf(const std::filesystem::path& file)
{
    const auto index = QStringList{".svg", ".png", ".fen", ".txt"}.indexOf(fromPath(file.extension()).toLower());
    return index < 0 ? std::nullopt : std::optional(static_cast<PositionFormat>(index));
}

QImage diagramImage(const Diagram& diagram, int width)
{
    QImage image(sizeAtWidth(diagram, width), QImage::Format_RGB32);
    paintOnWhite(image, diagram, image.size());
    return image;
}

QByteArray diagramBytes(const Diagram& diagram, PositionFormat format, int width)
{
    QBuffer buffer;
    switch (format) {
    case PositionFormat::Svg: {
        const QSize size = sizeAtWidth(diagram, 480);
        QSvgGenerator svg;
        svg.setOutputDevice(&buffer);
        svg.setResolution(96);
        svg.setSize(size);
        svg.setViewBox(QRect({}, size));
        svg.setTitle(toPlayText(diagram.rules, diagram.setup.turn));
        svg.setDescription(fromUtf8(diagram.rules->setupText(diagram.setup)));
        paintOnWhite(svg, diagram, size);
        break;
    }
    case PositionFormat::Png: diagramImage(diagram, width).save(&buffer, "PNG"); break;
    case PositionFormat::Fen: return QByteArray::fromStdString(diagram.rules->setupText(diagram.setup) + '\n');
    case PositionFormat::Text: return diagramText(diagram).toUtf8();
    }
    return buffer.data();
}

Result<> saveDiagram(const Diagram& diagram, const std::filesystem::path& file, int width)
{
    const auto format = positionFormatOf(file);
    if (!format)
        return failure("{}: the name must end in .svg, .png, .fen or .txt", file.string());
    const auto output = OutputFile::open(file, IfExists::Replace);
    if (!output)
        return passOn(output);
    return (*output)->write(diagramBytes(diagram, *format, width).toStdString()).and_then([&] {
        return (*output)->commit();
    });
}

} // namespace kifolio::ui
