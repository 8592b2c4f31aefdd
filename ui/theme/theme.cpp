#include "ui/theme/theme.h"

#include "ui/theme/board_theme.h"
#include "ui/theme/style_sheet.h"

#include <QApplication>
#include <QFontDatabase>
#include <QIcon>
#include <QLabel>
#include <QStyle>

namespace kifolio::ui {
namespace {

Theme lightTheme()
{
    return {
        .isDark = false,
        .background = QColor(0xF7F6F3),
        .surface = QColor(0xFFFFFF),
        .hover = QColor(0xECEAE5),
        .selection = QColor(0xDFEBFA),
        .divider = QColor(0xE0DDD6),
        .outline = QColor(0xC6C3BB),
        .text = QColor(0x1F2328),
        .secondary = QColor(0x59636E),
        .comment = QColor(0x2F6846),
        .disabled = QColor(0x9A9FA5),
        .accent = QColor(0x1F66C1),
        .onAccent = QColor(0xFFFFFF),
        .warning = QColor(0x8A5A00),
        .error = QColor(0xBC2A2A),
        .lightSquare = QColor(0xEBDFC8),
        .darkSquare = QColor(0xB08D68),
        .goBoard = QColor(0xDDB873),
        .boardInk = QColor(0x2E2214),
        .lastMove = QColor::fromRgba(0x70E3C62F),
        .target = QColor::fromRgba(0x781C5A38),
        .check = QColor::fromRgba(0xE6E5231B),
        .goodMove = QColor(0x1A8A3C),
        .otherMove = QColor(0x1F66C1),
        .trickyMove = QColor(0x9440C4),
        .badMove = QColor(0xD12B2B),
        .oldMove = QColor(0x69727C),
        .whiteWins = QColor(0xF1EFEA),
        .draws = QColor(0xA9AFB6),
        .blackWins = QColor(0x33373D),
        .onWhiteWins = QColor(0x1F2328),
        .onDraws = QColor(0x1F2328),
        .onBlackWins = QColor(0xFFFFFF),
    };
}

Theme darkTheme()
{
    return {
        .isDark = true,
        .background = QColor(0x17191C),
        .surface = QColor(0x1E2125),
        .hover = QColor(0x2A2E34),
        .selection = QColor(0x22364F),
        .divider = QColor(0x30353B),
        .outline = QColor(0x474E57),
        .text = QColor(0xE6E8EB),
        .secondary = QColor(0x9AA4AF),
        .comment = QColor(0x9CCBAA),
        .disabled = QColor(0x646C75),
        .accent = QColor(0x6CB0FF),
        .onAccent = QColor(0x17191C),
        .warning = QColor(0xE8B552),
        .error = QColor(0xFF8E86),
        .lightSquare = QColor(0xA9B2BA),
        .darkSquare = QColor(0x66737F),
        .goBoard = QColor(0xB0905A),
        .boardInk = QColor(0x0B0D10),
        .lastMove = QColor::fromRgba(0x66D9D05A),
        .target = QColor::fromRgba(0x8C12452B),
        .check = QColor::fromRgba(0xE6F0281E),
        .goodMove = QColor(0x27A04D),
        .otherMove = QColor(0x3A84E0),
        .trickyMove = QColor(0xA95BD6),
        .badMove = QColor(0xE04343),
        .oldMove = QColor(0x7A848F),
        .whiteWins = QColor(0xDDE0E4),
        .draws = QColor(0x66707B),
        .blackWins = QColor(0x0C0D0F),
        .onWhiteWins = QColor(0x17191C),
        .onDraws = QColor(0xFFFFFF),
        .onBlackWins = QColor(0xE6E8EB),
    };
}

Theme& currentTheme()
{
    static Theme current = lightTheme();
    return current;
}

BoardTheme& currentBoardTheme()
{
    static BoardTheme current;
    return current;
}

void renewTheme(bool dark)
{
    Theme colours = dark ? darkTheme() : lightTheme();
    const auto take = [](QColor& colour, const BoardSurface& surface) {
        colour = surface.colour.isValid() ? surface.colour : colour;
    };
    take(colours.lightSquare, boardTheme().light);
    take(colours.darkSquare, boardTheme().dark);
    take(colours.goBoard, boardTheme().goban);
    if (qGray(colours.goBoard.rgb()) < 100)
        colours.boardInk = QColor(0xF1EFEA);
    currentTheme() = colours;
}

QPalette paletteOf(const Theme& colours)
{
    QPalette palette(colours.background, colours.background);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText,
                            QPalette::HighlightedText}) {
        palette.setColor(role, colours.text);
        palette.setColor(QPalette::Disabled, role, colours.disabled);
    }
    palette.setColor(QPalette::Base, colours.surface);
    palette.setColor(QPalette::ToolTipBase, colours.surface);
    palette.setColor(QPalette::AlternateBase, colours.background);
    palette.setColor(QPalette::Highlight, colours.selection);
    palette.setColor(QPalette::PlaceholderText, colours.secondary);
    palette.setColor(QPalette::Link, colours.accent);
    palette.setColor(QPalette::LinkVisited, colours.accent);
    palette.setColor(QPalette::Mid, colours.divider);
    palette.setColor(QPalette::Dark, colours.outline);
    return palette;
}

QFont interfaceFont()
{
    QFont font = QApplication::font();
    if (QFontDatabase::hasFamily("Inter"))
        font.setFamilies({"Inter"});
    font.setPointSizeF(qMax(font.pointSizeF(), 9.75));
#if QT_VERSION >= QT_VERSION_CHECK(6, 7, 0)
    font.setFeature("tnum", 1);
#endif
    return font;
}

/// Takes over from the platform's style, and says whether that was dark. Qt 6.4 tells this by its palette alone.
bool replaceSystemStyle()
{
    const QPalette system = QApplication::palette();
    QApplication::setStyle(makeBaseStyle());
    QApplication::setFont(interfaceFont());
    QApplication::setWindowIcon(QIcon(":/kifolio.svg"));
    return system.color(QPalette::Window).lightness() < system.color(QPalette::WindowText).lightness();
}

} // namespace

const Theme& theme()
{
    return currentTheme();
}

void applyAppearance(Appearance appearance)
{
    static const bool systemIsDark = replaceSystemStyle();
    const bool dark = appearance == Appearance::System ? systemIsDark : appearance == Appearance::Dark;
    renewTheme(dark);
    QApplication::setPalette(paletteOf(theme()));
    qApp->setStyleSheet(styleSheetFor(theme()));
}

const BoardTheme& boardTheme()
{
    return currentBoardTheme();
}

void setBoardTheme(BoardTheme chosen)
{
    currentBoardTheme() = std::move(chosen);
    renewTheme(theme().isDark);
    for (QWidget* window : QApplication::topLevelWidgets())
        window->update();
}

QColor usualSquareColour(bool isDarkSquare)
{
    const Theme usual = theme().isDark ? darkTheme() : lightTheme();
    return isDarkSquare ? usual.darkSquare : usual.lightSquare;
}

void setTextRole(QLabel* label, TextRole role)
{
    static const QStringList names{"normal", "secondary", "heading", "warning", "error"};
    label->setProperty("textRole", names[static_cast<int>(role)]);
    label->style()->unpolish(label);
    label->style()->polish(label);
    label->update();
}

} // namespace kifolio::ui
