#pragma once

class QMainWindow;
class QMenu;
class QTabBar;

namespace kifolio::ui {

struct Submenus {
    QMenu* boards;
    QMenu* encodings;
    QMenu* columns;
};

/// Fills the menu bar and the tool bar with the window's actions, which it finds by their ids.
void buildMenus(QMainWindow& window, const Submenus& submenus);
void buildToolBar(QMainWindow& window, QTabBar& tabs);
/// The menu for a right click on the game list.
[[nodiscard]] QMenu* makeGameMenu(QMainWindow& window);

} // namespace kifolio::ui
