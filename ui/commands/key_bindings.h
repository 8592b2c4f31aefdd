#pragma once

#include <QKeySequence>

class QAction;
class QMenuBar;
class QSettings;

namespace kifolio::ui {

/// Gives the menus' actions the keys that the user chose. A chosen key wins over another action's default.
void applyKeyBindings(const QMenuBar& menuBar, const QSettings& settings);

/// Sets an action's keys and remembers them. Defaults are not stored, so that a later version may change them.
void bindKeys(QAction& action, const QList<QKeySequence>& keys, QSettings& settings);

} // namespace kifolio::ui
