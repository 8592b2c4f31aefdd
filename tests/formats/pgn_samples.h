#pragma once

#include "core/formats/pgn_writer.h"
#include "core/formats/record.h"

#include <QTest>

#include <algorithm>

namespace kifolio::test {

inline QByteArray bytesOf(std::string_view text)
{
    return {text.data(), static_cast<qsizetype>(text.size())};
}

/// Adds a data row whose columns are all QByteArray.
template <typename... Texts>
void textRow(const char* name, const Texts&... texts)
{
    (QTest::newRow(name) << ... << bytesOf(texts));
}

inline void textColumns(std::initializer_list<const char*> names)
{
    for (const char* name : names)
        QTest::addColumn<QByteArray>(name);
}

inline std::vector<Game> gamesIn(const QByteArray& text)
{
    return readGames(text.toStdString());
}

/// What the tree holds, as one line of standard movetext.
inline QByteArray movetextOf(Game game)
{
    game.info.verbatim = game.info.textBefore = game.info.textAfter = {};
    const std::string text = pgnText(game);
    return bytesOf(text).mid(text.starts_with('[') ? static_cast<qsizetype>(text.find("\n\n")) : 0).simplified();
}

/// Whether the games, written one after another, are read as the same games. Warnings may differ.
inline bool surviveWriting(std::vector<Game> games)
{
    std::string text;
    for (const Game& game : games)
        text += pgnText(game);
    std::vector<Game> again = readGames(text);
    for (auto* list : {&games, &again}) {
        for (Game& game : *list)
            game.info.warnings.clear();
    }
    return games == again;
}

} // namespace kifolio::test
