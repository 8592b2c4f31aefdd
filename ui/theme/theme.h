#pragma once

#include <QColor>

class QLabel;

namespace kifolio::ui {

/// Every colour of the program. Each text colour has a contrast of 4.5:1 or more on background, surface and selection.
struct Theme {
    bool isDark = false;
    QColor background;
    QColor surface; ///< Behind lists, notation and fields.
    QColor hover;
    QColor selection;
    QColor divider;
    QColor outline; ///< Around fields and buttons.
    QColor text;
    QColor secondary;
    QColor comment;
    QColor disabled;
    QColor accent;
    QColor onAccent;
    QColor warning;
    QColor error;

    QColor lightSquare;
    QColor darkSquare;
    QColor goBoard;
    QColor boardInk; ///< Grid lines and coordinates.
    QColor lastMove; ///< Translucent, as are target and check.
    QColor target;
    QColor check;

    QColor goodMove; ///< These five fill small marks, on wood and on a surface alike.
    QColor otherMove;
    QColor trickyMove;
    QColor badMove;
    QColor oldMove;

    QColor whiteWins; ///< The three parts of a result bar, and the text on each.
    QColor draws;
    QColor blackWins;
    QColor onWhiteWins;
    QColor onDraws;
    QColor onBlackWins;
};

/// The colours now in use. Read them when painting; a widget that keeps any renews them on QEvent::StyleChange.
[[nodiscard]] const Theme& theme();

enum class Appearance { System, Light, Dark };

/// Sets the application's colours, font, style and icon. It may be called again at any time.
void applyAppearance(Appearance appearance);

enum class TextRole { Normal, Secondary, Heading, Warning, Error };

/// Gives a label a look that follows the theme.
void setTextRole(QLabel* label, TextRole role);

} // namespace kifolio::ui
