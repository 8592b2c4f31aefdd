#pragma once

#include <QObject>
#include <QStringList>

class QMenu;
class QWidget;

namespace kifolio {
class Rules;
struct Game;
} // namespace kifolio

namespace kifolio::ui {

class Browser;
class Places;
class Tabs;

/// Opening and creating. The actions are this object's children, with the ids file.open, .openFolder,
/// .newLibrary,  .reload and search.save.
class FileActions : public QObject {
    Q_OBJECT

public:
    FileActions(Browser& browser, Tabs& tabs, Places& places, QWidget& window);

    /// Opens each file, folder or library in a tab.
    void open(const QStringList& paths);
    void openOne(const QString& path) { open({path}); }
    /// Makes an empty library, or opens the one that is there.
    void createLibrary(QString path);

    [[nodiscard]] QMenu* boardMenu() const { return boards_; }
    [[nodiscard]] QMenu* encodingMenu() const { return encodings_; }

signals:
    /// The user has opened a collection.
    void opened();
    /// The file to open is a Polyglot book.
    void bookRequested(const QString& path);

private:
    void makeBoardMenu();
    void chooseNewGame();
    /// Of chess, if there are no rules.
    void openNewBoard(const Rules* rules);
    void makeEncodingMenu();

    void saveSearch();

    Browser& browser_;
    Tabs& tabs_;
    Places& places_;
    QWidget& window_;
    QMenu* boards_;
    QMenu* encodings_;
};

} // namespace kifolio::ui
