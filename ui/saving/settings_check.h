#pragma once

class QSettings;
class QWidget;

namespace kifolio::ui {

/// Tells the user, once the window is up, if the settings file is corrupted or cannot be written. A corrupted one is
/// first copied aside, because saving drops what could not be read. Call it before the event loop runs.
void checkSettings(QSettings& settings, QWidget& window);

} // namespace kifolio::ui
