#pragma once

#include "ui/collection/browser.h"
#include "ui/document/game_cursor.h"
#include "ui/shell/places.h"

#include <QMainWindow>

class QSettings;
class QStackedWidget;

namespace kifolio::ui {

class ClipboardActions;
class FileActions;
class Tabs;
class Trainer;
class Workspace;
struct WindowParts;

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
    WindowParts makeViews();
    void addFeatures(const WindowParts& parts);
    void showFrontTab();

    QSettings& settings_;
    GameCursor& cursor_ = *new GameCursor(this);
    Browser& browser_ = *new Browser(cursor_, this);
    Places& places_ = *new Places(settings_, this);
    Tabs* tabs_;
    FileActions* files_;
    ClipboardActions* clipboard_;
    QStackedWidget* pages_ = nullptr;
    Trainer* trainer_ = nullptr;
    Workspace* workspace_ = nullptr;
};

} // namespace kifolio::ui
