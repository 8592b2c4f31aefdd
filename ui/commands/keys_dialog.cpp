#include "ui/commands/keys_dialog.h"

#include "ui/commands/form_parts.h"
#include "ui/commands/key_bindings.h"
#include "ui/theme/theme.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QMenuBar>
#include <QPushButton>
#include <QTreeWidget>

namespace kifolio::ui {
namespace {

QKeySequence keyOf(const QKeyEvent& press)
{
    Qt::KeyboardModifiers modifiers = press.modifiers() & ~Qt::KeypadModifier;
    // Shift is part of a sign such as "!", and Qt matches the sign without it.
    const int key = press.key();
    if (key > Qt::Key_Space && key < Qt::Key_Escape && !QChar::isLetter(static_cast<char32_t>(key)))
        modifiers &= ~Qt::ShiftModifier;
    return {QKeyCombination(modifiers, Qt::Key(key))};
}

} // namespace

KeysDialog::KeysDialog(const QMenuBar& menuBar, QSettings& settings, QWidget* parent)
    : QDialog(parent), settings_(settings), commands_(commandsOf(menuBar)), list_(new QTreeWidget),
      edit_(new QLineEdit), conflict_(makeParagraph("conflict", TextRole::Warning)),
      reassign_(new QPushButton(tr("Use It Here Instead")))
{
    setWindowTitle(tr("Keys"));
    resize(600, 520);
    for (const QAction* menu : menuBar.actions())
        menuKeys_ += QKeySequence::mnemonic(menu->text());
    commands_.removeIf([](const Command& command) { return command.action->objectName().isEmpty(); });
    list_->setAccessibleName(tr("Commands and their keys"));
    list_->setHeaderLabels({tr("Command"), tr("Menu"), tr("Keys")});
    list_->setRootIsDecorated(false);
    list_->header()->setStretchLastSection(false);
    list_->header()->setDefaultSectionSize(144);
    list_->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    for (const Command& command : commands_)
        list_->addTopLevelItem(new QTreeWidgetItem({command.name, command.menu}));
    list_->setCurrentItem(list_->topLevelItem(0));

    reassign_->setObjectName("reassign");
    auto* conflictRow = new QHBoxLayout;
    conflictRow->addWidget(conflict_, 1);
    conflictRow->addWidget(reassign_);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QPushButton* resetButton = buttons->addButton(tr("Reset All"), QDialogButtonBox::ResetRole);
    resetButton->setObjectName("resetAll");

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(16, 16, 16, 16);
    layout->setSpacing(8);
    layout->addWidget(list_, 1);
    layout->addLayout(makeEditRow());
    layout->addLayout(conflictRow);
    layout->addWidget(buttons);
    for (QPushButton* button : findChildren<QPushButton*>())
        button->setAutoDefault(false);

    connect(list_, &QTreeWidget::currentItemChanged, this, &KeysDialog::refresh);
    connect(list_, &QTreeWidget::itemActivated, this, [this] { edit_->setFocus(); });
    connect(reassign_, &QPushButton::clicked, this, &KeysDialog::bindProposed);
    connect(resetButton, &QPushButton::clicked, this, &KeysDialog::resetAll);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    refresh();
}

QLayout* KeysDialog::makeEditRow()
{
    auto* label = new QLabel(tr("&New key:"));
    auto* remove = new QPushButton(tr("No Key"));
    auto* reset = new QPushButton(tr("Reset"));
    label->setBuddy(edit_);
    edit_->setAccessibleName(tr("New key"));
    edit_->setPlaceholderText(tr("Click here, then press the key"));
    edit_->setReadOnly(true);
    edit_->installEventFilter(this);
    auto* row = new QHBoxLayout;
    row->addWidget(label);
    row->addWidget(edit_, 1);
    row->addWidget(remove);
    row->addWidget(reset);

    connect(remove, &QPushButton::clicked, this, [this] { propose({}); });
    connect(reset, &QPushButton::clicked, this, [this] {
        if (const QAction* action = currentAction())
            propose(defaultKeys(*action));
    });
    return row;
}

bool KeysDialog::eventFilter(QObject* watched, QEvent* event)
{
    if (watched != edit_ || event->type() != QEvent::KeyPress)
        return QDialog::eventFilter(watched, event);
    const auto* press = static_cast<QKeyEvent*>(event);
    switch (press->key()) {
    case Qt::Key_Tab:
    case Qt::Key_Backtab: return false;
    case Qt::Key_Escape: list_->setFocus(); break;
    case Qt::Key_Shift:
    case Qt::Key_Control:
    case Qt::Key_Alt:
    case Qt::Key_AltGr:
    case Qt::Key_Meta:
    case Qt::Key_unknown: break;
    default: propose({keyOf(*press)});
    }
    return true;
}

QAction* KeysDialog::currentAction() const
{
    return commands_.value(list_->currentIndex().row()).action;
}

void KeysDialog::propose(const QList<QKeySequence>& keys)
{
    proposed_ = keys;
    list_->setFocus();
    if (keys.size() == 1 && menuKeys_.contains(keys.front())) {
        conflict_->setText(tr("%1 opens a menu.").arg(keys.front().toString(QKeySequence::NativeText)));
        conflict_->show();
        reassign_->hide();
        return;
    }
    for (const Command& other : commands_) {
        for (const QKeySequence& key : keys) {
            if (other.action == currentAction() || !other.action->shortcuts().contains(key))
                continue;
            conflict_->setText(tr("%1 is the key for “%2”.").arg(key.toString(QKeySequence::NativeText), other.name));
            conflict_->show();
            reassign_->show();
            return;
        }
    }
    bindProposed();
}

void KeysDialog::bindProposed()
{
    for (const Command& command : commands_) {
        QList<QKeySequence> keys = command.action->shortcuts();
        if (command.action == currentAction())
            bindKeys(*command.action, proposed_, settings_);
        else if (keys.removeIf([this](const QKeySequence& key) { return proposed_.contains(key); }) > 0)
            bindKeys(*command.action, keys, settings_);
    }
    refresh();
}

void KeysDialog::resetAll()
{
    for (const Command& command : commands_)
        bindKeys(*command.action, defaultKeys(*command.action), settings_);
    refresh();
}

void KeysDialog::refresh()
{
    for (int row = 0; row < commands_.size(); ++row)
        list_->topLevelItem(row)->setText(2, keysText(*commands_[row].action));
    conflict_->hide();
    reassign_->hide();
}

} // namespace kifolio::ui
