#include "ui/saving/settings_check.h"

#include "ui/commands/question.h"

#include <QFile>
#include <QSettings>
#include <QTimer>

namespace kifolio::ui {
namespace {

QString troubleWith(QSettings& settings)
{
    const QString file = settings.fileName();
    // Sections are parsed only when they are asked for.
    std::ignore = settings.allKeys();
    if (settings.status() == QSettings::FormatError) {
        const QString text = QSettings::tr("Some settings could not be read, and are back to their defaults. "
                                           "Your games and libraries are not affected.");
        const QString copy = file + ".corrupted";
        QFile::remove(copy);
        return QFile::copy(file, copy) ? QSettings::tr("%1\n\nThe old file is kept as %2.").arg(text, copy) : text;
    }
    settings.sync();
    if (settings.status() == QSettings::NoError && settings.isWritable())
        return {};
    return QSettings::tr("%1 cannot be written: its folder is read-only, or the disk is full. Changes to the settings "
                         "will be forgotten when Kifolio closes.")
        .arg(file);
}

} // namespace

void checkSettings(QSettings& settings, QWidget& window)
{
    const QString trouble = troubleWith(settings);
    if (trouble.isEmpty())
        return;
    QTimer::singleShot(0, &window, [trouble, &window] {
        auto* message = new Question(QSettings::tr("Settings"), trouble, {}, window);
        message->setStandardButtons(QMessageBox::Ok);
        message->open();
    });
}

} // namespace kifolio::ui
