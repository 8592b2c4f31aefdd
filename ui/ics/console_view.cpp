#include "ui/ics/console_view.h"

#include "ui/collection/display_text.h"
#include "ui/ics/connection.h"
#include "ui/ics/input_line.h"
#include "ui/ics/message_pane.h"
#include "ui/theme/elided_label.h"

#include <QBoxLayout>
#include <QPushButton>
#include <QSplitter>
#include <QStackedWidget>
#include <QStyle>

namespace kifolio::ui {

ConsoleView::ConsoleView(Connection& connection, QSettings& settings, QWidget* parent)
    : QWidget(parent), connection_(connection), settings_(settings), input_(new InputLine)
{
    setAccessibleName(tr("Server console"));
    console_ = makePane("console");
    console_->setAccessibleName(tr("What the server says"));
    console_->setPlaceholderText(tr("Connect to a chess server to watch, play and talk."));
    auto* panes = new QSplitter(Qt::Vertical);
    panes->setChildrenCollapsible(false);
    panes->addWidget(console_);
    panes->addWidget(makeChatPane());
    panes->setSizes({500, 500});
    status_ = new ElidedLabel(TextRole::Secondary);
    status_->setObjectName("serverStatus");
    connect_ = new QPushButton;
    connect_->setObjectName("serverConnect");
    auto* bottom = new QHBoxLayout;
    bottom->setContentsMargins(8, 4, 8, 6);
    bottom->setSpacing(8);
    bottom->addWidget(input_, 1);
    bottom->addWidget(status_, 1);
    bottom->addWidget(connect_);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(makeTopRow());
    layout->addWidget(panes, 1);
    layout->addLayout(bottom);
    setFocusProxy(input_);
    for (QLineEdit* field : std::initializer_list<QLineEdit*>{input_, partner_, search_})
        field->installEventFilter(this);

    connect(connect_, &QPushButton::clicked, this, &ConsoleView::connectRequested);
    connect(input_, &InputLine::entered, this, &ConsoleView::enter);
    connect(&connection_, &Connection::heard, this, &ConsoleView::deliver);
    connect(&connection_, &Connection::stateChanged, this, &ConsoleView::showState);
    chatPane_->hide();
    showChatButtons();
    showState();
}

QLayout* ConsoleView::makeTopRow()
{
    auto* row = new QHBoxLayout;
    row->setContentsMargins(8, 4, 8, 4);
    row->setSpacing(4);
    for (std::size_t chat = 0; chat < ics::Chats::count; ++chat) {
        auto* button = chatButtons_.at(chat) = new QPushButton;
        button->setObjectName(QString("chat%1").arg(chat + 1));
        button->setProperty("isChat", true);
        button->setCheckable(true);
        button->setFocusPolicy(Qt::NoFocus);
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        connect(button, &QPushButton::clicked, this,
                [this, chat](bool isOn) { showChat(isOn ? std::optional(chat) : std::nullopt); });
        row->addWidget(button, 2);
    }
    search_ = new QLineEdit;
    search_->setObjectName("consoleSearch");
    search_->setAccessibleName(tr("Find in the console"));
    search_->setPlaceholderText(tr("Find"));
    search_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    const auto find = [this](bool isNew) {
        MessagePane* pane = shownChat_ ? chatPanes_.at(*shownChat_) : console_;
        if (isNew)
            pane->moveCursor(QTextCursor::End);
        const bool isMissing = !search_->text().isEmpty() && !pane->findEarlier(search_->text());
        search_->setProperty("isMissing", isMissing);
        search_->setToolTip(isMissing ? tr("Not found") : tr("Enter finds the one before"));
        search_->style()->polish(search_);
    };
    connect(search_, &QLineEdit::textChanged, this, [find] { find(true); });
    connect(search_, &QLineEdit::returnPressed, this, [find] { find(false); });
    row->addWidget(search_, 3);
    return row;
}

QWidget* ConsoleView::makeChatPane()
{
    partner_ = new QLineEdit;
    partner_->setObjectName("chatPartner");
    partner_->setAccessibleName(tr("Chat partner"));
    partner_->setPlaceholderText(tr("A player, a channel's number, shouts, kibitzes or whispers"));
    connect(partner_, &QLineEdit::editingFinished, this, [this] {
        if (shownChat_ && assign(*shownChat_, partner_->text()) && partner_->hasFocus())
            input_->setFocus();
    });
    auto* hideButton = new QPushButton(tr("Hide"));
    hideButton->setObjectName("hideChat");
    hideButton->setFlat(true);
    hideButton->setFocusPolicy(Qt::NoFocus);
    connect(hideButton, &QPushButton::clicked, this, [this] { showChat(std::nullopt); });
    auto* heading = new QHBoxLayout;
    heading->setContentsMargins(8, 4, 8, 4);
    heading->setSpacing(8);
    heading->addWidget(new QLabel(tr("Chat with")));
    heading->addWidget(partner_, 1);
    heading->addWidget(hideButton);
    chatPages_ = new QStackedWidget;
    for (std::size_t chat = 0; chat < ics::Chats::count; ++chat) {
        chatPanes_.at(chat) = makePane(QString("chatPane%1").arg(chat + 1));
        chatPanes_.at(chat)->setAccessibleName(tr("Chat %1").arg(chat + 1));
        chatPages_->addWidget(chatPanes_.at(chat));
    }
    chatPane_ = new QWidget;
    auto* layout = new QVBoxLayout(chatPane_);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(heading);
    layout->addWidget(chatPages_, 1);
    return chatPane_;
}

MessagePane* ConsoleView::makePane(const QString& name)
{
    auto* pane = new MessagePane;
    pane->setObjectName(name);
    connect(pane, &MessagePane::menuRequested, this,
            [this, pane](const QString& word, QPoint place) { showWordMenu(*pane, word, place); });
    return pane;
}

void ConsoleView::showState()
{
    const bool isOpen = connection_.state() == Connection::State::Open;
    const bool arrives = isOpen && input_->isHidden();
    input_->setVisible(isOpen);
    status_->setVisible(!isOpen);
    status_->setText(connection_.status());
    setTextRole(status_, connection_.hasFailed() ? TextRole::Error : TextRole::Secondary);
    connect_->setVisible(connection_.state() == Connection::State::Closed);
    connect_->setText(connection_.hasFailed() ? tr("Reconnect…") : tr("Connect…"));
    const QString partner = shownChat_ ? fromUtf8(chats_.partner(*shownChat_)) : QString();
    input_->setPlaceholderText(!shownChat_         ? tr("Command, as %1").arg(connection_.status())
                               : partner.isEmpty() ? tr("First say whom this chat is with")
                                                   : tr("Message to %1. Esc returns to commands.").arg(partner));
    if (arrives)
        input_->setFocus();
}

void ConsoleView::showChatButtons()
{
    for (std::size_t chat = 0; chat < ics::Chats::count; ++chat) {
        QPushButton* button = chatButtons_.at(chat);
        const QString partner = fromUtf8(chats_.partner(chat));
        const QString name = partner.isEmpty() ? tr("Chat %1").arg(chat + 1) : partner;
        button->setText(chats_.isUnseen(chat) ? "● " + name : name);
        button->setAccessibleName(chats_.isUnseen(chat) ? tr("%1, with new messages").arg(name) : name);
        button->setChecked(shownChat_ == chat);
        button->setProperty("isUnseen", chats_.isUnseen(chat));
        button->style()->polish(button);
    }
}

void ConsoleView::deliver(const ics::Message& message)
{
    const QString line = fromUtf8(message.line);
    bool isDiverted = false;
    for (const auto [chat, isBroadcast] : chats_.deliveriesOf(message)) {
        isDiverted = isDiverted || !isBroadcast;
        const QString origin = fromUtf8(ics::originOf(message));
        const QString mark = message.channel.empty() ? tr("[to all, in %1] ") : tr("[to all, in channel %1] ");
        const QString lead =
            message.continues ? QString() : (isBroadcast ? mark.arg(origin) : "") + fromUtf8(message.sender) + ": ";
        chatPanes_.at(chat)->add(message.kind, lead + fromUtf8(message.words), message.continues);
        if (!chats_.isUnseen(chat) && (shownChat_ != chat || !isVisible())) {
            chats_.setUnseen(chat, true);
            showChatButtons();
        }
    }
    if (isDiverted)
        return;
    console_->add(message.kind, line, message.continues);
    if (!message.sender.empty())
        lastOrigin_ = ics::originOf(message);
}

void ConsoleView::enter(const QString& text)
{
    if (!shownChat_)
        return command(text);
    const std::optional<std::string> said = chats_.commandFor(*shownChat_, text.toStdString());
    if (!said) {
        input_->setText(text);
        return partner_->setFocus();
    }
    connection_.send(fromUtf8(*said));
    chatPanes_.at(*shownChat_)->add(ics::Message::Kind::Sent, "> " + text);
}

void ConsoleView::command(const QString& text)
{
    console_->moveCursor(QTextCursor::End);
    tell("> " + (InputLine::isSecret(text) ? text.trimmed().section(' ', 0, 0) + " …" : text));
    connection_.send(text);
}

void ConsoleView::tell(const QString& text, bool isProblem)
{
    console_->add(isProblem ? ics::Message::Kind::Refusal : ics::Message::Kind::Sent, text);
}

void ConsoleView::showChat(std::optional<std::size_t> chat)
{
    if (shownChat_ && partner_->isModified())
        assign(*shownChat_, partner_->text());
    shownChat_.reset();
    input_->setFocus();
    shownChat_ = chat;
    chatPane_->setVisible(chat.has_value());
    if (chat) {
        chats_.setUnseen(*chat, false);
        chatPages_->setCurrentIndex(static_cast<int>(*chat));
        partner_->setText(fromUtf8(chats_.partner(*chat)));
        if (partner_->text().isEmpty())
            partner_->setFocus();
    }
    showChatButtons();
    showState();
}

bool ConsoleView::assign(std::size_t chat, const QString& partner)
{
    const std::string before = chats_.partner(chat);
    const Result<> assigned = chats_.assign(chat, partner.toStdString());
    partner_->setModified(false);
    if (!assigned)
        chatPanes_.at(chat)->add(ics::Message::Kind::Refusal, errorText(assigned.error()) + '.');
    else if (before != chats_.partner(chat) && !before.empty())
        chatPanes_.at(chat)->add(ics::Message::Kind::Sent, tr("(End of the chat with %1.)").arg(fromUtf8(before)));
    showChatButtons();
    showState();
    return assigned.has_value();
}

} // namespace kifolio::ui
