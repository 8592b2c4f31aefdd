#include "ui/collection/file_choice.h"

#include <QDir>
#include <QFileDialog>
#include <QHBoxLayout>
#include <QLineEdit>
#include <QPushButton>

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
        "Games and libraries (*.pgn *.pdn *.sgf *.kxgf *.xgf *.gib *.ngf *.ugf *.ugi *.epd *.csv *.kifolio *.gz *.bz2 "
        "*.xz *.zst *.zip *.7z *.tar);;All files (*)");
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

QString unusedPath(const QString& name, const QString& ending)
{
    const QDir folder(lastFolder());
    QString file = name + ending;
    for (int number = 2; folder.exists(file); ++number)
        file = QString("%1 %2%3").arg(name, QString::number(number), ending);
    return folder.filePath(file);
}

QString typedPath(const QString& typed, const QString& ending)
{
    QString path = typed.trimmed();
    if (path.startsWith("~/"))
        path.replace(0, 1, QDir::homePath());
    return QDir(lastFolder()).absoluteFilePath(QFileInfo(path).suffix().isEmpty() ? path + ending : path);
}

QLayout* makePathRow(QLineEdit& path, QWidget& dialog)
{
    return makePathRow(path, [&path, &dialog] { return chooseTargetFile(&dialog, dialog.windowTitle(), path.text()); });
}

QLayout* makePathRow(QLineEdit& path, std::function<QString()> choose)
{
    path.setObjectName("path");
    path.setAccessibleName(QFileDialog::tr("File"));
    auto* browse = new QPushButton(QFileDialog::tr("&Browse…"));
    browse->setAutoDefault(false);
    QObject::connect(browse, &QPushButton::clicked, &path, [&path, ask = std::move(choose)] {
        if (const QString chosen = ask(); !chosen.isEmpty())
            path.setText(chosen);
    });
    auto* row = new QHBoxLayout;
    row->addWidget(&path, 1);
    row->addWidget(browse);
    return row;
}

void selectFileName(QLineEdit& path)
{
    const QFileInfo file(path.text());
    path.setFocus();
    path.setSelection(static_cast<int>(path.text().size() - file.fileName().size()),
                      static_cast<int>(file.completeBaseName().size()));
}

void rememberFolderOf(const QString& path)
{
    if (const QFileInfo folder(QFileInfo(path).absolutePath()); !path.isEmpty() && folder.isWritable())
        lastFolder() = folder.filePath();
}

} // namespace kifolio::ui
