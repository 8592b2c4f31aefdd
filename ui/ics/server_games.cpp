#include "ui/ics/server_games.h"

#include "core/edit/lines.h"
#include "ui/collection/display_text.h"
#include "ui/document/game_cursor.h"
#include "ui/ics/connection.h"

#include <QTimer>

namespace kifolio::ui {

ServerGames::ServerGames(Connection& connection, GameCursor& cursor, IsOpen isOpen, QObject* parent)
    : QObject(parent), connection_(connection), cursor_(cursor), isOpen_(std::move(isOpen))
{
    connect(&connection_, &Connection::gameChanged, this, &ServerGames::follow);
    connect(&connection_, &Connection::heard, this, &ServerGames::hear);
    connect(&cursor_, &GameCursor::gameChanged, this, &ServerGames::shownChanged);
    // Every view must have seen the user's step before it is answered with another.
    connect(&cursor_, &GameCursor::gameChanged, this, [this] {
        ++tabChanges_;
        QTimer::singleShot(0, this, [this, opened = cursor_.node()] {
            --tabChanges_;
            if (const Table* table = shown(); table && table->isFollowing && cursor_.node() == opened)
                cursor_.goTo(table->sent.value_or(table->live));
        });
    });
    connect(&cursor_, &GameCursor::positionChanged, this, &ServerGames::watchUser, Qt::QueuedConnection);
}

const ServerGames::Table* ServerGames::shown() const
{
    const auto found = std::ranges::find(tables_, cursor_.document(), &Table::document);
    return found == tables_.end() ? nullptr : &*found;
}

ServerGames::Table* ServerGames::shownTable()
{
    const auto found = std::ranges::find(tables_, cursor_.document(), &Table::document);
    return found == tables_.end() ? nullptr : &*found;
}

void ServerGames::follow(const std::shared_ptr<const ics::LiveGame>& game)
{
    if (std::ranges::count(left_, game) > 0) {
        std::erase_if(left_, [](const auto& one) { return one->isOver(); });
        return;
    }
    auto table = std::ranges::find(tables_, game, &Table::game);
    const bool isNew = table == tables_.end();

    if (isNew)
        table = tables_.insert(table, {game, std::make_shared<GameDocument>(game->game())});
    const ics::BoardReport& report = game->report();
    const bool isClosed = !isNew && !isOpen_(*table->document);
    if (isClosed && report.role == ics::Role::Observer && !game->isOver()) {
        connection_.send(QString("$unobserve %1").arg(static_cast<std::uint32_t>(report.game)));
        left_.push_back(game);
        tables_.erase(table);
        return;
    }
    const bool plays = report.role == ics::Role::Player && !game->isOver();
    table->document->setUnaided(plays ? tr("Engines, explorer and books are off while you play this game.") : "");
    table->sinceReport.start();
    write(*table);
    const std::shared_ptr<GameDocument> document = table->document;
    if (game->isOver())
        tables_.erase(table);
    if (isNew || (isClosed && !game->isOver())) {
        const std::shared_ptr<GameDocument> inPlay = !plays && cursor_.isUnaided() ? cursor_.document() : nullptr;
        emit openRequested(document);
        if (inPlay)
            emit openRequested(inPlay);
    }
    emit shownChanged();
    if (game->isOver())
        emit ended(*game, document);
}

void ServerGames::write(Table& table)
{
    const bool plays = table.game->report().role == ics::Role::Player;
    const std::optional<NodeId> sent = std::exchange(table.sent, std::nullopt);
    change(table, [&](GameEditor& editor) {
        table.live = table.game->writeInto(editor);
        const GameTree& tree = editor.tree();
        // A move that was taken back, or never accepted, is no part of the game.
        for (const NodeId next : plays ? tree.children(table.live) : std::vector<NodeId>{}) {
            if (next != sent || table.game->isOver())
                deleteFrom(editor, next);
            else
                table.sent = sent;
        }
        return std::nullopt;
    });
    if (table.document == cursor_.document() && (table.isFollowing || plays))
        cursor_.goTo(table.sent.value_or(table.live));
}

void ServerGames::change(Table& table, const GameDocument::Change& change)
{
    GameDocument& document = *table.document;
    table.hasUsersNotes = table.hasUsersNotes || document.revision() != table.written;
    document.edit({tr("Server's Move"), table.live}, change);
    table.written = document.revision();
    table.knownNodes = document.game().tree.size();
    // Until the library has the user's own game, it is unsaved work: journalled, and asked about on closing.
    const bool isInPlay = table.game->report().role == ics::Role::Player && !table.game->isOver();
    if (isInPlay)
        document.markSaved(neverSaved);
    else if (!table.hasUsersNotes)
        document.markSaved(document.revision());
}

void ServerGames::hear(const ics::Message& message)
{
    if (message.kind != ics::Message::Kind::Refusal)
        return;
    for (Table& table : tables_) {
        if (std::exchange(table.sent, std::nullopt) || table.game->report().role == ics::Role::Examiner) {
            table.isFollowing = true;
            write(table);
        }
    }
}

void ServerGames::watchUser()
{
    Table* table = shownTable();
    if (!table)
        return;
    if (!cursor_.game().tree.contains(table->live))
        write(*table);
    else if (table->game->report().role == ics::Role::Player)
        takeUsersMove(*table);
    else if (table->game->report().role == ics::Role::Examiner)
        steerExamination(*table);
    else if (tabChanges_ == 0) // Or a step in the game before would be taken for one in this.
        table->isFollowing = cursor_.node() == table->live;
}

void ServerGames::takeUsersMove(Table& table)
{
    const GameTree& tree = cursor_.game().tree;
    const NodeId node = cursor_.node();
    if (indexOf(node) < table.knownNodes) {
        // Undo can bring back a move that the server has refused.
        if (tree.firstChild(table.live) != table.sent)
            write(table);
        return;
    }
    const std::optional<Move> move = tree.step(node).move;
    const auto position = positionAt(cursor_.game(), table.live);
    const bool isDue = tree.parent(node) == table.live && table.game->report().isUsersTurn && !table.sent && move &&
                       position->isLegal(*move);
    // Taken back and made again as the server's, so that it does not count as the user's unsaved work.
    while (indexOf(cursor_.node()) >= table.knownNodes && !table.document->undoName().isEmpty())
        table.document->undo();
    if (isDue) {
        connection_.send(fromUtf8(position->moveText(*move)));
        change(table, [&](GameEditor& editor) {
            table.sent = addLine(editor, table.live, {&*move, 1});
            return table.sent;
        });
    } else {
        cursor_.goTo(table.sent.value_or(table.live));
    }
}

void ServerGames::steerExamination(Table& table)
{
    const Game& game = cursor_.game();
    const std::vector<NodeId> from = game.tree.pathTo(table.live);
    const std::vector<NodeId> to = game.tree.pathTo(cursor_.node());
    const auto [back, onward] = std::ranges::mismatch(from, to);
    if (back != from.end())
        connection_.send(QString("$backward %1").arg(from.end() - back));
    const auto position = positionAt(game, onward[-1]);
    for (auto node = onward; node != to.end(); ++node) {
        if (const auto& move = game.tree.step(*node).move)
            connection_.send(fromUtf8(position->moveText(*move)));
        position->apply(game.tree.step(*node));
    }
    table.live = cursor_.node();
}

} // namespace kifolio::ui
