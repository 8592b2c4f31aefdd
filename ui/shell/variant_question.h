#pragma once

#include <functional>
#include <string>

class QWidget;

namespace kifolio::ui {

/// Asks which variant a file's games are, without blocking. The answer is as Reading::variant has it.
void askForVariant(QWidget& window, const std::string& current, std::function<void(std::string)> onAnswer);

} // namespace kifolio::ui
