#include "ui/looks/looks_settings.h"

#include <QSettings>

#include <algorithm>

namespace kifolio::ui {
namespace {

constexpr int looksVersion = 1;
constexpr std::pair<const char*, BoardSurface BoardTheme::*> storedSurfaces[] = {
    {"light", &BoardTheme::light}, {"dark", &BoardTheme::dark}, {"goban", &BoardTheme::goban}};

const QStringList& textureNames()
{
    static const QStringList names{"plain", "wood", "marble", "picture"};
    return names;
}

QString fontKey(FontRole role)
{
    static const QStringList names{"clock",    "messages",     "coordinates", "tags",   "comments",
                                   "notation", "engineOutput", "gameList",    "console"};
    return "looks/fonts/" + names[static_cast<int>(role)];
}

QString ownThemeKey(int index)
{
    return QString("looks/themes/%1/").arg(index + 1);
}

void markLooksVersion(QSettings& settings)
{
    settings.setValue("looks/version", std::max(looksVersion, settings.value("looks/version").toInt()));
}

BoardTheme readThemeAt(const QSettings& settings, const QString& key)
{
    const auto text = [&](const QString& name) { return settings.value(key + name).toString(); };
    BoardTheme board;
    for (const auto& [name, member] : storedSurfaces) {
        BoardSurface& surface = board.*member;
        surface.colour = QColor(text(QString(name) + "Colour"));
        surface.picture = text(QString(name) + "Picture");
        if (const qsizetype texture = textureNames().indexOf(text(QString(name) + "Texture")); texture >= 0)
            surface.texture = static_cast<BoardSurface::Texture>(texture);
    }
    board.pieces.folder = text("pieceFolder");
    board.pieces.hasTrueColours = settings.value(key + "trueColours", true).toBool();
    if (const QColor white(text("whitePieces")); white.isValid())
        board.pieces.white = white;
    if (const QColor black(text("blackPieces")); black.isValid())
        board.pieces.black = black;
    return board;
}

void writeThemeAt(QSettings& settings, const QString& key, const BoardTheme& board)
{
    markLooksVersion(settings);
    for (const auto& [name, member] : storedSurfaces) {
        const BoardSurface& surface = board.*member;
        settings.setValue(key + name + "Colour", surface.colour.isValid() ? surface.colour.name() : QString(""));
        settings.setValue(key + name + "Texture", textureNames()[static_cast<int>(surface.texture)]);
        settings.setValue(key + name + "Picture", surface.picture);
    }
    settings.setValue(key + "pieceFolder", board.pieces.folder);
    settings.setValue(key + "trueColours", board.pieces.hasTrueColours);
    settings.setValue(key + "whitePieces", board.pieces.white.name());
    settings.setValue(key + "blackPieces", board.pieces.black.name());
}

} // namespace

BoardTheme readBoardTheme(const QSettings& settings)
{
    return readThemeAt(settings, "looks/board/");
}

void writeBoardTheme(QSettings& settings, const BoardTheme& board)
{
    writeThemeAt(settings, "looks/board/", board);
}

QList<NamedTheme> readOwnThemes(const QSettings& settings)
{
    QList<NamedTheme> themes;
    for (int i = 0; settings.contains(ownThemeKey(i) + "name"); ++i)
        themes.append({settings.value(ownThemeKey(i) + "name").toString(), readThemeAt(settings, ownThemeKey(i))});
    return themes;
}

void writeOwnThemes(QSettings& settings, const QList<NamedTheme>& themes)
{
    settings.remove("looks/themes");
    for (int i = 0; i < themes.size(); ++i) {
        settings.setValue(ownThemeKey(i) + "name", themes[i].name);
        writeThemeAt(settings, ownThemeKey(i), themes[i].theme);
    }
}

std::optional<FontChoice> readFontChoice(const QSettings& settings, FontRole role)
{
    const QString text = settings.value(fontKey(role)).toString();
    QFont font;
    if (text.isEmpty() || !font.fromString(text) || font.pointSizeF() < 4 || font.pointSizeF() > 96)
        return std::nullopt;
    return FontChoice{font, settings.value(fontKey(role) + "Scales").toBool()};
}

void writeFontChoice(QSettings& settings, FontRole role, const std::optional<FontChoice>& choice)
{
    markLooksVersion(settings);
    if (choice) {
        settings.setValue(fontKey(role), choice->font.toString());
        settings.setValue(fontKey(role) + "Scales", choice->scalesWithBoard);
    } else {
        settings.remove(fontKey(role));
        settings.remove(fontKey(role) + "Scales");
    }
}

} // namespace kifolio::ui
