#pragma once

#include "core/ics/chats.h"

#include <QWidget>

class QLabel;
class QLineEdit;
class QPushButton;
class QSettings;
class QStackedWidget;

namespace kifolio::ui {

class Connection;
class InputLine;
class MessagePane;

/// What the server says, five chats, and the line to type in.
class ConsoleView : public QWidget {
    Q_OBJECT

public:
    ConsoleView(Connection& connection, QSettings& settings, QWidget* parent = nullptr);

    /// Sends a command, and shows that it was sent.
    void command(const QString& text);
    /// A line of the program's own.
    void tell(const QString& text, bool isProblem = false);
    /// Puts the focus in the input line, and adds the text to it.
    void type(const QString& text);

    void startChat();
    /// Opens a chat with where the console's last message came from.
    void answerLast();
    void nextChat();
    void startSearch();

signals:
    void connectRequested();
    void boardRequested();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QLayout* makeTopRow();
    QWidget* makeChatPane();
    MessagePane* makePane(const QString& name);
    void showState();
    void showChatButtons();
    void deliver(const ics::Message& message);
    void enter(const QString& text);
    void showChat(std::optional<std::size_t> chat);
    void chatWith(const QString& partner);
    bool assign(std::size_t chat, const QString& partner);
    void showWordMenu(const MessagePane& pane, const QString& word, QPoint place);
    /// What the key does in the field; nothing if it is an ordinary one there.
    [[nodiscard]] std::function<void()> meaningOf(const QKeyEvent& key, const QObject* field);

    Connection& connection_;
    QSettings& settings_;
    ics::Chats chats_;
    std::optional<std::size_t> shownChat_;
    std::string lastOrigin_;
    std::array<QPushButton*, ics::Chats::count> chatButtons_{};
    std::array<MessagePane*, ics::Chats::count> chatPanes_{};
    MessagePane* console_ = nullptr;
    QWidget* chatPane_ = nullptr;
    QStackedWidget* chatPages_ = nullptr;
    QLineEdit* partner_ = nullptr;
    QLineEdit* search_ = nullptr;
    QLabel* status_ = nullptr;
    QPushButton* connect_ = nullptr;
    InputLine* input_;
};

} // namespace kifolio::ui
