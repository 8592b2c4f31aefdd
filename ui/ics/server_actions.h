#pragma once

#include "ui/ics/connection.h"
#include "ui/ics/game_archive.h"
#include "ui/ics/server_games.h"

#include <QPointer>

class QMenu;
class QSettings;

namespace kifolio::ui {

class BoardPanel;
class ConsoleView;

/// Everything about a chess server: the connection, its console and its games. Its actions are in the menu server.menu.
class ServerActions : public QObject {
    Q_OBJECT

public:
    ServerActions(GameCursor& cursor, BoardPanel& board, ServerGames::IsOpen isOpen, QSettings& settings,
                  QWidget& window);
    ~ServerActions() override;

    /// For the window to place, and so to own.
    [[nodiscard]] QWidget* console() const;
    [[nodiscard]] const ServerGames& games() const { return games_; }

signals:
    void consoleRequested();
    void librarySaved(const QString& path);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void makeConnectionActions(QMenu& menu);
    QList<QAction*> makeGameActions(QMenu& menu);
    void makeConsoleActions(QMenu& menu);
    QAction* add(QMenu& menu, QAction* action, const std::function<bool()>& applies, const std::function<void()>& run);
    void askToConnect();
    void askToResign();
    void archive(const ics::LiveGame& game, const std::shared_ptr<GameDocument>& document);
    void refresh();

    QSettings& settings_;
    QWidget& window_;
    GameArchive archive_;
    Connection connection_;
    ServerGames games_;
    QPointer<ConsoleView> console_;
    QAction* typesInConsole_ = nullptr;
    bool hasOffer_ = false;
    std::vector<std::pair<QAction*, std::function<bool()>>> conditions_;
};

} // namespace kifolio::ui
