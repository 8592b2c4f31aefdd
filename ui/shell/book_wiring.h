#pragma once

class QSettings;
class QWidget;

namespace kifolio::ui {

class BoardPanel;
class Browser;
class EnginePanel;
class ExplorerView;
class FileActions;
class Places;
class Sidebar;
class Tabs;
class Workspace;

/// The parts of the window that books have to do with.
struct BookNeighbours {
    Browser& browser;
    BoardPanel& board;
    ExplorerView& explorer;
    EnginePanel& engines;
    Sidebar& sidebar;
    Places& places;
    FileActions& files;
    Tabs& tabs;
    Workspace& workspace;
};

/// Makes the Book tab and the Book menu, and connects them.
void addBooks(const BookNeighbours& parts, QSettings& settings, QWidget& window);

} // namespace kifolio::ui
