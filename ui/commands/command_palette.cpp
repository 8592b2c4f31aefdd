#include "ui/commands/command_palette.h"

#include "ui/commands/actions.h"
#include "ui/theme/icons.h"
#include "ui/theme/theme.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QMenuBar>
#include <QTreeWidget>

#include <algorithm>

namespace kifolio::ui {

CommandPalette::CommandPalette(QMenuBar& menuBar, QWidget* parent)
    : QDialog(parent, Qt::Popup), menuBar_(menuBar), words_(new QLineEdit), list_(new QTreeWidget),
      noMatch_(new QLabel(tr("No command matches these words.")))
{
    setObjectName("commandPalette");
    setAccessibleName(tr("Commands"));
    words_->setAccessibleName(tr("Command to find"));
    words_->setPlaceholderText(tr("Type a command"));
    words_->addAction(icon("search"), QLineEdit::LeadingPosition);
    list_->setAccessibleName(tr("Matching commands"));
    list_->setColumnCount(3);
    list_->setHeaderHidden(true);
    list_->setRootIsDecorated(false);
    list_->setFocusPolicy(Qt::NoFocus);
    list_->header()->setStretchLastSection(false);
    list_->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    list_->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    noMatch_->setAlignment(Qt::AlignCenter);
    setTextRole(noMatch_, TextRole::Secondary);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(8, 8, 8, 8);
    layout->setSpacing(8);
    layout->addWidget(words_);
    layout->addWidget(list_, 1);
    layout->addWidget(noMatch_, 1);

    connect(words_, &QLineEdit::textChanged, this, &CommandPalette::listMatches);
    connect(list_, &QTreeWidget::itemClicked, this, &CommandPalette::runCurrent);
}

void CommandPalette::popUp()
{
    const QWidget* host = menuBar_.window();
    words_->clear();
    listMatches();
    resize(640, 376);
    move(host->mapToGlobal(QPoint((host->width() - width()) / 2, 64)));
    show();
    words_->setFocus();
}

void CommandPalette::keyPressEvent(QKeyEvent* event)
{
    switch (event->key()) {
    case Qt::Key_Up:
    case Qt::Key_Down:
    case Qt::Key_PageUp:
    case Qt::Key_PageDown:
        // sendEvent would hand a key that the list cannot use back to this dialog, without end.
        static_cast<QObject*>(list_)->event(event);
        event->accept();
        break;
    case Qt::Key_Return:
    case Qt::Key_Enter: runCurrent(); break;
    default: QDialog::keyPressEvent(event);
    }
}

void CommandPalette::listMatches()
{
    const QStringList words = words_->text().split(' ', Qt::SkipEmptyParts);
    const auto hasAllWords = [&](const QString& text) {
        return std::ranges::all_of(words,
                                   [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
    };
    const auto beginsWords = [&](const QString& text) {
        return std::ranges::all_of(
            words, [&](const QString& word) { return (' ' + text).contains(' ' + word, Qt::CaseInsensitive); });
    };
    QList<Command> commands = commandsOf(menuBar_);
    commands.removeIf([&](const Command& command) {
        return !command.action->isVisible() ||
               !hasAllWords(command.menu + ' ' + command.name + ' ' + command.otherWords);
    });
    // What cannot be done now comes last, so that nobody takes it for missing.
    std::ranges::stable_sort(commands, {}, [&](const Command& command) {
        const QString path = command.menu + ' ' + command.name;
        return std::tuple(!command.isEnabled, !command.name.startsWith(words.join(' '), Qt::CaseInsensitive),
                          !hasAllWords(command.name), !hasAllWords(path), !beginsWords(path));
    });

    list_->clear();
    listed_.clear();
    for (const Command& command : commands) {
        auto* row = new QTreeWidgetItem(list_, {command.name, command.menu, keysText(*command.action)});
        row->setForeground(1, theme().secondary);
        row->setForeground(2, theme().secondary);
        row->setTextAlignment(2, Qt::AlignRight | Qt::AlignVCenter);
        if (!command.isEnabled) {
            row->setDisabled(true);
            row->setText(2, tr("Not now"));
        }
        listed_.append(command.isEnabled ? command.action : nullptr);
    }
    list_->setCurrentItem(list_->topLevelItem(0));
    list_->setVisible(!commands.empty());
    noMatch_->setVisible(commands.empty());
}

void CommandPalette::runCurrent()
{
    const QPointer<QAction> action = listed_.value(list_->currentIndex().row());
    if (!action || !action->isEnabled())
        return;
    accept();
    action->trigger();
}

} // namespace kifolio::ui
