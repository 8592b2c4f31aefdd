#include "ui/shell/samples.h"

#include "ui/commands/actions.h"

#include <QDir>
#include <QSaveFile>
#include <QStandardPaths>

namespace kifolio::ui {
namespace {

QByteArray contentOfFile(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

/// If it cannot be written, opening it says so.
QString copyOfSample(const QString& name)
{
    const QDir folder(QStandardPaths::writableLocation(QStandardPaths::CacheLocation) + "/samples");
    folder.mkpath(".");
    const QByteArray text = contentOfFile(":/samples/" + name);
    QSaveFile copy(folder.filePath(name));
    if (contentOfFile(copy.fileName()) != text && copy.open(QIODevice::WriteOnly) && copy.write(text) == text.size())
        copy.commit();
    return copy.fileName();
}

} // namespace

Samples::Samples(QWidget* parent) : QMenu(tr("Sa&mples"), parent)
{
    menuAction()->setObjectName("file.samples");
    const std::pair<QString, QString> samples[] = {{"classic-games.pgn", tr("&Classic Chess Games")},
                                                   {"repertoire.pgn", tr("Opening &Repertoire")},
                                                   {"chess-problems.pgn", tr("Chess &Problems")},
                                                   {"go-game.sgf", tr("&Go Game")},
                                                   {"joseki.sgf", tr("First &Joseki")},
                                                   {"go-problems.sgf", tr("Go Pro&blems")}};
    for (const auto& [name, text] : samples) {
        QAction* action = makeAction(this, "file.sample." + name, text);
        addAction(action);
        connect(action, &QAction::triggered, this, [this, file = name] { emit chosen(copyOfSample(file)); });
    }
}

} // namespace kifolio::ui
