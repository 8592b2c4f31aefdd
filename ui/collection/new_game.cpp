#include "ui/collection/new_game.h"

#include "core/variants/registry.h"
#include "ui/collection/display_text.h"

#include <QDate>
#include <QFileInfo>
#include <QStandardPaths>

namespace kifolio::ui {

std::vector<Tag> usualTags(const GameInfo& game)
{
    if (formatOf(game) != Format::Pgn)
        return {};
    return {{"Event", "?"},
            {"Site", "?"},
            {"Date", QDate::currentDate().toString("yyyy.MM.dd").toStdString()},
            {"Round", "?"},
            {"White", "?"},
            {"Black", "?"},
            {"Result", std::string(resultText(game.result))}};
}

QString fileEndingFor(const GameInfo& game)
{
    return formatOf(game) == Format::Pgn ? ".pgn" : ".sgf";
}

Game newGameFor(const Collection& collection, const GameInfo& shown)
{
    Game game = newGame(shown.rules ? *shown.rules : defaultRules());
    const std::optional<Format> format = formatByName(toPath(collection.path()));
    if (format && (format == Format::Pgn) != (formatOf(game.info) == Format::Pgn))
        game = newGame(format == Format::Pgn ? defaultRules() : *rulesWithShapes(BoardSize{19, 19}));
    game.info.tags = usualTags(game.info);
    return game;
}

bool takesNewGames(const Collection& collection)
{
    return !QFileInfo(collection.path()).isDir();
}

bool isThrowaway(const QString& path)
{
    return path.startsWith(QStandardPaths::writableLocation(QStandardPaths::CacheLocation) + '/');
}

} // namespace kifolio::ui
