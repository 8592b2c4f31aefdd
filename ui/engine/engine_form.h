#pragma once

#include "core/engines/engine_spec.h"
#include "ui/collection/job_slot.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QLineEdit;

namespace kifolio::ui {

class EngineOptionsForm;
class EngineRoster;

/// Edits one engine of a roster, where each change is kept at once. It starts the engine briefly to learn its options.
class EngineForm : public QWidget {
    Q_OBJECT

public:
    explicit EngineForm(EngineRoster& roster, QWidget* parent = nullptr);

    /// An engine that `takesName` is renamed to what it calls itself. An unknown name empties the form.
    void edit(const std::string& name, bool takesName = false);
    [[nodiscard]] const std::string& name() const { return spec_.name; }

signals:
    void renamed();

private:
    void showSpec();
    void takeFields();
    void keep(const EngineSpec& spec);
    void probe(bool takesName);
    /// In a copy of the engine that is started for it, and in any that is analysing.
    void press(const std::string& button);
    /// Says where a file or a folder will be looked for, and if it is not there.
    void remarkOnPath(const std::string& name);
    void showIdentity(const EngineIdentity& identity, bool takesName);

    EngineRoster& roster_;
    EngineSpec spec_;
    std::vector<EngineOption> offered_;
    QLineEdit* name_;
    QLineEdit* command_;
    QLineEdit* arguments_;
    QLineEdit* folder_;
    QComboBox* protocol_;
    QLabel* status_;
    EngineOptionsForm* options_;
    JobSlot probing_;
};

} // namespace kifolio::ui
