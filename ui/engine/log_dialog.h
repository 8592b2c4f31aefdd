#pragma once

#include "core/engines/engine_log.h"

#include <memory>

class QWidget;

namespace kifolio::ui {

/// Opens a window that shows the log as it grows.
void showEngineLog(const std::string& name, std::shared_ptr<EngineLog> log, QWidget* parent);

} // namespace kifolio::ui
