#pragma once

#include <QColor>
#include <QString>

namespace kifolio::ui {

struct BoardSurface {
    enum class Texture { Plain, Wood, Marble, Picture };
    QColor colour; ///< Invalid for the one that goes with the light or dark appearance.
    Texture texture = Texture::Plain;
    QString picture; ///< A file. The colour stands in for one that cannot be read.
    bool operator==(const BoardSurface&) const = default;
};

struct PieceLook {
    QString folder; ///< Empty for the program's own pieces, which also fill a folder's gaps.
    bool hasTrueColours = true;
    QColor white = QColor(0xF3DFAE); ///< The tints, where the colours are not true.
    QColor black = QColor(0x4A2F22);
    bool operator==(const PieceLook&) const = default;
};

/// How all boards look.
struct BoardTheme {
    BoardSurface light;
    BoardSurface dark;
    BoardSurface goban{.texture = BoardSurface::Texture::Wood};
    PieceLook pieces;
    bool operator==(const BoardTheme&) const = default;
};

/// As it was set. The colours that it comes to are theme()'s lightSquare, darkSquare, goBoard and boardInk.
[[nodiscard]] const BoardTheme& boardTheme();
/// Repaints every widget.
void setBoardTheme(BoardTheme chosen);
/// What a square without a colour of its own has in the present appearance.
[[nodiscard]] QColor usualSquareColour(bool isDarkSquare);

} // namespace kifolio::ui
