#pragma once

#include <QString>

#include <functional>

class QAction;
class QMainWindow;
class QSettings;
class QStackedWidget;
class QWidget;

namespace kifolio {
class Rules;
}

// Each feature makes its own views and actions, and connects them to the parts that every window has.
namespace kifolio::ui {

class BoardPanel;
class Browser;
class EnginePanel;
class ExplorerView;
class FileActions;
class GamesPanel;
class Places;
class RecordPanel;
class SavingActions;
class Sidebar;
class Tabs;
class Trainer;
class Workspace;

/// They all live as long as the window.
struct WindowParts {
    QMainWindow& window;
    QSettings& settings;
    Browser& browser;
    Places& places;
    Tabs& tabs;
    FileActions& files;
    QStackedWidget& pages;
    Workspace& workspace;
    BoardPanel& board;
    Sidebar& sidebar;
    RecordPanel& record;
    ExplorerView& explorer;
    GamesPanel& games;

    /// It must have been made.
    [[nodiscard]] QAction* action(const QString& id) const;
};

void addAnnotating(const WindowParts& parts);
SavingActions& addSaving(const WindowParts& parts);
EnginePanel& addEngines(const WindowParts& parts);
void addServer(const WindowParts& parts);
Trainer& addTraining(const WindowParts& parts);
/// Games on the clock, Edit Position and matches.
void addPlaying(const WindowParts& parts, const SavingActions& saving, const EnginePanel& engines);
void addBooks(const WindowParts& parts, EnginePanel& engines);
/// Analyze Game and the graph.
void addAnalysis(const WindowParts& parts);
/// Searching, upkeep and printing, and what the sidebar, the explorer and the list ask of each other.
void addBrowsing(const WindowParts& parts);
/// Quit, Help and the appearance.
void addWindowActions(const WindowParts& parts);
/// Gives the board the list's room whenever the list is of no use.
void followTask(const WindowParts& parts);

/// Applies the appearance that was last chosen.
void restoreAppearance(const QSettings& settings);

/// Brings the explorer back to the front when a game is shown that this tab has nothing to say of.
void yieldToExplorer(const WindowParts& parts, QWidget& tab, std::function<bool(const Rules&)> suits);

} // namespace kifolio::ui
