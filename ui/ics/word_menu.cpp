#include "ui/ics/word_menu.h"

#include "ui/commands/form_parts.h"
#include "ui/theme/fonts.h"
#include "ui/theme/theme.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSettings>

namespace kifolio::ui {
namespace {

constexpr const char* wordMenuKey = "server/wordMenu";

QString usualWordMenu()
{
    return WordMenuDialog::tr("Chat with $word = chat $word\n"
                              "Challenge $word = match $word ...\n"
                              "Observe $word = observe $word\n"
                              "Finger $word = finger $word\n"
                              "Games of $word = history $word\n"
                              "Answer seek $word = play $word\n");
}

std::optional<WordCommand> wordCommandIn(const QString& line)
{
    WordCommand command{line.section('=', 0, 0).trimmed(), WordCommand::Effect::Send, line.section('=', 1).trimmed()};
    if (command.title.isEmpty() || command.text.isEmpty())
        return std::nullopt;
    if (command.text.startsWith("chat "))
        return WordCommand{command.title, WordCommand::Effect::Chat, command.text.section(' ', 1).trimmed()};
    if (command.text.endsWith("..."))
        return WordCommand{command.title, WordCommand::Effect::Type, command.text.chopped(3)};
    return command;
}

} // namespace

QList<WordCommand> wordCommands(const QSettings& settings, const QString& word)
{
    QList<WordCommand> commands;
    for (QString line : settings.value(wordMenuKey, usualWordMenu()).toString().split('\n')) {
        if (const auto command = wordCommandIn(line.replace("$word", word)))
            commands.append(*command);
    }
    return commands;
}

WordMenuDialog::WordMenuDialog(QSettings& settings, QWidget* parent) : QDialog(parent)
{
    setWindowTitle(tr("Word Menu"));
    QLabel* help =
        makeParagraph("help", TextRole::Secondary,
                      tr("One entry a line: its title, “=”, and a command. $word is the word that you clicked. "
                         "A command that ends in “...” is only typed, for you to finish; “chat” opens a chat."));
    auto* text = new QPlainTextEdit(settings.value(wordMenuKey, usualWordMenu()).toString());
    text->setAccessibleName(tr("Entries"));
    text->setTabChangesFocus(true);
    bindFont(text, FontRole::Console);
    auto* fault = new QLabel;
    setTextRole(fault, TextRole::Error);
    auto* buttons =
        new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel | QDialogButtonBox::RestoreDefaults);
    auto* layout = new QVBoxLayout(this);
    for (QWidget* part : std::initializer_list<QWidget*>{help, text, fault, buttons})
        layout->addWidget(part);
    fault->hide();
    resize(520, 340);
    connect(buttons->button(QDialogButtonBox::RestoreDefaults), &QPushButton::clicked, text,
            [text] { text->setPlainText(usualWordMenu()); });
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(buttons, &QDialogButtonBox::accepted, this, [this, text, fault, &settings] {
        const QStringList lines = text->toPlainText().split('\n');
        for (qsizetype line = 0; line < lines.size(); ++line) {
            if (!lines[line].trimmed().isEmpty() && !wordCommandIn(lines[line])) {
                fault->setText(tr("Line %1 needs a title, “=” and a command.").arg(line + 1));
                return fault->show();
            }
        }
        settings.setValue(wordMenuKey, text->toPlainText());
        accept();
    });
}

} // namespace kifolio::ui
