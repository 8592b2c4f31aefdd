#include "ui/collection/display_text.h"
#include "ui/commands/dialogs.h"
#include "ui/ics/console_view.h"
#include "ui/ics/input_line.h"
#include "ui/ics/message_pane.h"
#include "ui/ics/word_menu.h"

#include <QKeyEvent>
#include <QMenu>

// ConsoleView's keys and its menu for a word.
namespace kifolio::ui {

void ConsoleView::type(const QString& text)
{
    input_->setFocus();
    input_->deselect();
    input_->insert(text);
}

void ConsoleView::startChat()
{
    showChat(chats_.idleChat());
    partner_->setFocus();
    partner_->selectAll();
}

void ConsoleView::answerLast()
{
    lastOrigin_.empty() ? startChat() : chatWith(fromUtf8(lastOrigin_));
}

void ConsoleView::nextChat()
{
    if (const auto chat = chats_.nextBusy(shownChat_))
        showChat(chat);
}

void ConsoleView::startSearch()
{
    search_->setFocus();
    search_->selectAll();
}

void ConsoleView::chatWith(const QString& partner)
{
    const std::size_t chat = chats_.chatWith(partner.toStdString()).value_or(chats_.idleChat());
    assign(chat, partner);
    showChat(chat);
}

std::function<void()> ConsoleView::meaningOf(const QKeyEvent& key, const QObject* field)
{
    const QKeyCombination keys = key.keyCombination();
    if (keys == (Qt::CTRL | Qt::Key_N))
        return [this] { startChat(); };
    if (keys == (Qt::CTRL | Qt::Key_O))
        return [this] { answerLast(); };
    if (keys == (Qt::CTRL | Qt::Key_F))
        return [this] { startSearch(); };
    if (keys == QKeyCombination(Qt::Key_Tab) && field == input_ && chats_.nextBusy(shownChat_))
        return [this] { nextChat(); };
    if (key.key() != Qt::Key_Escape)
        return {};
    if (field == search_)
        return [this] {
            search_->clear();
            input_->setFocus();
        };
    return [this] { shownChat_ ? showChat(std::nullopt) : emit boardRequested(); };
}

bool ConsoleView::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() != QEvent::ShortcutOverride && event->type() != QEvent::KeyPress)
        return false;
    const std::function<void()> meaning = meaningOf(*static_cast<QKeyEvent*>(event), watched);
    if (!meaning)
        return false;
    event->accept();
    if (event->type() == QEvent::KeyPress)
        meaning();
    return true;
}

void ConsoleView::showWordMenu(const MessagePane& pane, const QString& word, QPoint place)
{
    auto* menu = new QMenu(this);
    menu->setObjectName("wordMenu");
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (const WordCommand& entry : word.isEmpty() ? QList<WordCommand>() : wordCommands(settings_, word)) {
        menu->addAction(withoutMnemonic(entry.title), this, [this, entry] {
            switch (entry.effect) {
            case WordCommand::Effect::Send: return command(entry.text);
            case WordCommand::Effect::Chat: return chatWith(entry.text);
            case WordCommand::Effect::Type: showChat(std::nullopt); return input_->setText(entry.text);
            }
        });
    }
    menu->addSeparator();
    menu->addAction(tr("&Copy"), &pane, &QPlainTextEdit::copy)->setEnabled(pane.textCursor().hasSelection());
    menu->addAction(tr("&Edit This Menu…"), this, [this] { showDialog<WordMenuDialog>(settings_, this); });
    menu->popup(place);
}

} // namespace kifolio::ui
