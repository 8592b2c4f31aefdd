#pragma once

#include <QDialog>

class QLabel;
class QLineEdit;
class QListWidget;

namespace kifolio::ui {

class EngineForm;
class EngineRoster;

/// Finds, adds, removes and sets up engines, and sets the Syzygy folder. Each change is kept at once.
class EnginesDialog : public QDialog {
    Q_OBJECT

public:
    explicit EnginesDialog(EngineRoster& roster, QWidget* parent = nullptr);

    void select(const std::string& name);
    /// A program or a plugin.
    void addFile(const QString& path);
    void done(int result) override;

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    [[nodiscard]] QLayout* makeListButtons();
    void refill();
    void showNote(const QString& note);

    EngineRoster& roster_;
    QListWidget* list_;
    EngineForm* form_;
    QLineEdit* syzygy_;
    QLabel* note_;
};

} // namespace kifolio::ui
