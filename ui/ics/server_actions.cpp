#include "ui/ics/server_actions.h"

#include "ui/board/board_panel.h"
#include "ui/board/board_view.h"
#include "ui/collection/display_text.h"
#include "ui/commands/actions.h"
#include "ui/commands/dialogs.h"
#include "ui/commands/question.h"
#include "ui/ics/connect_dialog.h"
#include "ui/ics/console_view.h"
#include "ui/ics/game_bar.h"
#include "ui/ics/seek_dialog.h"
#include "ui/ics/word_menu.h"

#include <QFileInfo>
#include <QKeyEvent>
#include <QMenu>

namespace kifolio::ui {

ServerActions::ServerActions(GameCursor& cursor, BoardPanel& board, ServerGames::IsOpen isOpen, QSettings& settings,
                             QWidget& window)
    : QObject(&window), settings_(settings), window_(window), games_(connection_, cursor, std::move(isOpen), nullptr),
      console_(new ConsoleView(connection_, settings))
{
    auto* menu = new QMenu(tr("Chess Ser&ver"), &window);
    menu->setObjectName("server.menu");
    makeConnectionActions(*menu);
    menu->addSeparator();
    const QList<QAction*> gameActions = makeGameActions(*menu);
    menu->addSeparator();
    makeConsoleActions(*menu);
    refresh();
    new ServerGameBar(games_, board, gameActions);
    board.board().installEventFilter(this);

    connect(console_, &ConsoleView::connectRequested, this, &ServerActions::askToConnect);
    connect(console_, &ConsoleView::boardRequested, &board, qOverload<>(&QWidget::setFocus));
    connect(&games_, &ServerGames::ended, this, &ServerActions::archive);
    connect(&games_, &ServerGames::shownChanged, this, &ServerActions::refresh);
    connect(&connection_, &Connection::stateChanged, this, &ServerActions::refresh);
    connect(&connection_, &Connection::heard, this, [this](const ics::Message& message) {
        if (message.kind == ics::Message::Kind::Offer ||
            (message.kind == ics::Message::Kind::Game && message.line.starts_with("Creating: "))) {
            hasOffer_ = message.kind == ics::Message::Kind::Offer;
            refresh();
        }
    });
}

ServerActions::~ServerActions()
{
    // Games under way still reach the library, but the window is past being told.
    disconnect(&games_, &ServerGames::shownChanged, nullptr, nullptr);
    disconnect(&connection_, &Connection::stateChanged, nullptr, nullptr);
    disconnect(&connection_, &Connection::heard, nullptr, nullptr);
    disconnect(&connection_, &Connection::gameChanged, nullptr, nullptr);
    connect(&connection_, &Connection::gameChanged, this, [this](const auto& game) { archive(*game, nullptr); });
    connection_.close();
}

QWidget* ServerActions::console() const
{
    return console_;
}

QAction* ServerActions::add(QMenu& menu, QAction* action, const std::function<bool()>& applies,
                            const std::function<void()>& run)
{
    menu.addAction(action);
    connect(action, &QAction::triggered, this, run);
    conditions_.emplace_back(action, applies);
    return action;
}

void ServerActions::refresh()
{
    for (const auto& [action, applies] : conditions_)
        action->setEnabled(applies());
}

void ServerActions::makeConnectionActions(QMenu& menu)
{
    const auto isClosed = [this] { return connection_.state() == Connection::State::Closed; };
    add(menu, makeAction(this, "server.connect", tr("&Connect to a Server…")), isClosed, [this] { askToConnect(); });
    add(menu, makeAction(this, "server.disconnect", tr("&Disconnect")), std::not_fn(isClosed),
        [this] { connection_.close(); });
}

QList<QAction*> ServerActions::makeGameActions(QMenu& menu)
{
    const auto isOpen = [this] { return connection_.state() == Connection::State::Open; };
    const auto shownAs = [this](ics::Role role) {
        return [this, role] { return games_.shown() && games_.shown()->game->report().role == role; };
    };
    const auto sends = [this](const char* command) {
        return [this, command] {
            hasOffer_ = false;
            console_->command(command);
            refresh();
        };
    };
    const auto named = [this](const char* id, const QString& text, const QString& brief) {
        QAction* action = makeAction(this, id, text);
        action->setIconText(brief);
        return action;
    };
    add(menu, makeAction(this, "server.seek", tr("&Seek a Game…")), isOpen, [this] {
        connect(showDialog<SeekDialog>(settings_, &window_), &SeekDialog::chosen, console_, &ConsoleView::command);
    });
    add(menu, makeAction(this, "server.games", tr("List the Server's &Games")), isOpen, sends("games"));
    const auto isOffered = [this, isOpen] { return isOpen() && hasOffer_; };
    return {add(menu, named("server.accept", tr("&Accept the Offer"), tr("Accept")), isOffered, sends("accept")),
            add(menu, named("server.decline", tr("Dec&line the Offer"), tr("Decline")), isOffered, sends("decline")),
            add(menu, named("server.draw", tr("&Offer a Draw on the Server"), tr("Offer a Draw")),
                shownAs(ics::Role::Player), sends("draw")),
            add(menu, named("server.resign", tr("&Resign on the Server…"), tr("Resign…")), shownAs(ics::Role::Player),
                [this] { askToResign(); }),
            add(menu, named("server.forward", tr("Examine the Ne&xt Move"), tr("Next Move")),
                shownAs(ics::Role::Examiner), sends("forward")),
            add(menu, named("server.unexamine", tr("Stop &Examining"), tr("Stop Examining")),
                shownAs(ics::Role::Examiner), sends("unexamine")),
            add(menu, named("server.unobserve", tr("Stop &Watching"), tr("Stop Watching")),
                shownAs(ics::Role::Observer), [this] {
                    const ics::GameNumber number = games_.shown()->game->report().game;
                    console_->command(QString("unobserve %1").arg(static_cast<std::uint32_t>(number)));
                })};
}

void ServerActions::makeConsoleActions(QMenu& menu)
{
    const auto isOpen = [this] { return connection_.state() == Connection::State::Open; };
    const auto inConsole = [&](const char* id, const QString& text, void (ConsoleView::*run)()) {
        add(menu, makeAction(this, id, text), isOpen, [this, run] {
            emit consoleRequested();
            (console_->*run)();
        });
    };
    inConsole("server.newChat", tr("&New Chat"), &ConsoleView::startChat);
    inConsole("server.answer", tr("Answer the Last &Message"), &ConsoleView::answerLast);
    inConsole("server.nextChat", tr("Next C&hat"), &ConsoleView::nextChat);
    inConsole("server.find", tr("&Find in the Console"), &ConsoleView::startSearch);
    add(
        menu, makeAction(this, "server.wordMenu", tr("Edit the Word Men&u…")), [] { return true; },
        [this] { showDialog<WordMenuDialog>(settings_, &window_); });
    typesInConsole_ = makeAction(this, "server.typesInConsole", tr("&Typing on the Board Goes to the Console"));
    typesInConsole_->setCheckable(true);
    typesInConsole_->setChecked(true);
    menu.addAction(typesInConsole_);
}

void ServerActions::askToConnect()
{
    connect(showDialog<ConnectDialog>(settings_, &window_), &ConnectDialog::chosen, this,
            [this](const ServerAddress& address, const ics::Login& login) {
                hasOffer_ = false;
                emit consoleRequested();
                connection_.open(address, login);
            });
}

void ServerActions::askToResign()
{
    auto* question = new Question(tr("Resign"), tr("Resign this game?"), {}, window_);
    question->offer("resign", tr("&Resign"), QMessageBox::AcceptRole, [this, game = games_.shown()->game] {
        if (!game->isOver())
            console_->command("resign");
    });
    question->open();
}

void ServerActions::archive(const ics::LiveGame& game, const std::shared_ptr<GameDocument>& document)
{
    Game record = game.game();
    const bool isFinished = record.info.result != GameResult::Unknown;
    const ics::Role role = game.report().role;
    hasOffer_ = hasOffer_ && role != ics::Role::Player;
    const bool isKept =
        role == ics::Role::Player || (role == ics::Role::Observer && isFinished && keepsWatchedGames(settings_));
    if (!isKept || !game.hasMoves())
        return;
    const QString library = serverLibrary(settings_);
    archive_.add(library, std::move(record), [this, library, document](const Result<>& outcome) {
        if (outcome) {
            console_->tell(tr("The game is saved in %1.").arg(QFileInfo(library).completeBaseName()));
            emit librarySaved(library);
            return;
        }
        console_->tell(tr("The game could not be saved: %1. It is still in its tab, where Ctrl+S saves it elsewhere.")
                           .arg(fromUtf8(outcome.error().message)),
                       true);
        document->markSaved(neverSaved);
    });
}

bool ServerActions::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if ((event->type() != QEvent::ShortcutOverride && event->type() != QEvent::KeyPress) ||
        connection_.state() != Connection::State::Open || !typesInConsole_->isChecked())
        return false;
    const auto* key = static_cast<QKeyEvent*>(event);
    if (key->text().isEmpty() || !key->text().front().isLetterOrNumber() ||
        key->modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier))
        return false;
    event->accept();
    if (event->type() == QEvent::KeyPress) {
        emit consoleRequested();
        console_->type(key->text());
    }
    return true;
}

} // namespace kifolio::ui
