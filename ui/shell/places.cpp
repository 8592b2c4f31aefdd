#include "ui/shell/places.h"

#include <QSettings>

namespace kifolio::ui {
namespace {

constexpr const char* librariesKey = "places/libraries";
constexpr const char* recentKey = "places/recent";
constexpr const char* booksKey = "places/books";
constexpr const char* searchesKey = "places/searches";
constexpr int mostRecentFiles = 8;

} // namespace

QStringList Places::libraries() const
{
    return settings_.value(librariesKey).toStringList();
}

QStringList Places::recentFiles() const
{
    return settings_.value(recentKey).toStringList();
}

QStringList Places::books() const
{
    return settings_.value(booksKey).toStringList();
}

QMap<QString, QString> Places::searches() const
{
    QMap<QString, QString> queries;
    const QStringList namesAndQueries = settings_.value(searchesKey).toStringList();
    for (qsizetype i = 0; i + 1 < namesAndQueries.size(); i += 2)
        queries[namesAndQueries[i]] = namesAndQueries[i + 1];
    return queries;
}

void Places::remember(const QString& path, bool isLibrary)
{
    QStringList paths = isLibrary ? libraries() : recentFiles();
    if (paths.contains(path))
        return;
    if (isLibrary)
        settings_.setValue(librariesKey, paths << path);
    else
        settings_.setValue(recentKey, QStringList{path} + paths.mid(0, mostRecentFiles - 1));
    emit changed();
}

void Places::rememberBook(const QString& path)
{
    if (books().contains(path))
        return;
    settings_.setValue(booksKey, QStringList{path} + books().mid(0, mostRecentFiles - 1));
    emit changed();
}

void Places::forget(const QString& path)
{
    for (const char* key : {librariesKey, recentKey, booksKey}) {
        QStringList paths = settings_.value(key).toStringList();
        paths.removeAll(path);
        settings_.setValue(key, paths);
    }
    emit changed();
}

void Places::saveSearch(const QString& name, const QString& query)
{
    QMap<QString, QString> queries = searches();
    queries[name] = query;
    QStringList namesAndQueries;
    for (const auto& [key, value] : queries.asKeyValueRange()) {
        if (!value.isEmpty())
            namesAndQueries << key << value;
    }
    settings_.setValue(searchesKey, namesAndQueries);
    emit changed();
}

} // namespace kifolio::ui
