#pragma once

#include <QDialog>

class QSettings;

namespace kifolio::ui {

/// An entry of the menu for a word in the console.
struct WordCommand {
    enum class Effect : std::uint8_t { Send, Type, Chat };
    QString title;
    Effect effect = Effect::Send;
    QString text;
};

/// The user's entries, or else the usual ones, with the word filled in.
[[nodiscard]] QList<WordCommand> wordCommands(const QSettings& settings, const QString& word);

/// Edits the entries as text, one a line.
class WordMenuDialog : public QDialog {
    Q_OBJECT

public:
    WordMenuDialog(QSettings& settings, QWidget* parent);
};

} // namespace kifolio::ui
