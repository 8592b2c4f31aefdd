#pragma once

#include <QObject>

#include <functional>

class QAction;
class QMenu;
class QSettings;

namespace kifolio::ui {

class BookPanel;
class BookSession;
class Browser;

/// What can be done with whole books, as the menu book.menu. The ids of its actions are book.build, .new, .open, .save,
/// .saveAs, .export, .match, .rebuild, .tree, .merge, .compare, .prune and .close. It asks about unsaved changes before
/// they would be lost, also when the window is closed, and reopens the last run's book.
class BookActions : public QObject {
    Q_OBJECT

public:
    BookActions(Browser& browser, BookPanel& panel, QSettings& settings, QWidget& window);

    void open(const QString& path);

signals:
    /// The panel has something for the user to see.
    void revealRequested();
    void treeExported(const QString& path);
    /// The book has been saved in this file.
    void matchRequested(const QString& path);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void makeMenu(BookPanel& panel);
    void enableActions();
    [[nodiscard]] QAction* action(const char* id) const;
    /// Goes on once the changes are saved or given up.
    void afterSettling(const std::function<void()>& then);
    void build();
    void save(const std::function<void()>& then);
    void saveAs(const QString& reason, const std::function<void()>& then);
    void exportTree();
    void merge();
    void compare();
    void prune();

    Browser& browser_;
    BookSession& session_;
    QWidget& window_;
    QMenu* menu_;
    bool mayClose_ = false;
};

} // namespace kifolio::ui
