#pragma once

#include "core/ics/live_game.h"
#include "ui/document/game_document.h"

#include <QElapsedTimer>

#include <limits>
#include <list>

namespace kifolio::ics {
struct Message;
}

namespace kifolio::ui {

class Connection;
class GameCursor;

/// No state of a document has this name, so marking it saved leaves the document modified.
constexpr GameDocument::Revision neverSaved{std::numeric_limits<std::uint64_t>::max()};

/// Keeps a document for each of the server's games, and sends the moves that the user makes in them.
class ServerGames : public QObject {
    Q_OBJECT

public:
    struct Table {
        std::shared_ptr<const ics::LiveGame> game;
        std::shared_ptr<GameDocument> document;
        NodeId live = rootNode;     ///< The server's position.
        std::optional<NodeId> sent; ///< The user's move, until the server answers.
        std::size_t knownNodes = 0; ///< Later ids are the user's moves, not yet looked at.
        QElapsedTimer sinceReport;
        bool isFollowing = true; ///< Whether the board goes along with new moves.
        bool hasUsersNotes = false;
        GameDocument::Revision written{}; ///< After the last change that was made here.
    };
    using IsOpen = std::function<bool(const GameDocument&)>;

    /// `isOpen` says whether a document still has a tab.
    ServerGames(Connection& connection, GameCursor& cursor, IsOpen isOpen, QObject* parent);

    /// The game under way that the board shows, or null.
    [[nodiscard]] const Table* shown() const;

signals:
    /// The document should get a tab, in front.
    void openRequested(const std::shared_ptr<kifolio::ui::GameDocument>& document);
    /// shown() is another, or has news.
    void shownChanged();
    void ended(const kifolio::ics::LiveGame& game, const std::shared_ptr<kifolio::ui::GameDocument>& document);

private:
    [[nodiscard]] Table* shownTable();
    void follow(const std::shared_ptr<const ics::LiveGame>& game);
    void write(Table& table);
    void change(Table& table, const GameDocument::Change& change);
    void hear(const ics::Message& message);
    void watchUser();
    void takeUsersMove(Table& table);
    void steerExamination(Table& table);

    Connection& connection_;
    GameCursor& cursor_;
    IsOpen isOpen_;
    std::list<Table> tables_;
    std::vector<std::shared_ptr<const ics::LiveGame>> left_;
    int tabChanges_ = 0; ///< Those after which the shown game has yet to catch up with the server.
};

} // namespace kifolio::ui
