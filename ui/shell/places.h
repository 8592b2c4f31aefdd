#pragma once

#include <QMap>
#include <QObject>
#include <QStringList>

class QSettings;

namespace kifolio::ui {

/// What the user comes back to, kept in the settings: libraries, recent files, books and saved searches.
class Places : public QObject {
    Q_OBJECT

public:
    explicit Places(QSettings& settings, QObject* parent = nullptr) : QObject(parent), settings_(settings) {}

    [[nodiscard]] QStringList libraries() const;
    [[nodiscard]] QStringList recentFiles() const;
    [[nodiscard]] QStringList books() const;
    /// Queries by their names.
    [[nodiscard]] QMap<QString, QString> searches() const;

    void remember(const QString& path, bool isLibrary);
    void rememberBook(const QString& path);
    /// Takes it off the lists. The file is left alone.
    void forget(const QString& path);
    /// An empty query removes the search.
    void saveSearch(const QString& name, const QString& query);

signals:
    void changed();

private:
    QSettings& settings_;
};

} // namespace kifolio::ui
