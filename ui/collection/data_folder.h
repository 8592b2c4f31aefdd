#pragma once

#include <QFileInfo>
#include <QSettings>
#include <QStandardPaths>

namespace kifolio::ui {

/// Where progress and unsaved work are kept: in the user's data folder, or beside settings that were opened by path.
[[nodiscard]] inline QString dataFolder(const QSettings& settings)
{
    return settings.organizationName().isEmpty() ? QFileInfo(settings.fileName()).path()
                                                 : QStandardPaths::writableLocation(QStandardPaths::AppDataLocation);
}

} // namespace kifolio::ui
