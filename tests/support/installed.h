#pragma once

#include <QStandardPaths>
#include <QStringList>

namespace kifolio::test {

/// The program's path, or nothing. Debian's games are outside root's PATH.
inline QString installedProgram(const QString& name)
{
    return QStandardPaths::findExecutable(name, qEnvironmentVariable("PATH").split(':') << "/usr/games");
}

} // namespace kifolio::test
