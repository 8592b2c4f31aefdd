#pragma once

#include <QString>
#include <QStringList>

class QWidget;

// The file dialogs. Each starts in the folder that the last one ended in, and gives nothing if it is cancelled.
namespace kifolio::ui {

[[nodiscard]] QStringList chooseGameFiles(QWidget* parent, const QString& title);
[[nodiscard]] QString chooseFolder(QWidget* parent, const QString& title);
[[nodiscard]] QString chooseExistingFile(QWidget* parent, const QString& title, const QString& filter);
/// Does not ask about a file that exists: the caller knows whether that means adding to it or replacing it.
[[nodiscard]] QString chooseTargetFile(QWidget* parent, const QString& title, const QString& suggestion);

/// The folder that the next dialog starts in.
[[nodiscard]] QString currentFolder();
void rememberFolderOf(const QString& path);

} // namespace kifolio::ui
