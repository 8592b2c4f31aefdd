#pragma once

#include "ui/collection/browser.h"
#include "ui/document/game_cursor.h"
#include "ui/shell/places.h"

#include <QMainWindow>

class QSettings;

namespace kifolio::ui {

class BoardPanel;
class ClipboardActions;
class FileActions;
class GamesPanel;
class RecordPanel;
class Tabs;
class Sidebar;
class Trainer;
class Workspace;

/// Makes the views and arranges them. It opens as it was last closed.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow(QSettings& settings, db::CacheOptions cache);
    ~MainWindow() override;

    void open(const QStringList& paths);

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void makeViews();
    void addServer(BoardPanel& board);
    void addAnnotating(BoardPanel& board, RecordPanel& record);
    void addTraining(BoardPanel& board, Sidebar& sidebar);
    void showFrontTab();
    void makeWindowActions();
    void makeAppearanceActions();
    void rememberSwitch(const QString& id);
    [[nodiscard]] QAction* action(const QString& id) const;

    QSettings& settings_;
    GameCursor& cursor_ = *new GameCursor(this);
    Browser& browser_ = *new Browser(cursor_, this);
    Places& places_ = *new Places(settings_, this);
    Tabs* tabs_;
    FileActions* files_;
    ClipboardActions* clipboard_;
    GamesPanel* games_ = nullptr;
    Trainer* trainer_ = nullptr;
    Workspace* workspace_ = nullptr;
};

} // namespace kifolio::ui
