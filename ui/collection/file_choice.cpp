#include "ui/collection/file_choice.h"

#include <QDir>
#include <QFileDialog>

namespace kifolio::ui {
namespace {

QString& lastFolder()
{
    static QString folder = QDir::homePath();
    return folder;
}

QString remembered(const QString& path)
{
    rememberFolderOf(path);
    return path;
}

QString gameFileFilter()
{
    return QFileDialog::tr(
        "Games and libraries (*.pgn *.kifolio *.gz *.bz2 *.xz *.zst *.zip *.7z *.tar);;All files (*)");
}

} // namespace

QStringList chooseGameFiles(QWidget* parent, const QString& title)
{
    QStringList files = QFileDialog::getOpenFileNames(parent, title, lastFolder(), gameFileFilter());
    rememberFolderOf(files.value(0));
    return files;
}

QString chooseFolder(QWidget* parent, const QString& title)
{
    return remembered(QFileDialog::getExistingDirectory(parent, title, lastFolder()));
}

QString chooseExistingFile(QWidget* parent, const QString& title, const QString& filter)
{
    return remembered(QFileDialog::getOpenFileName(parent, title, lastFolder(), filter));
}

QString chooseTargetFile(QWidget* parent, const QString& title, const QString& suggestion)
{
    return remembered(QFileDialog::getSaveFileName(parent, title, QDir(lastFolder()).filePath(suggestion),
                                                   gameFileFilter(), nullptr, QFileDialog::DontConfirmOverwrite));
}

QString currentFolder()
{
    return lastFolder();
}

void rememberFolderOf(const QString& path)
{
    if (const QFileInfo folder(QFileInfo(path).absolutePath()); !path.isEmpty() && folder.isWritable())
        lastFolder() = folder.filePath();
}

} // namespace kifolio::ui
