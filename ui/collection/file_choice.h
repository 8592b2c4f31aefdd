#pragma once

#include <QString>
#include <QStringList>

#include <functional>

class QLayout;
class QLineEdit;
class QWidget;

// The file dialogs. Each starts in the folder that the last one ended in, and gives nothing if it is cancelled.
namespace kifolio::ui {

[[nodiscard]] QStringList chooseGameFiles(QWidget* parent, const QString& title);
[[nodiscard]] QString chooseFolder(QWidget* parent, const QString& title);
[[nodiscard]] QString chooseExistingFile(QWidget* parent, const QString& title, const QString& filter);
/// Does not ask about a file that exists: the caller knows whether that means adding to it or replacing it.
[[nodiscard]] QString chooseTargetFile(QWidget* parent, const QString& title, const QString& suggestion);

/// A path in the folder that the next dialog starts in, with a number added if that name is taken.
[[nodiscard]] QString unusedPath(const QString& name, const QString& ending);
/// The whole path that a typed one means. `ending` is added if it has none.
[[nodiscard]] QString typedPath(const QString& typed, const QString& ending);
/// The field for a game file to write, with a Browse button.
[[nodiscard]] QLayout* makePathRow(QLineEdit& path, QWidget& dialog);
/// The same for any file, which `choose` asks for.
[[nodiscard]] QLayout* makePathRow(QLineEdit& path, std::function<QString()> choose);
/// Gives the field the focus, so that typing replaces the file's name and keeps its folder and ending.
void selectFileName(QLineEdit& path);
void rememberFolderOf(const QString& path);

} // namespace kifolio::ui
