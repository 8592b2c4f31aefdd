#pragma once

#include "core/engines/engine_spec.h"

#include <QScrollArea>

class QLineEdit;

namespace kifolio::ui {

/// A field for each option of an engine.
class EngineOptionsForm : public QScrollArea {
    Q_OBJECT

public:
    explicit EngineOptionsForm(QWidget* parent = nullptr);

    void showOptions(const std::vector<EngineOption>& options, const std::map<std::string, std::string>& values);

signals:
    void pressed(const std::string& button);
    /// The value is absent if it is the engine's default.
    void edited(const std::string& name, const std::optional<std::string>& value);

private:
    [[nodiscard]] QWidget* makeField(const EngineOption& option, const QString& value);
};

/// The field with a button that fills it from a file dialog, and then finishes the editing.
[[nodiscard]] QWidget* withBrowseButton(QLineEdit* field, bool isFolder);

} // namespace kifolio::ui
